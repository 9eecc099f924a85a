/** Lets timers and I/O run. One immediate is not enough: work that either of them began goes on in the same round. */
export declare function yieldToEventLoop(): Promise<void>;
