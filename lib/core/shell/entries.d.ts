import { type Value } from '../header/value.ts';
import type { GivenOption } from './option-text.ts';
export { isOneOf, isRunOf } from './matching.ts';
export interface CommandEntry {
    /** The command lines that the entry means, each as a program and its words. Any one will do. */
    run: string[][];
    /** Each `NAME=value` must be set for the command. */
    assignments?: string[];
    with?: GivenOption[];
    without?: GivenOption[];
    pipedTo?: CommandEntry[];
    /** The wrappers that excuse the command, such as `uv run`. */
    notUnder?: CommandEntry[];
    ontoInput?: boolean;
}
export declare const ENTRY_FORMS: import("../../messages/index.ts").Message;
/** Reads the entries in a value. Gives nothing if any part of the value is not an entry. */
export declare const readEntries: (value: Value) => CommandEntry[] | undefined;
/** An entry as people are shown it. */
export declare const entryText: (value: Value) => string;
