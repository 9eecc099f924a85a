import type { Snapshot } from '../discovery/load.ts';
/** The files that differ between two snapshots, such as `a.md (changed)`. */
export declare function changesBetween(before: Snapshot, after: Snapshot): string[];
