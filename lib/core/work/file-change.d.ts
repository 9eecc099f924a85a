import { type Event } from '../events/event.ts';
import { type FileState } from '../events/files.ts';
/** A change that is on disk. Its path is from the project root. */
export interface FileChange {
    path: string;
    before: FileState;
    after: FileState;
    /** Other versions of the file that are not this call's doing, or that have been judged already. */
    excused: FileState[];
    /** The file that it was renamed from, as that was. */
    former?: {
        path: string;
        state: FileState;
    };
}
export declare function withRenames<T extends FileChange>(changes: T[]): T[];
/** Who made a change, and which exceptions count for them. */
export type Maker = Pick<Event, 'tool' | 'madeBy' | 'exceptions'>;
export declare function eventOfChange({ path, before, after, excused, former }: FileChange, { tool, madeBy, exceptions }: Maker): Event;
