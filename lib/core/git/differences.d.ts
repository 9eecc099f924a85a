/** A file that differs between two states of a repository. Links and submodules count as no file. */
export interface Difference {
    path: string;
    /** The id of the file's blob before. Absent where there is no file. */
    before?: string;
    /** The id of the blob after. It is all zeros for a file in the work tree, which git has not stored. */
    after?: string;
}
export declare const blobOfFile: (mode?: string, id?: string) => string | undefined;
export declare const isStored: (id?: string) => boolean;
/** Sorts paths folder by folder, as people read a tree. Each slash becomes a NUL, which sorts before any name. */
export declare const inTreeOrder: (paths: Iterable<string>) => string[];
/** Of several differences with one path, the last stands. */
export declare function sortedByPath(differences: Difference[]): Difference[];
/** The flags with which git lists the differences below the folder that it runs in. */
export declare const RAW_DIFFERENCES: string[];
/** Reads the fields that git's diff commands give with `--raw -z --no-renames`. */
export declare function differencesIn(fields: readonly string[]): Difference[];
