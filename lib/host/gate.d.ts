import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import type { Shared } from './shared.ts';
/** Gives a call's reason for denial, if it has one. */
export type Gate = (agent: Agent, call: ToolExecution) => Promise<string | undefined>;
/** Asks `gate` once about every call, those inside Code Mode too, just before it runs. */
export declare function gateCalls(ctx: Context, shared: Shared, gate: Gate): void;
