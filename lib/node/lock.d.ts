/** Throws if the lock cannot be had in time. */
export declare function withLock<T>(folder: string, work: () => Promise<T>): Promise<T>;
