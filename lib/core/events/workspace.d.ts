/** A larger file is not read, and a change to it is judged by the call's own words. */
export declare const MAX_FILE_BYTES: number;
export interface FileState {
    exists: boolean;
    /** Absent if the file is not there, or cannot be read as text. */
    text?: string;
}
/** What judging a call asks of a file system. Paths are as the call spells them. */
export interface Files {
    /** Where the path really leads, from the project root. The file need not exist. */
    realPath(spelled: string): Promise<string | undefined>;
    read(spelled: string): Promise<FileState>;
}
/**
 * The place in which calls are made. It remembers what the calls judged so far will leave behind, so that two
 * changes to one file in one reply are judged in order. Without `files`, as in the engine, it knows only paths.
 */
export declare class Workspace {
    readonly files: Files | undefined;
    private readonly root;
    private readonly cwd;
    private readonly located;
    /** By real path. */
    private readonly states;
    constructor(root: string, cwd?: string, files?: Files);
    /** From the project root, without following links. */
    pathsAsSpelled(spelled: string | undefined): string[];
    /** As spelled and, if a link leads elsewhere, the real one. */
    pathsOf(spelled: string | undefined): Promise<string[]>;
    /** The file as the next call will find it. */
    stateOf(spelled: string): Promise<FileState | undefined>;
    /** Notes what a call will leave. Nothing is written. */
    expect(spelled: string, state: FileState): Promise<void>;
}
