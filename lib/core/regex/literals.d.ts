import { type Tree } from './tree.ts';
/** Words of which every match holds at least one, in the alphabet of `fold`. */
export interface Literals {
    words: string[];
    /** The farthest that such a word can end from the match's start. */
    reach: number;
    /** The parts of the pattern that can match from its start to such a word's end. */
    lead: () => Tree[];
}
/** Maps a code unit to ASCII, ignoring case. Other scripts share the capitals' slots: a collision only wakes a pattern. */
export declare function fold(unit: number): number;
/** The words that a pattern can sleep until, if it has rare enough ones. */
export declare function requiredLiterals(tree: Tree): Literals | undefined;
