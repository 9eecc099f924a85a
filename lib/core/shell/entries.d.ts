/** An entry, as under `command`, describes commands. This file reads entries from a header and matches them. */
import { type Value } from '../header/value.ts';
import { type Command } from './command.ts';
export interface CommandEntry {
    /** Each is the program and its words. Any one will do. */
    run: string[][];
    with?: string[];
    without?: string[];
    pipedTo?: CommandEntry[];
    ontoInput?: boolean;
}
export declare const ENTRY_FORMS = "a command such as \"git push\", { run, with, without, pipedTo }, or a list of those";
/** Nothing if any part of the value is not an entry. */
export declare const readEntries: (value: Value) => CommandEntry[] | undefined;
/** An entry as people are shown it. */
export declare const entryText: (value: Value) => string;
export declare const isOneOf: (entries: readonly CommandEntry[], command: Command) => boolean;
