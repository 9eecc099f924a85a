import { type Worktree, Worktrees } from '../git/worktrees.ts';
import type { Command } from '../shell/command.ts';
import type { CommandEntry } from '../shell/entries.ts';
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
    /** The rules' command entries, which may ask for the text of a file that a command is given. */
    commandEntries: CommandEntry[];
    readonly commandsSoFar: Command[];
    worktrees: Worktrees;
    readonly root: string;
    private readonly cwd;
    /** By spelling: the file as it is spelled, and then the file that it really is. */
    private readonly located;
    /** By `keyOfFile` of the real file. */
    private readonly states;
    private refreshing?;
    private readonly mattersBelow;
    /** `mattersBelow` says whether any rule is about the files in a folder, given from the root. */
    constructor(root: string, cwd?: string, files?: Files, mattersBelow?: (_folder: string) => boolean);
    /** Looks for the project's worktrees, once. */
    findWorktrees(): Promise<void>;
    /** From the session's own root, even for a file in another worktree. */
    fromRoot(spelled: string): string;
    /** As a path of the project, without following links. */
    pathsAsSpelled(spelled: string | undefined): string[];
    /** Each path of the project that has been asked about. */
    get pathsSeen(): string[];
    /** As spelled and, if a link leads elsewhere, the real one. */
    pathsOf(spelled: string | undefined): Promise<string[]>;
    /** The worktree of a file that `pathsOf` has been asked about. */
    treeOf(spelled: string | undefined): Worktree | undefined;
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
    private locate;
    private keyOf;
}
