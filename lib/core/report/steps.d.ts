import type { Violation } from '../judge/redact.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import type { Step } from '../rules/rule.ts';
/** Plays an example's steps as one turn, in which every call runs. Gives what was found at each and at the end. */
export declare function judgeSteps(book: Rulebook, steps: readonly Step[], branch?: string): Promise<Violation[]>;
