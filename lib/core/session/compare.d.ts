import type { FileChange } from '../work/file-change.ts';
import type { Context } from './context.ts';
import type { Watch } from './state.ts';
/** With `asksGit`, the pictures cover every file. Otherwise they cover only those that the calls name. */
export declare function takePictures(context: Context, watch: Watch, asksGit: boolean): Promise<void>;
/** What has changed since the watch's pictures, as one list for each worktree. */
export declare function findChanges(context: Context, watch: Watch): Promise<FileChange[][]>;
