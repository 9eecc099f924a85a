import type { Event } from '../events/event.ts';
import { type FileState } from '../events/files.ts';
import { type FileChange } from './file-change.ts';
import type { GitUse, WorkTree } from './tree.ts';
/** A change, and how much of it was judged before it ran. */
export type WatchedChange = FileChange & {
    judged?: 'path' | 'all';
    /** Those of `excused` that are not the call's own words. */
    broughtIn: FileState[];
};
/**
 * The time from before a call until after it. Calls overlap: a program makes calls of its own, and other agents
 * work in the same folder. So each watch hears what the others have judged or had git bring in, and nothing is blamed twice.
 */
export declare class Watch {
    private readonly tree;
    private readonly open;
    private readonly notes;
    private picture;
    private use;
    /** `open` holds the watches that are under way in this project, whichever session they belong to. */
    constructor(tree: WorkTree, open: Set<Watch>);
    /** `events` are those that the call has been judged by. */
    begin(events: readonly Event[], named: readonly string[], use: GitUse, asksGit: boolean): Promise<void>;
    end(): Promise<WatchedChange[]>;
    abandon(): void;
    private announce;
}
