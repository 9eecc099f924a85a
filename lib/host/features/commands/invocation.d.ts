import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SessionRules } from '../../../core/session-rules.ts';
import type { SessionState } from '../../session/sessions.ts';
import type { Shared } from '../../shared.ts';
/** One use of a command. A handler returns the reply's lines, or throws an error whose message is the reply. */
export interface Invocation {
    ctx: Context;
    shared: Shared;
    agent: Agent;
    state: SessionState;
    signal: AbortSignal;
    /** What follows the command's name, trimmed. */
    input: string;
}
/** The session's rules or, before its first message, those that it would get. Nothing is frozen by asking. */
export declare function currentRules({ ctx, shared, agent, state, signal }: Invocation): Promise<SessionRules>;
export declare function splitWord(input: string): [word: string, rest: string];
