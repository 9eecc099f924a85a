import { type Event } from '../events/event.ts';
import type { Workspace } from '../events/workspace.ts';
export type Arguments = Readonly<Record<string, unknown>>;
/** One thing that a call asks for, as its arguments say it. It becomes an event once its file has been looked at. */
export interface Act extends Pick<Event, 'type' | 'scopes' | 'spared' | 'sparedIn' | 'commandsIn' | 'madeBy' | 'isUnshown'> {
    /** The file, as the call spells it. */
    path?: string;
    /** The call's own text, such as a command or what an edit puts in. */
    text?: string;
    /** What an edit takes out. */
    replaces?: string;
    /** Finds what an edit takes out in the file's text, where the call only points at that. */
    replacesIn?(before: string): string | undefined;
    /** For a change that gives only a part of the file: the whole text that it leaves, or nothing if it will not apply. */
    apply?(before: string): string | undefined;
    /** The file that is renamed to `path`. */
    movedFrom?: string;
    deletes?: boolean;
}
/** How to read the calls of one tool, or of several that are alike. */
export interface Tool {
    /** Matches the tool's name, in lower case. */
    name: RegExp;
    changesFiles?: boolean;
    runsCommands?: boolean;
    /** The tool changes no file, or does so only through calls that we see one by one. */
    isReadOnly?: boolean;
    /**
     * Turns a call's arguments into acts. This is also called while the arguments stream in, so any of them may be
     * missing. It gives nothing for a shape that it does not know, and each string of the finished call is then judged
     * on its own.
     */
    acts(args: Arguments): Act[] | undefined;
    /**
     * A finished call's further acts, which only a look at the files can show. It may add what it finds to the call's
     * `event`.
     */
    effects?(args: Arguments, workspace: Workspace, event?: Event): AsyncIterable<Act> | Iterable<Act>;
    /** An argument's value less the text that the call removes, which no rule may match. */
    withoutRemoved?(key: string, value: unknown): unknown;
    /** The arguments of a call that has this text and this file. */
    sample(text: string, path?: string): Arguments;
}
export declare const stringOf: (value: unknown) => string | undefined;
/** A model can send anything where an object belongs. */
export declare const asArguments: (args: unknown) => Arguments;
/** For a change that is neither plainly a write nor plainly an edit. */
export declare const BOTH_SCOPES: readonly ['write', 'edit'];
export declare const reading: (path: string, isUnshown: boolean) => Act;
export declare const changing: (path: string) => Act;
/** Parses a call's arguments. Gives nothing if the text is not JSON, in which case the host refuses the call. */
export declare function parseArguments(json: string): unknown;
