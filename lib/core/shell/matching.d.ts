import { type Command } from './command.ts';
import type { CommandEntry } from './entries.ts';
export declare const isOneOf: (entries: readonly CommandEntry[], command: Command) => boolean;
/** Whether a command does what one of the entries describes. An inquiry counts only for an entry that names one. */
export declare function isRunOf(entries: readonly CommandEntry[], command: Command): boolean;
