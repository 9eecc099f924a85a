import { type Finding, type Hit } from './finding.ts';
import type { Rulebook } from './rulebook.ts';
/** The letters before and after a match's start: those on the match's own lines, and those in the text around. */
interface Site {
    lead: string;
    rest: string;
    before: string;
    after: string;
    /** The rest of the line has yet to stream. */
    isCutOff: boolean;
    barredFile?: string;
}
/** A removed match. Written into `barredFile`, the same line is new again. */
export type Removed = Hit & Pick<Site, 'barredFile'>;
export declare const mayHaveMoved: (finding: Finding) => finding is Hit;
/**
 * The matches on lines that a file had in `text` and lacks in each of `others`, even where another match has taken
 * such a line's place. Exceptions are left out of account, since an exception moves with its line.
 */
export declare function matchesLost(book: Rulebook, paths: readonly string[], text: string | undefined, others: string[]): Promise<Hit[]>;
export declare class Moves {
    private readonly removed;
    private readonly addedEarlier?;
    /** By a rule's path: the removed matches that account for no new match yet. */
    private spare?;
    /** Both functions are called only once there is a match that may have moved. */
    constructor(removed: Moves['removed'], addedEarlier?: Moves['addedEarlier']);
    leaveOut(findings: Finding[]): Promise<Finding[]>;
    private findSpare;
}
export {};
