import type { Agent } from '@deepseek-ai/dsh-agent';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { Letter, SessionState } from './sessions.ts';
/** Empties the outbox into messages. `agent.inject` is not used, because it forces a request of its own. */
export declare function takeOutbox(agent: Agent, state: SessionState): UserMessage[];
/** For when no request follows at once: in the conversation, the messages outlast a restart. */
export declare function flushOutbox(agent: Agent, state: SessionState): void;
/** Sends a letter with the next request. A session that has not begun keeps it until after the user's first message. */
export declare function post(agent: Agent, state: SessionState, letter: Letter): void;
