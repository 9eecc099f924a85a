import type { ReportPart, Status } from '../../contract.ts'
import { message, type Text } from '../../messages/index.ts'
import { groupBy } from '../groups.ts'
import type { Violation } from '../judge/redact.ts'
import type { Problem } from '../problem.ts'
import { describeViolation } from '../render/violations.ts'
import { isUsersOwn, type Rule } from '../rules/rule.ts'
import { whenGiven } from '../session/given.ts'
import type { State } from '../session/state.ts'
import { brokenRules, type SessionRules } from '../session-rules.ts'
import { changeParts, type RuleFileChanges, errorsIn } from './changes.ts'
import { budgetPart, listParts, problemParts } from './list.ts'
import { heading, paragraph } from './parts.ts'

const MAX_UNDONE = 10
const MAX_PROBLEMS = 200

/** What is known of one session. */
export interface Standing {
  rules: SessionRules
  hasBegun: boolean
  given: State['given']
  /** By a rule's path: how often it has fired, as `stats` counts. */
  fired: ReadonlyMap<string, number>
  lateProblems?: Problem[]
  owed?: Violation[]
  changes?: RuleFileChanges
  questions?: { requests: number; inputTokens: number; outputTokens: number }
}

const timesFired = ({ fired }: Standing, rule: Rule): number => fired.get(rule.path) ?? 0

/** What a rule has done in the session. */
export function stateOf(standing: Standing, rule: Rule): Text | undefined {
  const [times, { rules }] = [timesFired(standing, rule), standing]
  if (times > 0) return message('state.fired', times)
  if (rules.block.dropped.includes(rule)) return message('state.overBudget')
  return (
    (whenGiven(standing, 'path_match', rule) ?? whenGiven(standing, 'user_request', rule)) &&
    message('state.given')
  )
}

/** Groups what is owed by the rule's name, as that is what `/rules forgive` takes. */
const owedByRule = (owed: Violation[]): Status['owed'] =>
  [...groupBy(owed, ({ rule }) => rule.name)].map(([rule, own]) => ({
    rule,
    undone: [
      ...own.slice(0, MAX_UNDONE).map((one) => describeViolation(one)),
      ...(own.length > MAX_UNDONE ? [message('andMore', own.length - MAX_UNDONE)] : []),
    ],
  }))

export function statusOf(standing: Standing): Status {
  const { rules, hasBegun, lateProblems = [], changes, questions } = standing
  const [broken, problems] = [brokenRules(rules), [...rules.problems, ...lateProblems]]
  const fired = rules.rules.filter((rule) => timesFired(standing, rule) > 0)
  const quiet = new Set(
    rules.rules.filter((rule) => !isUsersOwn(rule) && rule.kind === 'stream' && !fired.includes(rule)),
  )
  const active = rules.rules.filter(
    (rule) => isUsersOwn(rule) && rule.kind !== 'disabled' && !broken.has(rule),
  ).length
  const owed = owedByRule(standing.owed ?? [])
  const times = fired.reduce((sum, rule) => sum + timesFired(standing, rule), 0)
  const errors = changes ? errorsIn(changes) : 0
  const clauses = [
    message(hasBegun ? 'status.active' : 'status.willLoad', active),
    broken.size > 0 && message('status.broken', broken.size),
    hasBegun && message('state.fired', times),
    owed.length > 0 && message('status.owed', owed.length),
    (problems.length > 0 || !changes?.problems.length) && message('problemCount', problems.length),
    changes && message('changes.count', changes.files),
    errors > 0 && message('status.errorsOnDisk', errors),
  ].flatMap((clause) => clause || [])
  const shown = rules.rules.filter((rule) => !quiet.has(rule) && rule.disabledBy !== 'default')
  const remarks = [
    shown.length + broken.size === 0 && !changes && message('status.howToAdd'),
    quiet.size > 0 && message('status.watching', quiet.size),
    questions &&
      (rules.book.asking.size > 0 || questions.requests > 0) &&
      message('status.questions', questions.requests, questions.inputTokens, questions.outputTokens),
  ].flatMap((remark) => remark || [])
  return {
    active,
    broken: broken.size,
    problems: problems.length,
    summary: message('sentence', message('clauses', clauses)),
    owed,
    changes: changes && {
      files: changes.files,
      problems: changes.problems.length,
      errors,
      version: changes.version,
      parts: changeParts(changes),
    },
    parts: [
      ...problemParts(problems.slice(0, MAX_PROBLEMS)),
      ...listParts(rules, shown, (rule) => stateOf(standing, rule)),
      ...remarks.map(paragraph),
      budgetPart(rules),
    ],
    advice: fired.map(({ name, body }) => [name, body]),
  }
}

/** The reply of `/rules`. A page without our part shows only its first line until it is clicked. */
export function overviewOf({ summary, owed, changes, parts }: Status): ReportPart[] {
  const columns = [{ title: message('ruleColumn') }, { title: message('status.undone'), isWide: true }]
  const rows = owed.flatMap(({ rule, undone }) => undone.map((one) => [rule, one]))
  return [
    paragraph(summary),
    ...(rows.length > 0
      ? [heading(message('status.owedHeading')), { type: 'table' as const, columns, rows }]
      : []),
    ...(changes ? [heading(message('changes.heading')), ...changes.parts] : []),
    ...parts,
  ]
}
