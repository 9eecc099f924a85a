import type { Context } from '@deepseek-ai/cordis';
import type { Shared } from './sessions.ts';
/** Freezes each agent's rules at its first step. */
export declare function loader(ctx: Context, { config, sessions }: Shared): void;
