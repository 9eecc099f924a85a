import { type FileChange } from '../work/file-change.ts';
import type { Context } from './context.ts';
import { type Watch } from './state.ts';
export declare function review(context: Context, changes: FileChange[], watch: Watch): Promise<void>;
