import type { Recorded } from './recorded.ts';
export interface Session {
    /** Its file, or its id. */
    name: string;
    steps: AsyncIterable<Recorded> | Iterable<Recorded>;
}
export type Sessions = AsyncIterable<Session> | Iterable<Session>;
export declare const dateOf: (time?: number) => string | undefined;
/** Counts each session and each step that is late enough once, however many copies or forks share it. */
export declare class Tally {
    readonly summary: {
        sessions: number;
        calls: number;
    };
    /** The id of the session that is being read or, if its record has none, its name. */
    session: string;
    private readonly seenSessions;
    private readonly seenSteps;
    private readonly since;
    constructor(since?: number);
    each(sessions: Sessions): AsyncGenerator<Session>;
    counts(step: Recorded): boolean;
}
