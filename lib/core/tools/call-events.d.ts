/** Turns a call into events. This is where an edit's few words become the whole file that it leaves. */
import { type Event } from '../events/event.ts';
import { type FileState } from '../events/files.ts';
import type { Workspace } from '../events/workspace.ts';
import { type Act } from './tool.ts';
/** An act as the call itself words it, with no look at its file. */
export declare function eventAsWritten(toolName: string, act: Act, paths: readonly string[]): Event;
/**
 * The event of a change to a file in this state. If the file's text is unknown, or the edit will not apply, the
 * call's own words are judged.
 */
export declare function eventOnFile(asWritten: Event, act: Act, file: FileState): Event;
/**
 * The events of a call's effects on files. A scope that names the tool means the call's own words, so it does not
 * cover these.
 */
export declare function eventsOfEffects(tool: string, args: unknown, workspace: Workspace, own?: Event): Promise<Event[]>;
export declare function eventsOfCall(tool: string, args: unknown, workspace: Workspace): Promise<Event[]>;
