/**
 * What each of the agent's tools does. A tool's name and a call's arguments go in, and events come out.
 * To teach the plugin another tool, describe it in a file of its own and add it to `TOOLS`.
 */
import type { Event } from '../events/event.ts';
import type { Workspace } from '../events/workspace.ts';
import type { Act, Tool } from './tool.ts';
export declare const toolNamed: (name: string) => Tool;
export declare const actsOf: (tool: string, args: unknown) => Act[];
/** An act as the call itself words it, with no look at its file. */
export declare function eventAsWritten(tool: string, act: Act, paths: readonly string[]): Event;
export declare function eventsOfCall(tool: string, args: unknown, workspace: Workspace): Promise<Event[]>;
