import { type Worktree } from '../git/worktrees.ts';
import type { Context } from './context.ts';
import type { Watch } from './state.ts';
export declare const mayMoveHead: ({ pausesJobs, use }: Watch) => boolean;
/** Records the commit that a worktree is at after a call of the agent's. `known` saves asking git again. */
export declare function noteHead(context: Context, tree: Worktree, known?: string): Promise<void>;
/**
 * Moves the baselines forward if the user has committed since the last look. `opening` is a watch whose call has yet
 * to run, and so cannot have moved `HEAD`. `known` is the commit that the watch's picture shows.
 */
export declare function noticeCommits(context: Context, tree: Worktree, opening?: Watch, known?: string): Promise<void>;
/** Brings the session up to date with what has happened in git since the agent's last call. */
export declare function noticeAllCommits(context: Context): Promise<void>;
