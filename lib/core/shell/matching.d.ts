import { type Command } from './command.ts';
import type { CommandEntry } from './entries.ts';
/** `*` matches anything, and `\*` a star. The parts are found from left to right, so nothing backtracks. */
export declare function fits(pattern: string, word: string): boolean;
export declare const isOneOf: (entries: readonly CommandEntry[], command: Command) => boolean;
