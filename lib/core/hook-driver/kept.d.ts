/** What the hook driver keeps from one process to the next, inside the session's stored state. */
import type { HookAnswer } from '../agents/hooked.ts';
import type { State } from '../session/state.ts';
/** A call that has been judged, and whose end the agent has yet to report. */
export interface OpenCall {
    /** The agent's id for the call. */
    key: string;
    /** The session's id for the call. Absent if the call was denied. */
    id?: string;
    reply?: string;
    runsAlone?: boolean;
    mayOutlive?: boolean;
    mayChangeFiles?: boolean;
}
/** A call that goes on in the background. */
export interface Job {
    /** The agent's name for the job. */
    name: string;
    /** The session's id for the call. */
    id: string;
    outputFile?: string;
    /** The model will be woken when the job ends, and that has yet to happen. */
    willWake?: boolean;
    hasEnded?: boolean;
}
/** What is kept for one model: the main agent's, or a subagent's. */
export interface Lane {
    /** A subagent's own state. It shares its parent's work. */
    state?: Omit<State, 'work'>;
    /** The messages that wait for a hook that can carry them to the model. */
    outbox: string[];
    /** By the number of each start hook: a digest of the rules block that the model holds from that hook. */
    heldBlocks: Record<number, string>;
    /** The current rules block has been handed over, or is in the outbox. */
    hasBlock?: boolean;
    /** The `opening` of the last `reply` event. */
    opening?: string;
    calls: OpenCall[];
    /** The agent's mark for the reply that made the last call. */
    reply?: string;
    /** How often the model has been sent back with no call in between, and the last reason. */
    sentBack?: {
        times: number;
        reason: string;
    };
}
export interface AnsweredEvent {
    digest: string;
    /** When the answer was ready, in milliseconds since 1970. */
    time: number;
    decision?: HookAnswer['decision'];
}
export interface Kept {
    main: Lane;
    subagents: [id: string, lane: Lane][];
    /**
     * Present from a prompt until the model is let stop. `id` is the agent's own.
     * A turn `isWaiting` if the model has stopped only to wait for work in the background.
     */
    turn?: {
        id?: string;
        isWaiting?: boolean;
    };
    callCount: number;
    jobs: Job[];
    /** The agent's ids for the latest calls that we gave up on. An end that is reported for one is no surprise. */
    abandoned: string[];
    /** The latest events, by which one that comes twice is known. */
    answered: AnsweredEvent[];
    /** What the user is told only once, and has been. */
    told: string[];
    /** By each settings file: the file system's version of it when it was last read, and a digest of our hooks in it. */
    settings: Record<string, {
        version?: string;
        hooks: string;
    }>;
}
export declare const newLane: () => Lane;
/** The state's checksum vouches for the shape. */
export declare function keptIn(state: State): Kept;
