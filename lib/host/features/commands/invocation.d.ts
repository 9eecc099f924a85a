import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SessionRules } from '../../../core/session-rules.ts';
import type { AgentState, Guard } from '../../session/sessions.ts';
import type { Shared } from '../../shared.ts';
/** One use of a command. A handler returns the reply's parts, or throws a `WordedError` or a `Refusal`. */
export interface Invocation {
    ctx: Context;
    shared: Shared;
    agent: Agent;
    state: AgentState;
    signal: AbortSignal;
    /** What follows the command's name, trimmed. */
    input: string;
}
export declare const snapshotFor: ({ ctx, shared, agent, signal }: Invocation) => Promise<import("../../../core/discovery/load.ts").Snapshot>;
/**
 * The agent's guard or, before its first message, the guard that it would get. With `freezes`, the agent keeps that
 * guard.
 */
export declare function currentGuard(invocation: Invocation, { freezes }?: {
    freezes?: boolean | undefined;
}): Promise<Guard>;
export declare function currentRules(invocation: Invocation): Promise<SessionRules>;
export declare function requireEnforcedRules({ ttsr, frontmatter, maxBytes }: Shared['config']): void;
export declare function splitWord(input: string): [word: string, rest: string];
