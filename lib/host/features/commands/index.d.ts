import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../../shared.ts';
/** `/rules` and `/omfg`. Only `/rules adopt` starts a turn. */
export declare function commands(ctx: Context, shared: Shared): void;
