/** The agent's work on one worktree as a whole: each file that it has changed, from the baseline to the present. */
import type { Event } from '../events/event.ts';
import type { Worktree } from '../git/worktrees.ts';
import { type Removed } from '../judge/moves.ts';
import type { Rulebook } from '../judge/rulebook.ts';
import { type FileChange } from '../work/file-change.ts';
import type { Context } from './context.ts';
import type { FileRecord } from './state.ts';
export interface RecordedChange extends FileChange {
    record: FileRecord;
}
/** `undone` are changes that are on disk but are to be left out. With `commit`, the files are as git has them there. */
export declare function recordedChanges(context: Context, tree: Worktree, { undone, commit }?: {
    undone?: FileChange[];
    commit?: string;
}): Promise<RecordedChange[]>;
/** Rule files quote what they ban, so their text is not judged. They may be protected like any other file. */
export declare function eventOnDisk(context: Context, record: FileRecord, change: FileChange): Event;
/** The matches that were not the agent's and are gone, for each version that a changed file has had. */
export declare function oldMatchesLost({ rules, world }: Context, book: Rulebook, changes: RecordedChange[]): AsyncGenerator<Removed[]>;
