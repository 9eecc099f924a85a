import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { StreamChunk } from '@deepseek-ai/dsh-llm';
import type { Letter } from './sessions.ts';
import type { Shared } from './shared.ts';
export interface Interrupt extends Letter {
    /** Called when the retry is certain. */
    onRetry?(): void;
}
/** Sees each chunk of one reply before the host does. It returns a promise only when it has to wait. */
export type Observer = (chunk: StreamChunk) => Promise<Interrupt | undefined> | undefined;
/** Lets an observer cut off the agent loop's replies. The host then retries the step with the observer's message. */
export declare function interruptReplies(ctx: Context, shared: Shared, observe: (agent: Agent) => Observer | undefined): void;
