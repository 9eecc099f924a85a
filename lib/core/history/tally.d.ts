import type { Recorded } from './recorded.ts';
export interface RecordedSession {
    /** The session's file, or its id. */
    name: string;
    steps: AsyncIterable<Recorded> | Iterable<Recorded>;
}
export type RecordedSessions = AsyncIterable<RecordedSession> | Iterable<RecordedSession>;
export declare const dateOf: (time?: number) => string | undefined;
/** Counts sessions and their steps from `since` on. Each counts once, however many copies or forks share it. */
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
    each(sessions: RecordedSessions): AsyncGenerator<RecordedSession>;
    counts(step: Recorded): boolean;
}
