/**
 * Messages that wait for the next request. `agent.inject` is not used for them: it forces a request of its
 * own in a turn's last step, and a cancel drops it.
 */
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import { type Letter } from './messages.ts';
export declare class Outbox {
    private readonly agent;
    private messages;
    private hasInherited;
    constructor(agent: Agent);
    /** A step that is offered these may still be cancelled, so each stays until the session holds it. */
    get waiting(): readonly UserMessage[];
    post({ text, summary }: Letter): void;
    /** Takes over, once, what was waiting in the session that this one was branched from. */
    inherit(find: () => Promise<UserMessage[]>): Promise<void>;
    markDelivered(id: UserMessage['id']): void;
    /** Writes the messages into the session, where they outlast a restart. */
    flush(): void;
}
