import { type Worktree } from '../git/worktrees.ts';
import type { Context } from './context.ts';
import type { Watch } from './state.ts';
export declare const mayMoveHead: ({ pausesJobs, use }: Watch) => boolean;
/** A call of the agent's has ended, with the worktree at `head` if git has been asked already. */
export declare function noteHead(context: Context, tree: Worktree, known?: string): Promise<void>;
/** `opening` is a watch whose call has yet to run, and `known` the commit that its picture shows. */
export declare function noticeCommits(context: Context, tree: Worktree, opening?: Watch, known?: string): Promise<void>;
/** Brings the session up to date with what has happened in git since the agent's last call. */
export declare function noticeAllCommits(context: Context): Promise<void>;
