import { frameKey, framesIn, type Reason } from '../render/frames.ts'
import type { Rule } from '../rules/rule.ts'

/** A conversation, as far as repeats depend on it. */
export type Utterance = { by: 'model' } | { by: 'us'; text: string; inThisTurn: boolean }

/** When the model was last given a rule. */
export interface Given {
  inThisTurn: boolean
  repliesSince: number
}

/** Which rules the model has been given, and how long ago. It is read from our own messages and stored nowhere. */
export class Ledger {
  private readonly frames = new Map<string, { count: number; inThisTurn: boolean; afterReplies: number }>()
  private replies = 0

  constructor(conversation: Iterable<Utterance>) {
    for (const utterance of conversation) {
      if (utterance.by === 'model') this.replies++
      else for (const key of framesIn(utterance.text)) this.record(key, utterance.inThisTurn)
    }
  }

  count(reason: Reason, rule: Rule): number {
    return this.frames.get(frameKey(reason, rule))?.count ?? 0
  }

  given(reason: Reason, rule: Rule): Given | undefined {
    const last = this.frames.get(frameKey(reason, rule))
    return last && { inThisTurn: last.inThisTurn, repliesSince: this.replies - last.afterReplies }
  }

  private record(key: string, inThisTurn: boolean): void {
    this.frames.set(key, {
      count: (this.frames.get(key)?.count ?? 0) + 1,
      inThisTurn,
      afterReplies: this.replies,
    })
  }
}
