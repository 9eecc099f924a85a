import type { Event } from '../events/event.ts';
import { LineBranches } from '../git/branches.ts';
import { type Heads } from '../git/heads.ts';
import type { Footprint } from '../work/footprint.ts';
import type { World } from './world.ts';
type Line = Pick<Footprint, 'commands' | 'places'>;
/** A command whose folder is unknown is taken to stay in the worktree where its call began. */
export declare const branchesIn: (heads: Heads, root: string, { commands, places }: Line) => LineBranches;
/**
 * Gives a function that finds an event's branch, allowing for any switch of branch in `line`, which has yet to run.
 * Without a line, the branch that is checked out now counts.
 */
export declare function branchFinder(world: World, line?: Line): Event['branchesOf'];
export {};
