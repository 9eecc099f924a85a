import { type Files } from '../events/files.ts';
export interface Worktree {
    /** It stays when the worktree is moved, and no later worktree has it. It is empty for the session's own. */
    name: string;
    /** The project's root in this worktree, as an absolute path. */
    root: string;
    /** The same place, as a path from the session's own root. */
    folder: string;
}
/** A path of the project, in one worktree. Without `tree`, that is the session's own. */
export interface InTree {
    path: string;
    tree?: Worktree;
}
/** The colon also keeps a file that is named `constructor` apart from what every object has. */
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
    /** As of the last `refresh`. A worktree comes before any that it lies in. */
    all: Worktree[];
    private readonly files;
    private layout?;
    constructor(root: string, files?: () => Files | undefined);
    refresh(): Promise<void>;
    /** Takes a path from the session's own root. One that lies in no worktree stays as it is. */
    locate(fromRoot: string): Required<InTree>;
    /** Nothing if the worktree has been removed. */
    named(name: string): Worktree | undefined;
}
export {};
