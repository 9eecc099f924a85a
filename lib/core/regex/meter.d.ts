/** Work is counted, not timed, so that it is the same on every machine. A unit is 10 to 20 ns. */
export declare const SLICE = 2000000;
export declare class TooCostly extends Error {
}
/** Counts one search's work, and stops a step that cannot be paused from outlasting a slice. */
export declare class Meter {
    spent: number;
    private limit;
    beginStep(): void;
    spend(units: number): void;
}
/** Of one pattern in one text. Each match takes memory until it has been reported. */
export declare const MAX_MATCHES = 50000;
