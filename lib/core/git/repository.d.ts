import { type Text, WordedError } from '../../messages/index.ts';
import type { Files } from '../events/files.ts';
import { type Blob, type SizeLimit } from './blobs.ts';
interface GitProcess {
    stdout: AsyncIterable<Uint8Array>;
    /** Resolves when git ends, and rejects if git cannot be started. If we had to stop git, `stderr` is our reason. */
    done: Promise<{
        code: number | null;
        stderr: Text;
    }>;
}
export type StartGit = (args: string[], cwd: string, input?: string) => GitProcess;
/**
 * Git's environment. We read its messages in English, and a partial clone must not fetch, since its config could make
 * a fetch run any command.
 */
export declare const OFFLINE: {
    LC_ALL: string;
    GIT_NO_LAZY_FETCH: string;
    GIT_ALLOW_PROTOCOL: string;
};
export declare const MISSING_OBJECT: import("../../messages/index.ts").Message;
/** What converts a file on checkout: git itself, Git LFS, or another filter. */
export type Converter = 'git' | 'lfs' | 'filter';
/** Git has run, and has given a reason other than that the folder is in no repository. */
export declare class GitRefusal extends WordedError {
}
export declare class NoRepository extends WordedError {
}
export declare class Repository {
    /** Commands run here, and their paths are taken from here unless git documents otherwise. */
    readonly folder: string;
    private readonly start;
    private readonly files?;
    private options;
    private commonFolder?;
    /** The filters that git's config defines, once they have been turned off. */
    filters: string[];
    /** With `files`, what Git LFS has stored can be read. */
    constructor(start: StartGit, folder: string, files?: Files);
    /** Git's output, or nothing if it exits with 1, which is how it says no. It throws on any other failure. */
    ask(...args: string[]): Promise<string | undefined>;
    /** The fields of a command that was given `-z`. */
    list(...args: string[]): Promise<string[]>;
    /** The way from the work tree's top to `folder`: empty, or ending in `/`. Throws outside a work tree. */
    prefix(): Promise<string>;
    /**
     * Call this before git compares files in the work tree, or git would run the repository's filter programs on them.
     */
    turnOffFilters(): Promise<void>;
    /** The commit that a name stands for, if any. */
    commit(name: string): Promise<string | undefined>;
    /** The tree that a name stands for, if any. */
    tree(name: string): Promise<string | undefined>;
    /** The files in the work tree that hold a text. The text may be a secret, so it is not among the arguments. */
    filesHolding(text: string, pathspec: string): Promise<string[]>;
    /** Those of the files that git ignores and does not track. They need not exist. */
    ignoredAmong(paths: string[]): Promise<string[]>;
    /** Those of the files that a checkout converts in more than their line ends. */
    conversionsOf(paths: string[]): Promise<Map<string, Converter>>;
    /** The id of the empty tree, which stands in for the parent of the first commit. */
    emptyTree(): Promise<string>;
    /** The bytes of each object, in order. Only one is held at a time. */
    blobs(ids: readonly string[], maxBytes: SizeLimit): AsyncGenerator<Blob, void>;
    /** As `blobs`, with the file itself in place of each pointer whose file Git LFS has here. */
    contents(ids: readonly string[], maxBytes: SizeLimit): AsyncGenerator<Blob, void>;
    private idOf;
    private run;
}
export {};
