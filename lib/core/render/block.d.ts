import type { Rule } from '../rules/rule.ts';
export interface RulesBlock {
    /** The block's text. Absent when there is nothing to say, or no room to say it. */
    text?: string;
    dropped: Rule[];
    truncated?: Rule;
    hasListing: boolean;
    /** Path and on-demand rules for which the listing had no room. */
    unlisted: Rule[];
}
/** Fits `rules` into `maxBytes`, dropping whole files from the front and cutting the last if it must. */
export declare function renderBlock(rules: Rule[], oversized: string[], maxBytes: number, toList?: Rule[], listsFiles?: boolean): RulesBlock;
/** The same block, worded for a conversation that already holds another. */
export declare const asReplacement: (block: string) => string;
/** Takes back an earlier block when no other follows it. */
export declare const WITHDRAWAL: string;
/** Whether two blocks give the same rules, however they introduce them. */
export declare function sameRules(a: string, b: string): boolean;
