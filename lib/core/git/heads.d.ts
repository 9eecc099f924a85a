import { type Files } from '../events/files.ts';
import { type StartGit } from './repository.ts';
/** Stands for the branch of a detached `HEAD`, and of a folder that is in no repository. */
export declare const NO_BRANCH = "";
export interface Head {
    /** The top of the work tree, as an absolute path. */
    top: string;
    /** The branch that is checked out, or `NO_BRANCH`. Absent if that is not known. */
    branch?: string;
}
export interface Heads {
    /** What is checked out in a folder. The folder's path is absolute, and the folder need not exist. */
    at(folder: string): Promise<Head>;
    /** What git prints in a folder. Nothing if git says no, or fails. Absent where there is no git to ask. */
    ask?(folder: string, ...args: string[]): Promise<string | undefined>;
}
export declare const branchOfRef: (ref?: string) => string;
/** `HEAD` is read as a file, so that no call has to wait for a process. */
export declare function headsOnDisk(files: Files, git: StartGit): Heads;
