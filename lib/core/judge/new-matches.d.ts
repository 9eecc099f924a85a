import { type Finding } from './finding.ts';
/** The findings after a change, less the matches whose text was there as often before it. */
export declare function newMatches(before: Finding[], after: Finding[]): Finding[];
