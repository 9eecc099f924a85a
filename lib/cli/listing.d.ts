export interface Listing {
    gitignore?: boolean;
    /** Only the paths that match this. */
    glob?: string;
    onUnreadable?(path: string, error: unknown): void;
}
/** Paths from the folder, with `/`. Git also lists links, submodules and files that have been deleted. */
export declare function listFiles(folder: string, listing?: Listing): Promise<string[]>;
