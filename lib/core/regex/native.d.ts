import type { Span } from './candidates.ts';
/** To be called only within a time limit. */
export declare function nativeMatches(pattern: string, text: string, atMost: number): Span[];
/** Nothing if the work runs out of time or stack, or if this Node does not know a pattern's syntax. */
export declare function withinTime<T>(milliseconds: number, work: () => T): T | undefined;
