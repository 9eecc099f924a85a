import { frameKey, framesIn, type Reason } from '../render/frames.ts'
import type { Rule } from '../rules/rule.ts'

/** A conversation, as far as repeats depend on it. */
export type Utterance = { by: 'user' | 'model' } | { by: 'us'; text: string }

export interface Since {
  userMessages: number
  replies: number
}

/** Which rules the model has been given, and how long ago. It is read from our own messages and stored nowhere. */
export class Ledger {
  private readonly given = new Map<string, Since>()
  private readonly counts = new Map<string, number>()
  private readonly now: Since = { userMessages: 0, replies: 0 }

  constructor(conversation: Iterable<Utterance>) {
    for (const utterance of conversation) {
      if (utterance.by === 'us') for (const key of framesIn(utterance.text)) this.record(key)
      else this.now[utterance.by === 'user' ? 'userMessages' : 'replies']++
    }
  }

  count(reason: Reason, rule: Rule): number {
    return this.counts.get(frameKey(reason, rule)) ?? 0
  }

  private record(key: string): void {
    this.given.set(key, { ...this.now })
    this.counts.set(key, (this.counts.get(key) ?? 0) + 1)
  }

  since(reason: Reason, rule: Rule): Since | undefined {
    const then = this.given.get(frameKey(reason, rule))
    return (
      then && {
        userMessages: this.now.userMessages - then.userMessages,
        replies: this.now.replies - then.replies,
      }
    )
  }
}
