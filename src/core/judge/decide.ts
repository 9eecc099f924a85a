/** What to do about violations. It is pure: all that it knows of the session comes in as `History`. */
import type { EnforcedRule } from '../rules/rule.ts'
import { actionOf, type Defaults, repeatModeOf, stops } from './policy.ts'
import type { Violation } from './redact.ts'

/** A reply can still be cut off. Each of its calls is judged again just before it runs, and by what it changed. */
export type Moment = 'in-reply' | 'before-call' | 'after-call'

/** `owe`: it has happened, and has to be put right. `let-through`: the rule would have stopped this, but is used up. */
export type Outcome = 'interrupt' | 'deny' | 'ask' | 'owe' | 'remind' | 'let-through'

/** When the model was last shown a rule. */
export interface Given {
  inThisTurn: boolean
  repliesSince: number
  /** The version of the rule that was shown. Absent if an earlier release showed it. */
  version?: string
}

export interface History {
  /** When the model was last shown this rule for a violation. */
  given(rule: EnforcedRule): Given | undefined
  /** Whether the model has seen this rule stop it on this file in this turn. */
  wasStoppedOn(rule: EnforcedRule, file: string | undefined): boolean
  /** Whether this turn's caps allow the rule another interrupt. */
  mayInterrupt(rule: EnforcedRule): boolean
}

/** `unjudged` is what the user must be told could not be judged. A violation may be in none of the lists. */
export type Decision = Record<Outcome | 'unjudged', Violation[]>

function isUsedUp(violation: Violation, history: Omit<History, 'mayInterrupt'>, defaults: Defaults): boolean {
  const { rule, file } = violation
  const given = history.given(rule)
  if (!given) return false
  switch (repeatModeOf(violation, defaults)) {
    case 'once':
      return true
    case 'per-turn':
      return given.inThisTurn
    case 'per-file':
      return given.inThisTurn && history.wasStoppedOn(rule, file)
    case 'after-gap':
      return given.repliesSince < (rule.stream.repeatGap ?? defaults.repeatGap)
    case 'always':
      return false
  }
}

/** Whether the same call would run if the model, having read the denial, made it again. */
export function nextTryPasses(violation: Violation, defaults: Defaults): boolean {
  const justSeen = { given: () => ({ inThisTurn: true, repliesSince: 0 }), wasStoppedOn: () => true }
  return isUsedUp(violation, justSeen, defaults)
}

function outcomeOf(
  violation: Violation,
  moment: Moment,
  history: History,
  defaults: Defaults,
): Outcome | undefined {
  const { rule, source, failure } = violation
  const action = actionOf(rule, source, defaults)
  // These two let nothing by unseen, so a call that could not be judged counts as a match.
  if (moment === 'before-call' && action === 'block') return 'deny'
  if (moment === 'before-call' && action === 'ask') return 'ask'
  if (failure !== undefined) return undefined
  const usedUp = isUsedUp(violation, history, defaults)
  // A rule that is used up for a file lets the retry run, but a match that is found only on disk is still owed.
  const isOwed = action !== 'remind' && (!usedUp || repeatModeOf(violation, defaults) === 'per-file')
  if (moment === 'after-call' && isOwed) return 'owe'
  if (moment === 'in-reply' && stops(action) && !usedUp && history.mayInterrupt(rule)) return 'interrupt'
  // The call will be judged again, and may not even get that far.
  if (moment === 'in-reply' && source === 'tool') return undefined
  if (usedUp) return stops(action) ? 'let-through' : undefined
  return stops(action) && moment === 'before-call' ? 'deny' : 'remind'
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
    ask: those('ask'),
    owe: those('owe'),
    remind: those('remind'),
    'let-through': those('let-through'),
    unjudged: violations.filter(
      ({ failure, source, hung }) =>
        failure !== undefined && (hung || source !== 'tool' || moment !== 'in-reply'),
    ),
  }
}

/** `left-undone` and `fail` both tell the user what is not met. */
export type Ending = 'send-back' | 'left-undone' | 'fail'

/** What to do about a rule that is owed something when the model wants to finish. */
export function decideEnding(
  rule: EnforcedRule,
  sentBack: { times: number; hasChangedSince: boolean },
  defaults: Defaults,
): Ending {
  const action = actionOf(rule, 'tool', defaults)
  if (action === 'remind') return 'left-undone'
  const isWorthIt = action === 'block' || sentBack.times === 0 || sentBack.hasChangedSince
  if (isWorthIt && sentBack.times < defaults.maxInterrupts) return 'send-back'
  return action === 'block' ? 'fail' : 'left-undone'
}
