import type { Span } from './candidates.ts';
/** Nothing if it runs out of time or stack, or if this Node does not know the pattern's syntax. */
export declare function nativeMatches(pattern: string, text: string, atMost: number): Span[] | undefined;
