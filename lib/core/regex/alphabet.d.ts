import { type CharSet } from './char-set.ts';
/** Sorts characters into the classes that one pattern cannot tell apart, as it meets them. */
export declare class Alphabet {
    /** The class of each ASCII character met so far. Classes count from 1. */
    readonly ascii: Uint16Array<ArrayBuffer>;
    private readonly others;
    private readonly classes;
    private readonly sets;
    constructor(sets: CharSet[]);
    /** The number of atoms that placing a new character asks, which is what that costs. */
    get size(): number;
    /** The character's class, or 0 if it has not been placed yet. */
    classOf(code: number): number;
    place(code: number): number;
    /** At least one code unit of every class beyond ASCII: those at which some atom or assertion changes its answer. */
    beyondAscii(): number[];
}
