/** One call pauses after this much. */
export declare const SLICE = 500000;
export declare class TooCostly extends Error {
}
/** Counts one search's work, and stops a step that takes too long. */
export declare class Meter {
    spent: number;
    private limit;
    beginStep(): void;
    spend(units: number): void;
}
/** Of one pattern in one text. Each match takes memory until it has been reported. */
export declare const MAX_MATCHES = 50000;
