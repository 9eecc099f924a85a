interface Word {
    text: string;
    owner: number;
}
/** A node of an Aho–Corasick automaton that is built only as far as the text leads into it. */
export declare class WordState {
    /** Transitions found so far, by folded character. */
    readonly next: (WordState | undefined)[];
    /** The owners of the words that end here. */
    readonly owners: number[] | undefined;
    private readonly longer;
    private readonly depth;
    private readonly fallback;
    constructor(words: Word[], depth?: number, fallback?: WordState);
    follow(symbol: number): WordState;
}
export {};
