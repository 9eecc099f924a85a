import type { Reader, Subject } from './reader.ts';
export interface Comparison {
    /** Default: `HEAD`. */
    ref?: string;
    /** The index is judged, not the work tree. */
    staged: boolean;
    gitignore: boolean;
}
/** It asks git for the list at once, so that a wrong ref is refused before anything is printed. */
export declare function changedFiles(targets: string[], comparison: Comparison, reader: Reader): Promise<AsyncIterable<Subject>>;
