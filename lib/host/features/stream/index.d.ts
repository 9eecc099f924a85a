import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../../shared.ts';
/** Enforces stream rules. */
export declare function stream(ctx: Context, shared: Shared): void;
