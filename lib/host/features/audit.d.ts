import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../shared.ts';
/** Tells the session when each call runs and how it went, and has it rule on the end of a turn. */
export declare function audit(ctx: Context, shared: Shared): void;
