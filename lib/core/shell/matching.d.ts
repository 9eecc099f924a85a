import { type Command } from './command.ts';
import type { CommandEntry } from './entries.ts';
export declare const isOneOf: (entries: readonly CommandEntry[], command: Command) => boolean;
/**
 * Whether a command does what one of the entries describes. A command that only asks for `--help` or `--version`
 * counts only if the entry names that option.
 */
export declare function isRunOf(entries: readonly CommandEntry[], command: Command): boolean;
