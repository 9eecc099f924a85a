/** Which rules the model has been shown, and how long ago. Repeat modes and path rules depend on that. */
import { readFrames } from '../../read-frames.ts'
import type { Given } from '../judge/decide.ts'
import { frameKey, keyOfFrame, type Reason, versionOfRule } from '../render/frames.ts'
import { waitingKey } from '../render/notices.ts'
import type { Rule } from '../rules/rule.ts'
import { newTurn, type State } from './state.ts'

/** A message in the model's context, as far as repeats depend on it. */
export type Utterance =
  | { by: 'model' }
  | { by: 'us'; text: string; inThisTurn: boolean }
  /** The summary that stands for the older messages. */
  | { by: 'compaction'; id: string }

export function givenIn(conversation: readonly Utterance[]): State['given'] {
  const given: State['given'] = {}
  let repliesSince = 0
  for (const utterance of conversation.toReversed()) {
    if (utterance.by === 'model') repliesSince++
    else if (utterance.by === 'us')
      for (const frame of readFrames(utterance.text).filter(({ reason, rule }) => reason && rule))
        given[keyOfFrame(frame)] ??= {
          inThisTurn: utterance.inThisTurn,
          repliesSince,
          version: frame.version,
        }
  }
  return given
}

/** A rule that has been edited since the model last saw it counts as never given. */
export function whenGiven({ given }: Pick<State, 'given'>, reason: Reason, rule: Rule): Given | undefined {
  const last = given[frameKey(reason, rule)]
  return last?.version === undefined || last.version === versionOfRule(rule) ? last : undefined
}

export const isWaiting = ({ waiting }: State, reason: Reason, rule: Rule): boolean =>
  waiting.includes(waitingKey(reason, rule))

function markWaitingAsGiven({ waiting, given }: State, when: Given): void {
  for (const [key = '', version] of waiting.splice(0).map((entry) => entry.split('\n')))
    given[key] = { ...when, version }
}

/**
 * Counts the latest reads as seen, and forgets all reads after a compaction. A driver that knows only that a
 * compaction happened passes an empty conversation.
 */
function markReadsAsSeen({ reads }: State, conversation?: readonly Utterance[]): void {
  reads.seen = [...new Set([...reads.seen, ...reads.coming.splice(0)])]
  if (!conversation) return
  const compaction = conversation.findLast((utterance) => utterance.by === 'compaction')?.id
  if (conversation.length === 0 || compaction !== reads.compaction)
    Object.assign(reads, { seen: [], compaction })
}

/**
 * Marks all that was sent as seen. That waits for a new reply, so that a program cannot get past a denial by trying
 * again before the model has read the denial.
 */
export function beginReply(state: State, conversation?: readonly Utterance[]): void {
  for (const given of Object.values(state.given)) given.repliesSince++
  markWaitingAsGiven(state, { inThisTurn: true, repliesSince: 0 })
  markReadsAsSeen(state, conversation)
  state.replies++
  if (conversation) state.given = givenIn(conversation)
  for (const stop of Object.keys(state.turn.stops)) state.turn.stops[stop] = true
}

export function beginTurn(state: State): void {
  markWaitingAsGiven(state, { inThisTurn: false, repliesSince: -1 })
  for (const given of Object.values(state.given)) given.inThisTurn = false
  markReadsAsSeen(state)
  state.turn = newTurn()
}
