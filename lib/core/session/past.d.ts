/** Records the command lines that run, and gives obligations the past that they are judged by. */
import type { Event } from '../events/event.ts';
import { type Past } from '../events/past.ts';
import { type Maker } from '../work/file-change.ts';
import type { ReadCall } from './before.ts';
import type { Context } from './context.ts';
import type { FileRecord, Suspect, Work } from './state.ts';
/** Gives the time at which the call's command line begins, if it has one. Its commands follow by their `order`. */
export declare function noteLine(work: Work, { call, events, footprint: { commands } }: ReadCall): number | undefined;
export declare function suspectOf({ call, events, footprint }: ReadCall, line: number | undefined): Suspect;
/** Who made this version of a file. If the agent made it more than once, each of those commands counts. */
export declare function makerOf({ lines }: Work, { versions }: FileRecord, digest: string): Maker;
/** `upcoming` are the events of a call that has yet to run. */
export declare function pastOf(context: Context, span: 'session' | 'turn', upcoming?: readonly Event[]): Promise<Past>;
