import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../shared.ts';
/** Has the session rule on each reply as it streams, and on each call before it runs. */
export declare function stream(ctx: Context, shared: Shared): void;
/** Pauses a reply that is about to change a file whose path rules the model has not seen. */
export declare function paths(ctx: Context, shared: Shared): void;
