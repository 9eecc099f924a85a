/** What a call could do to the work tree, by its words. It decides how closely we look around the call. */
import { type Event } from '../events/event.ts';
import type { Workspace } from '../events/workspace.ts';
import { type Worktree } from '../git/worktrees.ts';
import type { Command } from '../shell/command.ts';
import type { GitUse } from './picture.ts';
interface Place {
    tree: Worktree;
    /** The folder, as a path of the project. Absent if only running the line would show it. */
    folder?: string;
}
export interface Footprint extends GitUse {
    commands: Command[];
    /** Where each command runs, by its `order`. */
    places: Place[];
    /** The call may change files that its events do not show. */
    isOpaque: boolean;
    /** The first command that is not read-only. */
    firstWriter?: Command;
    /** Commands such as `python -c`, by the `keyOfFile` of each file that their scripts name. */
    scripts: Map<string, Command>;
    /** The call may go on after its result. */
    lingers: boolean;
    /** The files that the call changes, or whose names are among its words, from the session's own root. */
    named: string[];
    /** The folders in which the call may change files, from the session's own root. */
    workFolders: string[];
}
export declare const commandsOf: (events: readonly Event[]) => Command[];
export declare const isGit: (command: Command, ...subcommands: string[]) => boolean;
/** Whether a place is in this worktree of the project or above it, as far as we can tell. */
export declare const isIn: (tree: Worktree, treeName: string | undefined, folder?: string) => boolean;
export declare function runsIn(tree: Worktree, { order }: Command, { places }: Footprint): boolean;
export declare function footprintOf(tool: string, args: unknown, events: readonly Event[], workspace: Workspace): Footprint;
export {};
