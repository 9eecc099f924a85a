/** The native RegExp, for where our own search would cost more. It cannot be paused, so it gets a time limit. */
import type { Span } from './candidates.ts';
/** To be called only within a time limit. */
export declare function nativeMatches(pattern: string, text: string, atMost: number): Span[];
