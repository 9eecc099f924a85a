import { type FileChange } from '../work/file-change.ts';
import type { Context } from './context.ts';
import type { FileRecord } from './state.ts';
export declare function noteSpared(context: Context, records: Map<FileChange, FileRecord>): Promise<void>;
