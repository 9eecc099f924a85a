import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Recorded } from '../../core/history/recorded.ts';
import type { Session } from '../../core/history/tally.ts';
/** The project's latest sessions, live ones too, the newest first. One that cannot be read is left out. */
export declare function recentSessions(ctx: Context, root: string, limit: number, signal: AbortSignal, except?: string): AsyncGenerator<Session>;
/** What is still in the model's context, which is all that may be sent to it. */
export declare const conversationOf: (agent: Agent) => Recorded[];
