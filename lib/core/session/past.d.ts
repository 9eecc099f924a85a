/** Gives obligations the past that they are judged by. Each worktree has a past of its own. */
import type { Event } from '../events/event.ts';
import { type Past, type Period } from '../events/past.ts';
import type { Worktree } from '../git/worktrees.ts';
import type { Context } from './context.ts';
/** What the agent has done in a worktree over a period. `upcoming` are the events of a call that has yet to run. */
export declare function pastOf(context: Context, tree: Worktree, period: Period, upcoming?: readonly Event[]): Promise<Past>;
