import type { Event } from '../events/event.ts';
import type { Finding } from '../judge/finding.ts';
import { type Violation } from '../judge/redact.ts';
import type { StreamRule } from '../rules/rule.ts';
import { type FileChange } from '../work/file-change.ts';
import type { Context } from './context.ts';
import type { FileRecord } from './state.ts';
export interface Extent {
    /** Which version of the files is judged. Default: the one on disk. */
    source?: 'index';
    /** Only the files that this turn has changed are judged. */
    inThisTurn?: boolean;
}
/** Rule files quote what they ban, so their text is not judged. They may be protected like any other file. */
export declare function eventOnDisk(context: Context, record: FileRecord, change: FileChange): Event;
/** The matches that stand on disk, with each open question taken for a yes. */
export declare function standingMatches(context: Context, counts: (rule: StreamRule) => boolean): Promise<Finding[]>;
/** A condition that cannot be judged, such as a question that the model fails to answer, holds up nothing. */
export declare function owedMatches(context: Context, counts: (rule: StreamRule) => boolean, extent?: Extent): Promise<Violation[]>;
