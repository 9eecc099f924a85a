import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm'
import { clip, printable } from '../core/text.ts'

const PLUGIN = 'dsh-agents-rules'
const MAX_SUMMARY = 120
const FIRST_VERSION_WITH_PLUGIN_KINDS = 4
/** What an earlier plugin of this name left in stored sessions. */
const LEGACY_KIND = 'agents-rules'

/** What we have to say: `text` to the model, and `summary` to the user, on the message's row in the web app. */
export interface Letter {
  text: string
  summary: string
}

/** Every message of ours is made here. Half a character in one would be sent with every later request. */
export function notice(agent: Agent, text: string, summary: string): UserMessage {
  const author =
    agent.session.header.version >= FIRST_VERSION_WITH_PLUGIN_KINDS
      ? { kind: `plugin:${PLUGIN}` }
      : { kind: 'plugin', plugin: PLUGIN }
  return {
    id: randomUUID() as UserMessage['id'],
    role: 'user',
    content: [{ type: 'text', text: text.toWellFormed() }],
    source: {
      ...author,
      form: 'notice',
      summary: clip(printable(summary), MAX_SUMMARY),
    } as UserMessage['source'],
  }
}

/** Puts a message into the conversation now, without starting a turn. */
export function appendMessage(agent: Agent, message: UserMessage): void {
  agent.session.append('user/message', message, { surfaceOp: 'append' })
}

export function isOurs({ source }: Message): boolean {
  const kind: string = source.kind
  return source.kind === 'plugin'
    ? source.plugin === PLUGIN
    : kind === `plugin:${PLUGIN}` || kind === LEGACY_KIND
}

export const textOf = (message: Pick<Message, 'content'>): string =>
  message.content.map((block) => (block.type === 'text' ? block.text : '')).join('')
