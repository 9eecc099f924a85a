import { type Files } from '../events/files.ts';
export interface Worktree {
    /**
     * A name that survives a move of the worktree, and that no later worktree gets. It is empty for the session's own.
     */
    name: string;
    /** The project's root in this worktree, as an absolute path. */
    root: string;
    /** The same folder as `root`, as a path from the session's own root. */
    folder: string;
}
/** A path of the project, in one worktree. Without `tree`, that is the session's own. */
export interface InTree {
    path: string;
    tree?: Worktree;
}
/**
 * One key for a file and its worktree. The colon also keeps a file named `constructor` from clashing with an object's
 * own members.
 */
export declare const keyOfFile: ({ path, tree }: InTree) => string;
export declare const pathOfKey: (key: string) => string;
export declare const distinctTrees: (trees: Worktree[]) => Worktree[];
/** How the model and the user find the file from the session's own root. */
export declare const pathFromRoot: ({ path, tree }: InTree) => string;
interface Layout {
    /** The top of the worktree that was asked about, and the folder in which git keeps that worktree's `HEAD`. */
    top: string;
    own: string;
    /** The folder that all worktrees share, which is `.git` in the main one. */
    common: string;
    /** The way from a worktree's top to the project's root. */
    prefix: string;
}
export declare function layoutOf(files: Files, root: string, top?: string): Promise<Layout | undefined>;
export declare class Worktrees {
    readonly own: Worktree;
    /** The worktrees, as of the last `refresh`. A worktree comes before any other that it lies inside. */
    all: Worktree[];
    private readonly files;
    private layout?;
    constructor(root: string, files?: () => Files | undefined);
    refresh(): Promise<void>;
    /**
     * Finds the worktree of a path from the session's own root, and the path within it. A path in no worktree stays as
     * it is.
     */
    locate(fromRoot: string): Required<InTree>;
    /** The worktree of this name, or nothing if it has been removed. */
    named(name: string): Worktree | undefined;
}
export {};
