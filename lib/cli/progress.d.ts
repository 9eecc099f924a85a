/** A running count on stderr, if that is a terminal. */
export declare class Progress {
    private shownAt;
    private isShown;
    private readonly words;
    constructor(verb: string, noun: string);
    update(count: number): void;
    clear(): void;
}
