import type { Part } from '../languages/parts.ts';
import type { Command } from '../shell/command.ts';
import type { Event } from './event.ts';
/** Something that could set off an obligation: all the changes to one file taken together, or a command line. */
export interface Deed {
    event: Event;
    /** The time of the deed's last step. Times only put things in order. */
    time: number;
    /** For a command line, the command in it that sets an obligation off. */
    command?: Command;
    /** The deed is the command line that is being judged, which has yet to run. */
    isUpcoming?: boolean;
    /** Whether the deed has added anything since this time. A change that has been taken back has not. */
    isLaterThan(time: number): boolean;
    /** The same deed, with only those of its steps that count. Nothing if none is left. */
    narrowedTo?(counts: (step: DeedStep) => boolean): Deed | undefined;
}
/** One call's change to a file. */
export interface DeedStep extends Pick<Event, 'madeBy'> {
    /** The parts of the file that the change is known to have left as they were. */
    spares?: readonly Part[];
    /** The paths of the rules with `changed` whose matches the change is known to have left as they were. */
    sparesRules?: readonly string[];
}
/**
 * How one command went.
 * - `unknown`: neither the exit status nor the output shows.
 * - `stopped`: it has not passed, but may never have been reached, as in a `build && tests` that fails.
 * - `skipped`: it was never reached.
 * - `empty`: it ran no test.
 */
export type RunResult = 'passed' | 'failed' | 'unknown' | 'stopped' | 'skipped' | 'empty' | 'running';
export interface Run {
    command: Command;
    time: number;
    /** The time at which the command's line began. */
    line: number;
    result: RunResult;
    /**
     * The folder that the command ran in, from its worktree's root. Absent if unknown, and for a command of a project's
     * script.
     */
    folder?: string;
}
/**
 * The stretch of time whose changes count. A past for the `call` holds no deeds, since only the event itself counts.
 */
export type Period = 'session' | 'turn' | 'call';
/** The files that have been read, as far as some `requireRead` names them. */
export interface Reads {
    /** The files whose texts the model has in its context. */
    seen: readonly string[];
    /** The files read since the model's last reply began, which the model has yet to see. */
    coming: readonly string[];
    /** The files that the agent or a subagent has read at any time. */
    ever: readonly string[];
    /** A file that the globs cover, and that the agent could read. */
    findFile(globs: string[]): Promise<string | undefined>;
}
/** What an agent has done before an event, as far as obligations depend on it. */
export interface Past {
    deeds: Deed[];
    /** The commands that have run in this worktree, in order. Absent where they are unknown, as in `scan`. */
    runs?: Run[];
    /** The commands that have run in any worktree. */
    allRuns?(): Run[];
    /** The files that have been read. Absent where those are unknown. */
    reads?: Reads;
    /** The time at which the event's own call begins. Its commands follow by their `order`. */
    now: number;
    /** Whether a command of the event's call runs in the worktree that this past is about. */
    isHere?(command: Command): boolean;
    /** The folder that a command of the event's call will run in, in the form of `Run.folder`. */
    folderOf?(command: Command): string | undefined;
    /** The commands that have passed if this command of the event's call has: itself, and some commands of its script. */
    provenBy?(command: Command): Command[];
    /** Whether the package of a changed file holds a file that `isWanted`. */
    packageHas?(path: string, isWanted: (path: string) => boolean): Promise<boolean>;
    /** By a rule's path: the time at which the user forgave what the rule's obligations asked for. */
    forgiven?: Record<string, number>;
}
export declare const deedAt: (event: Event, time?: number) => Deed;
