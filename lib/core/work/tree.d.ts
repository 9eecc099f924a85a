import { type Files, type FileState } from '../events/files.ts';
import type { Repository } from '../git/repository.ts';
import type { Note } from '../render/notices.ts';
import type { FileChange } from './file-change.ts';
export declare const MAX_COMPARISON_MS = 5000;
/** Plain JSON, since the look after a call may be taken by another process. */
export interface Picture {
    /** Absent if git was not asked, or could not say. */
    status?: {
        head?: string;
        dirty: [string, string | null][];
        ignored: string[];
    };
    files: [string, FileState][];
}
/** What a call's words say of its dealings with git. */
export interface GitUse {
    commits: boolean;
    /** Names of the commits that it brings files in from. Absent if it brings in nothing. */
    bringsIn?: string[];
}
export interface TreeSetting {
    /** Its paths are from the project root. */
    files: Files;
    repository?: Repository;
    /** Is told of files before `matters` is asked about them, as they may bring rules of their own. */
    prepare(paths: string[]): Promise<void>;
    /** Whether anyone needs to know of a change to this file. */
    matters(path: string): boolean;
    /** Says what was not compared, and why. */
    tell(note: Note): void;
}
export declare class WorkTree {
    private readonly setting;
    private readonly cache;
    private opened?;
    private hasGitFailed;
    constructor(setting: TreeSetting);
    picture(named: readonly string[], asksGit: boolean): Promise<Picture>;
    /** A stash is gone once it has been popped, so its name is looked up before the call. */
    pinStashes(commits: string[]): Promise<string[]>;
    /** The files as they are on disk or, where git can say, as its index has them. */
    read(paths: string[], source?: 'index'): Promise<FileState[]>;
    /** `written` are files that the call plainly writes. A quick write may leave a file's time stamp as it was. */
    changesSince({ status, files }: Picture, use: GitUse, written: string[]): Promise<FileChange[]>;
    private changesInRepository;
    /** A call can both bring files in and change them, so git's version of each is a second text before. */
    private withoutBroughtIn;
    /** Nothing if the file cannot be looked at. A link or a folder counts as no file. */
    private stateOf;
    private statesOf;
    private status;
    /** After one failure git is left alone, since each further try could hold up a call for as long. */
    private withGit;
}
