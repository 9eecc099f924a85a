/** Gives `decide` what it needs to know of a session, keeps the turn's counts, and makes notices of decisions. */
import type { Response } from '../../contract.ts'
import { inEnglish } from '../../messages/index.ts'
import { decide, type Decision, type History, type Moment, nextTryPasses } from '../judge/decide.ts'
import { byRule, problemOf } from '../judge/finding.ts'
import { isStrictAction } from '../judge/policy.ts'
import { type Violation, wordsOfFailure } from '../judge/redact.ts'
import type { Problem } from '../problem.ts'
import type { Enforcement, Notice } from '../render/notices.ts'
import { placeOf } from '../render/violations.ts'
import type { Context } from './context.ts'
import { isWaiting, whenGiven } from './given.ts'
import { addNew, type State } from './state.ts'

const MAX_INTERRUPTS = 10
export const MAX_DENIALS = 10

export function decideOn({ state, defaults }: Context, violations: Violation[], moment: Moment): Decision {
  const { stops, interrupts } = state.turn
  const history: History = {
    given: (rule) => whenGiven(state, 'rule_violation', rule),
    wasStoppedOn: ({ path }, file) => stops[`${path}\0${file}`] ?? false,
    mayInterrupt: ({ path }) =>
      interrupts.length < MAX_INTERRUPTS &&
      interrupts.filter((paths) => paths.includes(path)).length < defaults.maxInterrupts,
  }
  return decide(violations, moment, history, defaults)
}

function noteStops({ state }: Context, violations: Violation[]): void {
  for (const { rule, file } of violations) state.turn.stops[`${rule.path}\0${file}`] ??= false
}

export function interrupt(context: Context, violations: Violation[], keptReply?: string): Notice {
  context.state.turn.interrupts.push(violations.map(({ rule }) => rule.path))
  noteStops(context, violations)
  return { outcome: 'interrupt', violations, keptReply }
}

/** All denials in one reply count once, since the model has had no chance to learn in between. */
export function countDenial({ turn: { denied }, replies }: State, rule: string): void {
  addNew(denied.calls, String(replies))
  addNew(denied.rules, rule)
}

/**
 * Denies a call, and gives the cause. A program that made the call can swallow the cause, so each rule is also sent
 * as a notice.
 */
export function deny(
  context: Context,
  outcome: Response,
  violations: Violation[],
  held?: Pick<Enforcement, 'isPush' | 'source'>,
): Notice {
  const { state, defaults } = context
  for (const { rule } of violations.filter((violation) => !nextTryPasses(violation, defaults))) {
    countDenial(state, rule.name)
  }
  noteStops(context, violations)
  for (const [rule, own] of byRule(violations))
    context.tell({ outcome, violations: own, ...held, isRepeat: isWaiting(state, 'rule_violation', rule) })
  return { outcome, violations, ...held }
}

/** Sends the reminders and let-through notices about an output that is not stopped. */
export function letPass(context: Context, decision: Decision): void {
  for (const [rule, violations] of byRule(decision.remind))
    if (!isWaiting(context.state, 'rule_violation', rule)) context.tell({ outcome: 'remind', violations })
  for (const violation of decision['let-through']) {
    const isRepeat = !context.isNews('let-through', violation.rule.path, violation.file)
    context.tell({ outcome: 'let-through', violations: [violation], isRepeat })
  }
}

export function reportUnjudged(context: Context, violations: Violation[]): void {
  const { state, rules, agent, book } = context
  for (const violation of violations) {
    const { rule, condition, failure = '', hung = false } = violation
    const problem = problemOf(rule, condition.line, wordsOfFailure(violation) ?? '')
    const isSame = ({ severity, path, line }: Problem) =>
      severity === 'error' && path === problem.path && line === problem.line
    // A condition that can judge no text at all was reported when the rules loaded.
    if (rules.forAgent(agent).problems.some(isSame)) continue
    if (!state.problems.some(isSame)) state.problems.push(problem)
    // Waiting for a hung condition would stall every step, so the condition is skipped unless its rule blocks or
    // asks.
    const isSetAside = hung && !isStrictAction(context.actionOf(rule))
    if (isSetAside) addNew(state.setAside, `${rule.path}:${condition.line}`)
    const where = placeOf(violation)
    // A model that cannot be asked would fail in the same way on every output.
    if (
      context.isNews(
        'unjudged',
        rule.path,
        String(condition.line),
        book.asking.has(rule) ? failure : inEnglish(where),
      )
    )
      context.tell({ outcome: 'note', topic: 'unjudged', rule: rule.name, problem, where, isSetAside })
  }
}
