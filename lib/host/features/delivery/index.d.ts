import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../../shared.ts';
/** Keeps exactly one current rules block in front of the model, and sends what the other features have queued. */
export declare function delivery(ctx: Context, shared: Shared): void;
