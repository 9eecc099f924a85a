import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { StreamChunk } from '@deepseek-ai/dsh-llm';
import { type Letter } from '../session/messages.ts';
import type { Shared } from '../shared.ts';
export interface Interrupt extends Letter {
    /** Called when the retry is certain. */
    onRetry?(): void;
}
/** Watches one reply. */
export interface Observer {
    /** Sees each chunk before the host does. It returns a promise only when it has to wait. */
    take(chunk: StreamChunk): Promise<Interrupt | undefined> | undefined;
    /** The user stopped the reply, and the host keeps its prose so far. */
    onCancel?(): unknown;
}
/** Lets an observer cut off the agent loop's replies. The host then retries the step with the observer's message. */
export declare function interruptReplies(ctx: Context, shared: Shared, observe: (agent: Agent) => Observer | undefined): void;
