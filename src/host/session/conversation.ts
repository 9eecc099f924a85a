import { Ledger, type Utterance } from '../../core/judge/ledger.ts'
import { isOurs, textOf } from './messages.ts'
import type { SessionState } from './sessions.ts'

/** What the model has been shown. With `duringCalls`, the reply whose calls are running does not count yet. */
export function shownLedger({ agent, turn }: SessionState, duringCalls: boolean): Ledger {
  const messages = agent.session.deriveMessages()
  const end = duringCalls ? messages.findLastIndex(({ role }) => role === 'assistant') : -1
  return new Ledger(
    messages.slice(0, end < 0 ? undefined : end).flatMap((message): Utterance[] => {
      if (message.role === 'assistant') return [{ by: 'model' }]
      const inThisTurn = !turn.earlierMessages.has(message.id)
      return isOurs(message) ? [{ by: 'us', text: textOf(message), inThisTurn }] : []
    }),
  )
}

/** What waits to be shown. */
export const waitingLedger = ({ outbox }: SessionState): Ledger =>
  new Ledger(outbox.waiting.map((message) => ({ by: 'us', text: textOf(message), inThisTurn: true })))
