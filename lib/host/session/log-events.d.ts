import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SessionEvent, SessionEventType } from '@deepseek-ai/dsh-session/types';
export type LogListener<Type extends SessionEventType = SessionEventType> = (agent: Agent, event: SessionEvent<Type>) => void;
/**
 * Hands out the events that the host adds to an agent's session log, by type. Each piece of a reply is such an event,
 * and the host spends time on every listener for each, so all features share one listener.
 */
export declare class LogEvents {
    private readonly listeners;
    constructor(ctx: Context);
    /** Gives a function that removes the listener. */
    add(type: string, listener: LogListener): () => void;
}
