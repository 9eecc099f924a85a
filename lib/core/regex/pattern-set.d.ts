import { Pattern } from './pattern.ts';
import type { Outcome } from './scanner.ts';
import { WordFinder } from './word-finder.ts';
/** Patterns that share their caches, and one search for all their literals. Each is compiled when it is first selected. */
export declare class PatternSet {
    private readonly sources;
    private readonly patterns;
    private readonly sets;
    private readonly limit;
    private readonly literals;
    private words?;
    private firstTextsLeft;
    constructor(sources: string[]);
    /** What a scanner would find in a finished text, if the native RegExp can say so before one could be built. */
    withoutCompiling(wanted: () => number[], text: string): Outcome[] | undefined;
    select(wanted: Iterable<number>): Selection;
    compiled(index: number): Pattern;
}
/** Some of a set's patterns, ready for any number of scanners. */
export interface Selection {
    /** By pattern: a bit for each of its lists of literals from which no word has been seen. */
    missing: Uint8Array;
    wordless: number[];
    words: WordFinder;
}
export declare const UNWANTED = 255;
