/** Nothing if the work runs out of time or stack, or throws, as for a pattern whose syntax this Node does not know. */
export declare function withinTime<T>(milliseconds: number, work: () => T): T | undefined;
