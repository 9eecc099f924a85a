import type { Recorded } from './recorded.ts';
export interface Session {
    /** Its file, or its id. */
    name: string;
    steps: AsyncIterable<Recorded> | Iterable<Recorded>;
}
export type Sessions = AsyncIterable<Session> | Iterable<Session>;
export declare const dateOf: (time?: number) => string | undefined;
/** Counts the sessions that are late enough, and each of their steps once, however many forks share it. */
export declare class Tally {
    readonly summary: {
        sessions: number;
        calls: number;
    };
    private readonly seen;
    private readonly since;
    private isLateEnough;
    constructor(since?: number);
    each(sessions: Sessions): AsyncGenerator<Session>;
    counts({ type, id, time }: Recorded): boolean;
}
