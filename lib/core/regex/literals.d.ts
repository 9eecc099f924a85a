import { type Tree } from './tree.ts';
/** A pattern waits for a word from each of at most this many lists. */
export declare const MAX_LISTS = 3;
/** Words of which every match holds at least one, in the alphabet of `FOLDED`. */
export interface Literals {
    words: string[];
    /** The farthest that such a word can end from the match's start. */
    reach: number;
    /** The parts of the pattern that can match from its start to such a word's end. */
    lead: () => Tree[];
}
/** Maps a code unit to ASCII, ignoring case. Other scripts share the capitals' slots: a collision only wakes a pattern. */
export declare const FOLDED: Uint8Array;
/** The lists of words that a pattern can sleep until, if it has rare enough ones. The first says where to search. */
export declare function requiredLiterals(tree: Tree): Literals[];
