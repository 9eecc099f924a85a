import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ReplyWatch } from '../../core/session/reply.ts';
import type { Shared } from '../shared.ts';
/** Lets a session cut off the agent loop's replies. The host then retries the step with the session's message. */
export declare function interruptReplies(ctx: Context, shared: Shared, observe: (agent: Agent) => ReplyWatch | undefined): void;
