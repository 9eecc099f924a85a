/**
 * What an agent and its subagents have done since the session was opened, and what they owe for it. The other
 * files here find out what a call changed: `footprint.ts` from its words, `watch.ts` and `tree.ts` from the disk.
 */
import type { Event } from '../events/event.ts';
import { type FileState } from '../events/files.ts';
import { type Past, type RunOutcome } from '../events/past.ts';
import type { Command } from '../shell/command.ts';
import { Debts } from './debts.ts';
import { type FileChange, type Maker } from './file-change.ts';
/** A call that is under way. */
export interface LogEntry {
    /** Says how it went. Nothing means that it did not run. */
    close(outcome: (() => RunOutcome) | undefined): void;
    /** When it changed this file. `suspect` gets the blame if no command plainly does that. */
    timeOf(path: string, suspect?: Command): number | undefined;
}
export declare class Worklog {
    readonly debts: Debts;
    /** The kinds of gap in the log that the user has been told of. */
    readonly notices: Set<string>;
    /** The exceptions that the agent has written, by `keyOfException`. */
    readonly planted: Set<string>;
    private clock;
    private turnStart;
    private readonly files;
    private calls;
    open(events: readonly Event[]): LogEntry;
    recordChange(change: FileChange, maker: Maker, time?: number): void;
    lastChangeTo(path?: string): number;
    /** `upcoming` are the events of a call that has yet to run. Files are read again, since git may have taken a change back. */
    past(span: 'session' | 'turn', stateOf: (path: string) => Promise<FileState>, upcoming?: readonly Event[]): Promise<Past>;
    /** What a subagent does between its parent's turns belongs to the next one. */
    closeTurn(): void;
}
