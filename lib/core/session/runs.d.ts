/** The commands that have run in one worktree, each with its result. */
import type { Run } from '../events/past.ts';
import type { Worktree } from '../git/worktrees.ts';
import type { Work } from './state.ts';
export declare function runsMadeIn(work: Work, tree: Worktree): Run[];
