import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Recorded } from '../../core/history/recorded.ts';
import type { RecordedSession } from '../../core/history/tally.ts';
export interface SessionHeader {
    id: string;
    cwd?: string;
    createdAt: number;
    agentPreset?: string;
    parentSession?: string;
}
/** A session's whole log, whether or not an agent has it open. */
export declare const readStored: (ctx: Context, id: string) => Promise<{
    session: SessionHeader;
    events: unknown[];
}>;
/** The project's latest sessions, live ones too, the newest first. One that cannot be read is left out. */
export declare function recentSessions(ctx: Context, root: string, limit: number, signal: AbortSignal, except?: string): AsyncGenerator<RecordedSession>;
export declare function stepsOf(records: unknown[]): Recorded[];
/** What is still in the model's context, which is all that may be sent to it. */
export declare const conversationOf: (agent: Agent) => Recorded[];
