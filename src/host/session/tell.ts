/** Carries a session's notices to the model, the user and other plugins. */
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Triggered } from '../../api.ts'
import { reasonOf } from '../../core/problem.ts'
import { type Notice, repeatedDenial, wordsFor } from '../../core/render/notices.ts'
import type { Utterance } from '../../core/session/given.ts'
import { warn } from '../log.ts'
import type { Shared } from '../shared.ts'
import { isOurs, textOfMessage } from './messages.ts'
import type { AgentState } from './sessions.ts'

/** A program may make a denied call in a loop, so past this many messages a repeat gets no card. */
const MAX_WAITING = 10

/** What other plugins are told. */
const ACTION_OF: Partial<Record<Notice['outcome'], Triggered['action']>> = {
  interrupt: 'interrupt',
  deny: 'deny',
  rejected: 'deny',
  'nobody-to-ask': 'deny',
  hold: 'deny',
  'hold-staged': 'deny',
  remind: 'remind',
  owe: 'remind',
  'send-back': 'remind',
  'left-undone': 'remind',
  fail: 'remind',
}

/** Tells the user's terminal and other plugins, and gives the message for the model. */
export function announce(
  { root, config }: Shared,
  agent: Agent,
  notice: Notice,
): { text?: string; summary: string } {
  const [words, action, told] = [
    wordsFor(notice, config.maxBytes),
    ACTION_OF[notice.outcome],
    new Set<string>(),
  ]
  if (words.log) warn(words.log)
  if (!action || !('violations' in notice)) return words
  for (const { rule, source, tool, file, quote } of notice.violations) {
    if (told.size === told.add(`${rule.path}\0${source}\0${file}`).size) continue
    const event = { agent, rule: rule.name, action, source, tool, path: file, text: quote }
    // Unlike `emit`, this keeps a listener's failure from reaching us or the other listeners.
    root.parallel('agent-rules/triggered', event).catch((error: unknown) => {
      const cause: unknown = error instanceof AggregateError ? error.errors[0] : error
      warn(`a listener of agent-rules/triggered failed: ${reasonOf(cause)}`)
    })
  }
  return words
}

/** Announces each notice, and queues its message for the model's next request. */
export function tell(shared: Shared, agent: Agent, notices: Notice[]): void {
  const { outbox, guard } = shared.sessions.of(agent)
  for (const notice of notices) {
    const { text: whole, summary } = announce(shared, agent, notice)
    const hasRoom = outbox.waiting.length < MAX_WAITING
    const text = whole ?? (hasRoom ? repeatedDenial(notice, shared.config.maxBytes) : undefined)
    if (text !== undefined) outbox.post({ text, summary })
  }
  // A reminder that hangs on a model's answer is sent when that answer comes.
  void shared.contained("send a model's verdict", async () => {
    const late = (await guard?.session.lateNotices()) ?? []
    if (late.length > 0) tell(shared, agent, late)
  })
}

/** The model's context, from which the session learns what it has been shown. */
export const utterancesOf = ({ agent, earlierMessages }: AgentState): Utterance[] =>
  agent.session.deriveMessages().flatMap((message): Utterance[] => {
    if (message.role === 'assistant') return [{ by: 'model' }]
    if ('compactionId' in message.source)
      return [{ by: 'compaction', id: String(message.source.compactionId) }]
    return isOurs(message)
      ? [{ by: 'us', text: textOfMessage(message), inThisTurn: !earlierMessages.has(message.id) }]
      : []
  })
