import { type Event } from '../events/event.ts';
import { type FileState } from '../events/files.ts';
import type { InTree } from '../git/worktrees.ts';
/** A change that is on disk. */
export interface FileChange extends InTree {
    before: FileState;
    after: FileState;
    /** Other versions of the file that are not this call's doing, or that have been judged already. */
    excused: FileState[];
    /** The file that this one was renamed from, in the state that it had then. */
    former?: {
        path: string;
        state: FileState;
    };
    /** The file that this one was renamed to. */
    renamedTo?: string;
}
/**
 * Pairs the deleted and the new files of one worktree as renames. A change whose `former` is known already keeps it.
 */
export declare function withRenames<T extends FileChange>(changes: T[]): T[];
/** Who made a change, and which exceptions count for them. */
export type Maker = Pick<Event, 'tool' | 'madeBy' | 'createdBy' | 'exceptions'>;
export declare function eventOfChange({ path, tree, before, after, excused, former, renamedTo }: FileChange, { tool, madeBy, createdBy, exceptions }: Maker): Event;
