import { type Worktree, Worktrees } from '../git/worktrees.ts';
import type { Command } from '../shell/command.ts';
import type { CommandEntry } from '../shell/entries.ts';
import type { ExceptionPolicy } from './exceptions.ts';
import { type Files, type FileState } from './files.ts';
interface Presence {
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
    /** Says which exceptions count in the changes that calls make here. */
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
    /** A spelled path as a path from the session's own root, even for a file in another worktree. */
    fromRoot(spelled: string): string;
    /** A spelled path as a path of the project, without following links. */
    pathsAsSpelled(spelled: string | undefined): string[];
    /** Each path of the project that has been asked about. */
    get pathsSeen(): string[];
    /** A file's paths in the project: the one that the call spells and, if a link leads elsewhere, the real one. */
    pathsOf(spelled: string | undefined): Promise<string[]>;
    /** The worktree of a file that `pathsOf` has been asked about. */
    treeOf(spelled: string | undefined): Worktree | undefined;
    /** The file as the next call will find it. */
    stateOf(spelled: string): Promise<FileState | undefined>;
    /** Whether the next call will find the file, and whether it is a folder or a link. The file is not read. */
    presenceOf(spelled: string): Promise<Presence | undefined>;
    list(folder: string): Promise<{
        name: string;
        isFolder: boolean;
    }[]>;
    /**
     * Each file in a folder, as `/name` or `/deeper/name`. `places` are the folder and, for a move or a copy, its
     * destination. A subfolder is skipped if no rule covers it in any of those places.
     */
    filesBelow(folder: string, places: readonly string[]): Promise<string[]>;
    /** Notes what a call will leave. Nothing is written. */
    expect(spelled: string, state: FileState): Promise<void>;
    private locate;
    private keyOf;
}
export {};
