import type { Agent } from '@deepseek-ai/dsh-agent'
import type { UserMessage } from '@deepseek-ai/dsh-llm'
import { appendMessage, notice } from './messages.ts'
import type { Letter, SessionState } from './sessions.ts'

/** Empties the outbox into messages. `agent.inject` is not used, because it forces a request of its own. */
export function takeOutbox(agent: Agent, state: SessionState): UserMessage[] {
  return state.outbox.splice(0).map(({ text, summary }) => notice(agent, text, summary))
}

/** For when no request follows at once: in the conversation, the messages outlast a restart. */
export function flushOutbox(agent: Agent, state: SessionState): void {
  for (const message of takeOutbox(agent, state)) appendMessage(agent, message)
}

/** Sends a letter with the next request. A session that has not begun keeps it until after the user's first message. */
export function post(agent: Agent, state: SessionState, letter: Letter): void {
  state.outbox.push(letter)
  if (agent.status === 'idle' && state.rules) flushOutbox(agent, state)
}
