/**
 * Finds what a call changed, by a picture of a worktree before the call and a look after it. A picture holds only
 * the files that git cannot give back: those that are uncommitted, and those that the call names.
 */
import { type FileState } from '../events/files.ts';
import { type Checkout } from './checkout.ts';
import type { FileChange } from './file-change.ts';
/** A worktree before a call. It is plain JSON, since the look after the call may be taken by another process. */
export interface Picture {
    /** What `git status` said. Absent if git was not asked, or could not say. */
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
    /** Names of the commits that the call brings files in from. Absent if it brings in nothing. */
    bringsIn?: string[];
}
interface Look {
    changes: FileChange[];
    /**
     * The files whose uncommitted changes the call has undone, each with its state before the call. Empty if git has
     * plainly acted.
     */
    reverted?: [string, FileState][];
    /** The commit that the worktree is at, if git was asked. */
    head?: string;
}
export declare function takePicture(checkout: Checkout, named: string[], asksGit: boolean): Promise<Picture>;
/** The picture of a worktree as git made it, for a worktree that a call has added. */
export declare function pictureWhenAdded(checkout: Checkout): Promise<Picture>;
export declare function lookSince(checkout: Checkout, { status, files }: Picture, use: GitUse): Promise<Look>;
export {};
