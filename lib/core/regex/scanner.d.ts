import type { Span } from './candidates.ts';
import { type PatternSet, type Selection } from './pattern-set.ts';
/** What became of one pattern: its matches, or that it could not be judged in bounded time. */
export interface Outcome {
    pattern: number;
    spans: Span[];
    gaveUp: boolean;
}
/** Some of a set's patterns on one growing text. No call works for much longer than a slice. */
export declare class Scanner {
    /** Whether the last call left no work for the next. */
    private isCaughtUp;
    private readonly set;
    private readonly words;
    private readonly findsAll;
    private readonly text;
    private readonly cursor;
    private readonly missing;
    /** By pattern: where the words of its first list end, and its search once it has been woken. */
    private readonly sightings;
    private awake;
    constructor(set: PatternSet, { missing, wordless, words }: Selection, findsAll?: boolean);
    /** Work that does not fit in this call is left for the next. */
    push(piece: string): readonly Outcome[];
    /** Ends the text, and does one call's worth of the work that is left. */
    close(lastPiece?: string): readonly Outcome[];
    /** The length of the longest match that has begun and is not decided yet. It is unbounded while there is work left.
     * Asking may use up an outcome, so it is for a scanner that is then thrown away. */
    longestAttempt(): number;
    get textSoFar(): string;
    get isDone(): boolean;
    /** Ends the text, and does all the work that is left, yielding to the event loop between slices. */
    end(lastPiece?: string): Promise<Outcome[]>;
    private append;
    private sawWords;
    private sightingOf;
    private wake;
    private work;
}
