import { type FileState } from '../events/files.ts';
import type { Finding } from '../judge/finding.ts';
import type { FileChange } from '../work/file-change.ts';
import type { Context } from './context.ts';
import type { FileRecord, Watch, Work } from './state.ts';
export declare const recordOf: ({ files }: Work, path?: string) => FileRecord | undefined;
export declare function recordChanges(context: Context, changes: FileChange[], watch: Watch): Promise<Map<FileChange, FileRecord>>;
export declare function accept(_context: Context, record: FileRecord, rule: string, state: FileState): void;
export declare function keyOfMatch(finding: Finding): string;
export declare const hasOwnLines: ({ ownLines }: FileRecord, rule: string) => boolean;
/** `standing` are the agent's matches after its change. A line that the change did not see, as in a stash, stays. */
export declare function noteOwnLines(record: FileRecord, { before }: FileChange, standing: Finding[]): void;
