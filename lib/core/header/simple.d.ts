import type { Value } from './value.ts';
/**
 * The one-line values that make up most headers, read as YAML would read them. The library takes a hundred
 * times as long for each, and longer to load than all the rest of a session's start.
 */
export declare function readSimple(source: string, line: number): Value | undefined;
