import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm'
import { clip, printable } from '../../core/text.ts'
import { noticeSource } from '../compat/message-source.ts'

export { isOurs } from '../compat/message-source.ts'

const MAX_SUMMARY = 120

/** What we have to say: `text` to the model, and `summary` to the user, on the message's row in the web app. */
export interface Letter {
  text: string
  summary: string
}

/** A summary as it is stored: one well-formed line, within the host's limit. */
export const shownSummary = (summary: string): string => clip(printable(summary), MAX_SUMMARY)

/** Every message of ours is made here. Half a character in one would be sent with every later request. */
export function notice(agent: Agent, text: string, summary: string): UserMessage {
  return {
    id: randomUUID() as UserMessage['id'],
    role: 'user',
    content: [{ type: 'text', text: text.toWellFormed() }],
    source: noticeSource(agent, shownSummary(summary)),
  }
}

/** Puts a message into the conversation now, without starting a turn. */
export function appendMessage(agent: Agent, message: UserMessage): void {
  agent.session.append('user/message', message, { surfaceOp: 'append' })
}

export const textOfMessage = (message: Pick<Message, 'content'>): string =>
  message.content.map((block) => (block.type === 'text' ? block.text : '')).join('')
