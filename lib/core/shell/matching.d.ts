import { type Command } from './command.ts';
import type { CommandEntry } from './entries.ts';
/** Under `with` and `without`, it stands for any further operand. */
export declare const ANY_OPERAND = "*";
/** `*` matches anything, and `\*` a star. The parts are found from left to right, so nothing backtracks. */
export declare function fits(pattern: string, word: string): boolean;
export declare const isOneOf: (entries: readonly CommandEntry[], command: Command) => boolean;
/** The option with which a command only asks its program for help or for its version, if it has one. */
export declare function inquiryOf(command: Command): string | undefined;
/** Whether a command does what one of the entries describes. An inquiry counts only for an entry that names one. */
export declare function isRunOf(entries: readonly CommandEntry[], command: Command): boolean;
