import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import type { Shared } from '../shared.ts';
/** A reason to deny a call, or nothing. */
type Denial = string | undefined;
/** A gate may put off its last word until nobody else has denied the call, so that the user is not asked in vain. */
export type GateAnswer = Denial | (() => Promise<Denial>);
/** Asks `gate` once about every call, those inside Code Mode too, just before it runs. */
export declare function gateCalls(ctx: Context, shared: Shared, gate: (agent: Agent, call: ToolExecution) => Promise<GateAnswer>): void;
export {};
