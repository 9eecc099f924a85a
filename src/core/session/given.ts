/** Which rules the model has been shown, and how long ago. Repeat modes and path rules depend on that. */
import type { Given } from '../judge/decide.ts'
import { frameKey, framesIn, type Reason } from '../render/frames.ts'
import type { Rule } from '../rules/rule.ts'
import { newTurn, type State } from './state.ts'

/** A message in the model's context, as far as repeats depend on it. */
export type Utterance = { by: 'model' } | { by: 'us'; text: string; inThisTurn: boolean }

export function givenIn(conversation: readonly Utterance[]): State['given'] {
  const given: State['given'] = {}
  let repliesSince = 0
  for (const utterance of conversation.toReversed()) {
    if (utterance.by === 'model') repliesSince++
    else
      for (const key of framesIn(utterance.text))
        given[key] ??= { inThisTurn: utterance.inThisTurn, repliesSince }
  }
  return given
}

export const whenGiven = ({ given }: Pick<State, 'given'>, reason: Reason, rule: Rule): Given | undefined =>
  given[frameKey(reason, rule)]

export const isWaiting = ({ waiting }: State, reason: Reason, rule: Rule): boolean =>
  waiting.includes(frameKey(reason, rule))

/** Only now has the model seen what it was sent. A program must not get past a denial just by trying again. */
export function beginReply(state: State, conversation?: readonly Utterance[]): void {
  for (const given of Object.values(state.given)) given.repliesSince++
  for (const key of state.waiting.splice(0)) state.given[key] = { inThisTurn: true, repliesSince: 0 }
  if (conversation) state.given = givenIn(conversation)
  for (const stop of Object.keys(state.turn.stops)) state.turn.stops[stop] = true
}

export function beginTurn(state: State): void {
  for (const key of state.waiting.splice(0)) state.given[key] = { inThisTurn: false, repliesSince: -1 }
  for (const given of Object.values(state.given)) given.inThisTurn = false
  state.turn = newTurn()
}
