import type { Rule } from '../rules/rule.ts';
interface RuleListing {
    text: string;
    unlisted: Rule[];
}
/** Lists the path and on-demand rules in at most `maxBytes`. `namesFiles` is for a model with no `rule` tool. */
export declare function renderListing(rules: Rule[], maxBytes: number, namesFiles?: boolean): RuleListing;
export {};
