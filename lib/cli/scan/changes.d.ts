import type { Changes } from '../../core/scan/changes.ts';
import type { Reader } from './reader.ts';
export interface Comparison {
    /** Default: `HEAD`. */
    ref?: string;
    /** The index is judged, not the work tree. */
    staged: boolean;
    gitignore: boolean;
}
export declare function changesOf(targets: string[], comparison: Comparison, reader: Reader): Promise<Changes>;
