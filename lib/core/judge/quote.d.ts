import type { Matcher } from '../match/matcher.ts';
/** The text, if it is safe to quote: no pattern of a `redact` rule matches it or is well under way at its end. */
export declare function quotable(matcher: Matcher, text: string): Promise<string | undefined>;
