import { type Files, type FileState } from '../events/files.ts';
import type { Repository } from '../git/repository.ts';
import { type Status } from '../git/status.ts';
import type { FileChange } from './file-change.ts';
export declare const MAX_COMPARISON_MS = 5000;
export interface Picture {
    /** Absent if git was not asked, or could not say. */
    status?: Status;
    files: Map<string, FileState>;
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
    repository: Repository;
    /** Is told of files before `matters` is asked about them, as they may bring rules of their own. */
    prepare(paths: string[]): Promise<void>;
    /** Whether anyone needs to know of a change to this file. */
    matters(path: string): boolean;
    /** Says what was not compared, and why. */
    tell(topic: string, message: string): void;
}
export declare class WorkTree {
    private readonly setting;
    private readonly cache;
    private opened?;
    private hasGitFailed;
    constructor(setting: TreeSetting);
    picture(named: readonly string[], asksGit: boolean): Promise<Picture>;
    /** A stash is gone once it has been popped, so its name is looked up before the call. */
    pinStashes(use: GitUse): Promise<GitUse>;
    /** Nothing if git cannot say, or is not in use here. */
    stagedStateOf(path: string): Promise<FileState | undefined>;
    changesSince(picture: Picture, use: GitUse): Promise<FileChange[]>;
    private changesInRepository;
    /** A call can both bring files in and change them, so git's version of each is a second text before. */
    private withoutBroughtIn;
    private storedStates;
    private statesOf;
    /** Nothing outside a repository. */
    private status;
    /** After one failure git is left alone, since each further try could hold up a call for as long. */
    private withGit;
}
