/** Records the command lines that run and how they went, and says which of them made a version of a file. */
import { type Event } from '../events/event.ts';
import { type Command } from '../shell/command.ts';
import { type Line } from '../shell/line.ts';
import type { Maker } from '../work/file-change.ts';
import type { ReadCall } from './before.ts';
import type { FileRecord, LineRecord, Suspect, Version, Work } from './state.ts';
import type { CallOutcome } from './world.ts';
/**
 * A pipeline's changes are timed this much before the pipeline, so that in `tests | tee log` the log does not count
 * as a change made after the tests.
 */
export declare const JUST_BEFORE = 0.5;
export declare function parsed(line: LineRecord): Line & {
    event: Event;
};
/**
 * Records the call's command line, if it has one, and gives the line's start time. Each command's time is that start
 * plus the command's `order`.
 */
export declare function noteLine(work: Work, { call, events, footprint, scripts }: ReadCall): number | undefined;
export declare function noteEnd(line: LineRecord, outcome: CallOutcome, output: string): void;
/** The position, in its line, of the pipeline that makes a change. */
export declare const orderOf: ({ madeBy }: Event) => number;
export declare function suspectOf({ call, events, footprint }: ReadCall, line: number | undefined): Suspect;
export declare const commandsBehind: ({ lines }: Work, madeBy: Version['madeBy']) => Command[];
/**
 * The tool and the commands that made this version of a file. If the agent made the version more than once, all
 * count.
 */
export declare function makerOf(work: Work, { versions, createdBy }: FileRecord, digest: string): Maker;
