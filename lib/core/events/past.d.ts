import type { Command } from '../shell/command.ts';
import type { Event } from './event.ts';
/** Something that could set off an obligation: all the changes to one file taken together, or a command line. */
export interface Deed {
    event: Event;
    /** Of its last part. Times only order things. */
    time: number;
    /** It is the command line that is being judged, which has yet to run. */
    isUpcoming?: boolean;
    /** Whether it goes beyond what there was at this time. A change that has been taken back does not. */
    isLaterThan(time: number): boolean;
}
export type RunOutcome = 'passed' | 'failed' | 'running';
export interface Run {
    command: Command;
    time: number;
    /** Of the whole call. */
    outcome: RunOutcome;
}
/** What an agent has done before an event, as far as obligations depend on it. */
export interface Past {
    deeds: Deed[];
    /** In order. Absent where they are unknown, as in `scan`. */
    runs?: Run[];
    /** The time at which the event's own call begins. Its commands follow by their `order`. */
    now: number;
    /** Whether a command of that call runs in the worktree that this past is about. */
    isHere?(command: Command): boolean;
    /** By a rule's path: the time at which the user forgave what the rule's obligations asked for. */
    forgiven?: Record<string, number>;
}
export declare const deedAt: (event: Event, time?: number) => Deed;
