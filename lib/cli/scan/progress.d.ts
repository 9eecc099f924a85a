/** A running count on stderr, if that is a terminal. */
export declare class Progress {
    private shownAt;
    private isShown;
    update(files: number): void;
    clear(): void;
}
