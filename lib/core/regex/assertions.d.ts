import type { Assertion } from './tree.ts';
/** Whether `^`, `$`, `\b` or `\B` holds between two characters. */
export declare function holds(assertion: Assertion, before: number, after: number): boolean;
/** One character that stands for all those that no assertion can tell from `code`. */
export declare function assertionKind(code: number): number;
