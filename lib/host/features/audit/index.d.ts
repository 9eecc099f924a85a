/** Judges what calls have done to the files, and holds back a commit or the turn's end while something is owed. */
import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../../shared.ts';
export declare function audit(ctx: Context, shared: Shared): void;
