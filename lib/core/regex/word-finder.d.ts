export interface Word {
    text: string;
    owner: number;
}
/** How far one text has been read. */
export interface Cursor {
    state: number;
    position: number;
}
/**
 * An Aho–Corasick automaton over folded characters, built only as far as the text leads into it.
 * A state is the offset of its row in `table`, negated if words end there.
 */
export declare class WordFinder {
    /** Transitions found so far. 0 is none: the first row is unused. */
    private table;
    readonly start: number;
    private readonly nodes;
    constructor(words: Word[]);
    /** The owners of the words that end in this state. */
    ownersAt(state: number): number[];
    /** Moves the cursor to the end of the next word, or else to `end`. */
    seek(cursor: Cursor, units: Uint16Array, end: number): boolean;
    private follow;
    private add;
}
