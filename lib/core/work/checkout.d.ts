import { type Files, type FileState } from '../events/files.ts';
import { type Repository } from '../git/repository.ts';
import { type GitStatus } from '../git/status.ts';
import type { Note } from '../render/notices.ts';
export declare const MAX_CHANGED_FILES = 2000;
export declare const MAX_COMPARISON_MS = 5000;
export type States = Map<string, FileState>;
interface CheckoutSetting {
    files: Files;
    repository?: Repository;
    /**
     * Called with the files' folders before `matters` is asked about the files, since a folder may have rules of its
     * own.
     */
    prepare(paths: string[]): Promise<void>;
    /** Whether anyone needs to know of a change to this file. */
    matters(path: string): boolean;
    /** Says what was not compared, and why. */
    tell(note: Note): void;
}
export declare class Checkout {
    readonly matters: CheckoutSetting['matters'];
    private readonly setting;
    private readonly cache;
    private opened?;
    /** Why git is no longer asked. */
    private gitFailure?;
    constructor(setting: CheckoutSetting);
    /** The files as they are on disk. A file that cannot be looked at is there, with a text that is unknown. */
    read(paths: string[]): Promise<FileState[]>;
    /** The files as a commit has them or, for an empty name, as the index does. Nothing if git cannot say. */
    readFrom(commit: string, paths: string[]): Promise<FileState[] | undefined>;
    /** The files that matter among these, as far as the limits allow. The user is told of the rest. */
    readWithinLimits(all: string[]): Promise<States>;
    /** The file system's version of a file when it was last read. */
    stampOf(path: string): string | undefined;
    /** A quick write may leave a file's time stamp as it was, so a file that is known to be written is read again. */
    forget(path: string): void;
    head(): Promise<string | undefined>;
    status(repository: Repository): Promise<GitStatus>;
    /**
     * The files that differ from one of their blobs only by git's conversion on checkout, or may. The user is told of
     * any doubt, unless git has just been writing files.
     */
    asCheckedOut(repository: Repository, versions: Map<string, string[]>, hasGitActed: boolean): Promise<Set<string>>;
    /**
     * Asks git, and gives nothing if that fails. After one failure git is not asked again, since each try could hold up
     * a call for as long. A failure with `isOptional` does not count.
     */
    withGit<T>(ask: (repository: Repository) => Promise<T>, { isOptional }?: {
        isOptional?: boolean | undefined;
    }): Promise<T | undefined>;
    /** As `withGit`, for a comparison of the whole worktree. Only there is the user told that git has failed. */
    compareWithGit<T>(ask: (repository: Repository) => Promise<T>): Promise<T | undefined>;
    /** Reads a file, or gives nothing if it cannot be looked at. A link or a folder counts as no file. */
    private stateOf;
}
/** Git's name for a file in a commit. Names are sent one to a line, so a path cannot keep a line break. */
export declare const objectName: (commit: string, path: string) => string;
/** The file that each name stands for, or nothing where git has no such object. */
export declare function storedStates(repository: Repository, names: string[]): Promise<(FileState | undefined)[]>;
export {};
