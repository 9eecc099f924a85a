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
/**
 * Each recorded file's change since its baseline. The changes in `undone` are on disk, but are left out. With
 * `commit`, the files are read from that commit and not from the disk.
 */
export declare function recordedChanges(context: Context, tree: Worktree, { undone, commit }?: {
    undone?: FileChange[];
    commit?: string;
}): Promise<RecordedChange[]>;
/** Rule files quote what they ban, so their text is not judged. They may be protected like any other file. */
export declare function eventOnDisk(context: Context, record: FileRecord, change: FileChange): Event;
/**
 * Yields the matches that earlier versions of the changed files had and have lost, leaving out the agent's own. A new
 * match that equals one of these has only moved.
 */
export declare function oldMatchesLost({ rules, world }: Context, book: Rulebook, changes: RecordedChange[]): AsyncGenerator<Removed[]>;
