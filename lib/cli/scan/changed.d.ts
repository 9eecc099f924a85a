/** First and last line numbers. */
export type Lines = [number, number][];
/** The lines that the work tree has gained since it parted from `ref`, by file. An untracked file is all new. */
export declare function addedLines(root: string, ref: string | undefined, gitignore: boolean): Map<string, Lines>;
