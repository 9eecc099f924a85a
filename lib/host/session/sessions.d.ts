import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SessionRules } from '../../core/session-rules.ts';
import type { FrozenRules } from '../../core/session/rules.ts';
import type { Session } from '../../core/session/session.ts';
import type { Text } from '../../messages/index.ts';
import { Outbox } from './outbox.ts';
/** An agent's session, once its rules are frozen. A subagent in the same project shares its parent's `frozen`. */
export interface Guard {
    frozen: FrozenRules;
    /** What `agents` keys are matched against. */
    names: string[];
    session: Session;
}
/** What is kept for one of the host's agents. */
export declare class AgentState {
    readonly agent: Agent;
    readonly outbox: Outbox;
    /** The approvals that the user has yet to answer, each with the English that the host was given. */
    readonly questions: Set<{
        reason: string;
        question: Text;
    }>;
    /** Made at the agent's first step. */
    guard?: Guard;
    /** The turn's signal, which tells the agent loop's requests from all others. */
    signal?: AbortSignal;
    /** The ids of the messages that the conversation held when the turn began. */
    earlierMessages: ReadonlySet<string>;
    constructor(agent: Agent);
    get rules(): SessionRules | undefined;
}
export declare class Sessions {
    private readonly states;
    of(agent: Agent): AgentState;
    /** The host can hold on to a disposed agent, through an idle connection for one. */
    forget(agent: Agent): void;
}
