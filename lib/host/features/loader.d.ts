import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from '../shared.ts';
/** Freezes each agent's rules at its first step, and keeps track of its turns. */
export declare function loader(ctx: Context, shared: Shared): void;
