import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../shared.ts';
/** Gives the model each path rule with its first read of a matching file, and before its first change to one. */
export declare function paths(ctx: Context, shared: Shared): void;
