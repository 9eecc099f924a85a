import type { Span } from '../events/event.ts';
import { type ShellSyntax } from './parse.ts';
/** The parts of a line that say what to look for or to remove, such as the pattern of a `grep`. */
export declare function searchesIn(line: string, syntax: ShellSyntax, isUnfinished: boolean): Span[];
