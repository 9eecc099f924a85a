import type { ExceptionPolicy } from './exceptions.ts';
import { type Files, type FileState } from './files.ts';
export interface Presence {
    exists: boolean;
    isFolder?: boolean;
    isLink?: boolean;
}
/**
 * The place in which calls are made. It remembers what the calls judged so far will leave behind, so that two
 * changes to one file in one reply are judged in order. Without `files`, as in the engine, it knows only paths.
 */
export declare class Workspace {
    readonly files: Files | undefined;
    /** For the changes that calls make here. */
    exceptions?: ExceptionPolicy;
    private readonly root;
    private readonly cwd;
    private readonly located;
    /** By real path. */
    private readonly states;
    private readonly mattersBelow;
    /** `mattersBelow` says whether any rule is about the files in a folder, given from the root. */
    constructor(root: string, cwd?: string, files?: Files, mattersBelow?: (_folder: string) => boolean);
    /** From the project root, without following links. */
    pathsAsSpelled(spelled: string | undefined): string[];
    /** Each path that has been asked about, from the root. */
    get pathsSeen(): string[];
    /** As spelled and, if a link leads elsewhere, the real one. */
    pathsOf(spelled: string | undefined): Promise<string[]>;
    /** The file as the next call will find it. */
    stateOf(spelled: string): Promise<FileState | undefined>;
    /** The same, without reading the file. */
    presenceOf(spelled: string): Promise<Presence | undefined>;
    list(folder: string): Promise<{
        name: string;
        isFolder: boolean;
    }[]>;
    /** Each file in a folder as `/name` or `/deeper/name`, where that matters below any of `places`. */
    filesBelow(folder: string, places: readonly string[]): Promise<string[]>;
    /** Notes what a call will leave. Nothing is written. */
    expect(spelled: string, state: FileState): Promise<void>;
}
