import type { Span } from './candidates.ts';
import { Pattern } from './pattern.ts';
import { WordFinder } from './word-finder.ts';
/** What became of one pattern: its matches, or that it could not be judged in bounded time. */
export interface Outcome {
    pattern: number;
    spans: Span[];
    gaveUp: boolean;
}
/** Patterns compiled together. They share their caches, and one search for all their literals. */
export declare class PatternSet {
    readonly patterns: Pattern[];
    readonly words: WordFinder;
    constructor(sources: string[]);
}
/** Some of a set's patterns on one growing text. No call works for much longer than a slice. */
export declare class Scanner {
    /** Whether the last call left no work for the next. */
    isCaughtUp: boolean;
    private readonly set;
    private readonly findsAll;
    private readonly text;
    private wordState;
    /** By pattern: `undefined` until it is first woken, and `null` if it is over or was never wanted. */
    private readonly running;
    private awake;
    constructor(set: PatternSet, wanted: Iterable<number>, findsAll?: boolean);
    /** Work that does not fit in this call is left for the next. */
    push(piece: string): readonly Outcome[];
    /** Ends the text, and does one call's worth of the work that is left. */
    close(lastPiece?: string): readonly Outcome[];
    /** The length of the longest match that has begun and is not decided yet. */
    get longestAttempt(): number;
    get textSoFar(): string;
    get isDone(): boolean;
    /** Ends the text, and does all the work that is left, yielding to the event loop between slices. */
    end(lastPiece?: string): Promise<Outcome[]>;
    private append;
    private wake;
    private work;
}
