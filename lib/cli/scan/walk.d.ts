export interface WalkOptions {
    root: string;
    gitignore: boolean;
    onUnreadable(path: string, error: unknown): void;
}
/** The regular files below a folder, in order, holding only the folders on the way in memory. Links are not followed. */
export declare function filesBelow(start: string, { root, gitignore, onUnreadable }: WalkOptions): Generator<string>;
