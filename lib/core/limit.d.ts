/** Works on at most `atOnce` items at a time. A few items need no queue, whose package is slow to load. */
export declare function mapLimited<T, R>(items: T[], atOnce: number, work: (item: T) => Promise<R>): Promise<R[]>;
