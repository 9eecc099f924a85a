/**
 * `folder` must be the user's own, since what it holds is run. Call `keep` after the work: the first run of each kind
 * adds the functions that it has called. Code for all functions would be twice as large, and take twice as long to load.
 */
export declare function requireCompiled(file: string, folder: string): {
    exports: unknown;
    keep(kind: string): void;
};
