/** What to do about violations. It is pure: all that it knows of the session comes in as `History`. */
import type { StreamRule } from '../rules/rule.ts'
import type { Given } from './ledger.ts'
import { type Defaults, interrupts, isHardBlock, repeatModeOf } from './policy.ts'
import type { Violation } from './redact.ts'

/** A reply can still be cut off. Once it stands, each of its calls is judged again just before it runs. */
export type Moment = 'in-reply' | 'before-call'

/** `let-through`: the rule would have stopped this, but is used up. */
export type Outcome = 'interrupt' | 'deny' | 'remind' | 'let-through'

export interface History {
  /** When the model was last shown this rule for a violation. */
  given(rule: StreamRule): Given | undefined
  /** Whether this turn's caps allow the rule another interrupt. */
  mayInterrupt(rule: StreamRule): boolean
}

/** `unjudged` is what the user must be told could not be judged. A violation may be in none of the lists. */
export type Decision = Record<Outcome | 'unjudged', Violation[]>

function isUsedUp(violation: Violation, history: History, defaults: Defaults): boolean {
  const given = history.given(violation.rule)
  if (!given) return false
  switch (repeatModeOf(violation, defaults)) {
    case 'once':
      return true
    case 'per-turn':
      return given.inThisTurn
    case 'after-gap':
      return given.repliesSince < (violation.rule.stream.repeatGap ?? defaults.repeatGap)
    case 'always':
      return false
  }
}

function outcomeOf(
  violation: Violation,
  moment: Moment,
  history: History,
  defaults: Defaults,
): Outcome | undefined {
  const { rule, source, failure } = violation
  if (failure !== undefined)
    return moment === 'before-call' && isHardBlock(rule, source, defaults) ? 'deny' : undefined
  const stops = interrupts(rule, source, defaults)
  const usedUp = isUsedUp(violation, history, defaults)
  if (moment === 'in-reply' && stops && !usedUp && history.mayInterrupt(rule)) return 'interrupt'
  // The call will be judged again, and may not even get that far.
  if (moment === 'in-reply' && source === 'tool') return undefined
  if (usedUp) return stops ? 'let-through' : undefined
  return stops && moment === 'before-call' ? 'deny' : 'remind'
}

export function decide(
  violations: readonly Violation[],
  moment: Moment,
  history: History,
  defaults: Defaults,
): Decision {
  const outcomes = violations.map((violation) => outcomeOf(violation, moment, history, defaults))
  // What is cut off or denied never happened, so nothing milder is said about it.
  const stop = outcomes.find((outcome) => outcome === 'interrupt' || outcome === 'deny')
  const those = (outcome: Outcome) =>
    stop && stop !== outcome ? [] : violations.filter((_, index) => outcomes[index] === outcome)
  return {
    interrupt: those('interrupt'),
    deny: those('deny'),
    remind: those('remind'),
    'let-through': those('let-through'),
    unjudged: violations.filter(
      ({ failure, source, hung }) =>
        failure !== undefined && (hung || source !== 'tool' || moment === 'before-call'),
    ),
  }
}
