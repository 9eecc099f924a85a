import type { Worktree } from '../git/worktrees.ts';
import type { LineScripts } from '../shell/line.ts';
import type { Footprint } from '../work/footprint.ts';
import type { Context } from './context.ts';
/** The scripts that a call's commands are about to run, as the files have them now. */
export declare function scriptsOf(context: Context, { commands, places }: Footprint): Promise<LineScripts>;
/**
 * Gives a function that says whether a file's package holds a file that `isWanted`. The package is the nearest folder
 * above the file that has a manifest, less the packages inside that folder. In doubt, the answer is yes.
 */
export declare function packageSearch(context: Context, { root }: Worktree): (path: string, isWanted: (path: string) => boolean) => Promise<boolean>;
