import type { Finding, Hit } from './finding.ts';
import type { Rulebook } from './rulebook.ts';
import { type Site } from './sites.ts';
/** A removed match. Written into `barredFile`, the same line is new again. */
export type Removed = Hit & Pick<Site, 'barredFile'>;
export declare const mayHaveMoved: (finding: Finding) => finding is Hit;
/**
 * The matches on lines that a file had in `text` and lacks in each of `others`, even where another match has taken
 * such a line's place. Exceptions are left out of account, since an exception moves with its line.
 */
export declare function matchesLost(book: Rulebook, paths: readonly string[], text: string | undefined, others: string[]): Promise<Hit[]>;
type OtherEnds = () => AsyncIterable<Removed[]>;
export declare class Moves {
    private readonly otherEnds;
    private readonly foundEarlier?;
    /** The match that may be one end of a move, if a finding has one. */
    private endOf;
    /** By a rule's path: the other ends that account for no finding yet. */
    private spare?;
    /** Leaves out new matches. Both functions are called only once there is a match that may have moved. */
    constructor(removed: OtherEnds, foundEarlier?: Moves['foundEarlier']);
    /** Leaves out removals. */
    static away(gained: OtherEnds, foundEarlier?: Moves['foundEarlier']): Moves;
    leaveOut(findings: Finding[]): Promise<Finding[]>;
    private findSpare;
    private claim;
}
export {};
