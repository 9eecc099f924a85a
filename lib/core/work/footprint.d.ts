/** What a call could do to the work tree, by its words. It decides how closely we look around the call. */
import type { Event } from '../events/event.ts';
import type { Workspace } from '../events/workspace.ts';
import { type Command } from '../shell/command.ts';
import type { GitUse } from './tree.ts';
export interface Footprint extends GitUse {
    commands: Command[];
    /** It may change files that its events do not show. */
    isOpaque: boolean;
    /** Its first command that is not read-only. */
    firstWriter?: Command;
    /** Commands such as `python -c`, by the files that their scripts name. */
    scripts: Map<string, Command>;
    /** It may go on after its result. */
    lingers: boolean;
    /** The files that it changes, or whose names are among its words, from the project root. */
    named: string[];
}
export declare const commandsOf: (events: readonly Event[]) => Command[];
/** Whether a command runs in this project or above it, as far as we can tell. */
export declare function runsHere(command: Command, args: unknown, workspace: Workspace): boolean;
export declare const publishes: (events: readonly Event[], args: unknown, workspace: Workspace) => boolean;
/** Whether the line puts the work tree's version of files into the index. */
export declare const stages: (events: readonly Event[]) => boolean;
export declare function footprintOf(tool: string, args: unknown, events: readonly Event[], workspace: Workspace): Footprint;
