import type { Span } from '../events/event.ts';
/** Where a command line has the pattern of a `grep` or an `rg`. */
export declare function searchPatternsIn(line: string, isUnfinished: boolean): Span[];
