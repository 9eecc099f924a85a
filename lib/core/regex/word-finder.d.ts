interface Word {
    text: string;
    owner: number;
}
/**
 * An Aho–Corasick automaton over folded characters, built only as far as the text leads into it.
 * A state is the offset of its row in `table`, plus 1 if words end there.
 */
export declare class WordFinder {
    /** Transitions found so far. 0 is none: the first row is unused. */
    table: Int32Array<ArrayBuffer>;
    readonly start: number;
    private readonly nodes;
    constructor(words: Word[]);
    /** The owners of the words that end in this state. */
    ownersAt(state: number): number[];
    follow(state: number, symbol: number): number;
    private add;
}
export {};
