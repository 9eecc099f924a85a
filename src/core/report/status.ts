import { inEnglish } from '../../messages/index.ts'
import type { Status } from '../../contract.ts'
import { message, type Text } from '../../messages/index.ts'
import { byRule } from '../judge/finding.ts'
import type { Violation } from '../judge/redact.ts'
import type { Problem } from '../problem.ts'
import { describeViolation } from '../render/violations.ts'
import { isUsersOwn, type Rule } from '../rules/rule.ts'
import { whenGiven } from '../session/given.ts'
import type { State } from '../session/state.ts'
import { brokenRules, type SessionRules } from '../session-rules.ts'
import { counted, printable } from '../text.ts'
import { budgetPart, listParts, problemParts } from './list.ts'
import { linesOf } from './parts.ts'
import { PLAIN } from './style.ts'
import { tableLines } from './table.ts'

const MAX_LISTED = 20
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
  /** The rule files that have changed on disk. */
  changes?: string[]
  questions?: { requests: number; inputTokens: number; outputTokens: number }
}

export const atMost = (lines: string[]): string[] =>
  (lines.length > MAX_LISTED
    ? [...lines.slice(0, MAX_LISTED), `and ${lines.length - MAX_LISTED} more`]
    : lines
  ).map((line) => `  ${printable(line)}`)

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

/** A page without our part shows only the text's first line until it is clicked, so that line sums up the rest. */
export function statusOf(standing: Standing): Status {
  const { rules, hasBegun, lateProblems = [], owed = [], changes = [], questions } = standing
  const [broken, problems] = [brokenRules(rules), [...rules.problems, ...lateProblems]]
  const fired = rules.rules.filter((rule) => timesFired(standing, rule) > 0)
  const quiet = new Set(
    rules.rules.filter((rule) => !isUsersOwn(rule) && rule.kind === 'stream' && !fired.includes(rule)),
  )
  const counts = {
    active: rules.rules.filter((rule) => isUsersOwn(rule) && rule.kind !== 'disabled' && !broken.has(rule))
      .length,
    broken: broken.size,
    problems: problems.length,
    owed: byRule(owed).size,
  }
  const headline = [
    `${counted(counts.active, 'rule')} ${hasBegun ? 'active' : 'will load with your first message'}`,
    counts.broken > 0 && `${counts.broken} broken`,
    hasBegun &&
      `fired ${counted(
        fired.reduce((sum, rule) => sum + timesFired(standing, rule), 0),
        'time',
      )}`,
    counts.owed > 0 && `${counts.owed} owed`,
    counted(counts.problems, 'problem'),
    changes.length > 0 && `${counted(changes.length, 'file')} changed on disk`,
  ]
  const owedRows = owed.slice(0, MAX_LISTED).map((one) => [one.rule.name, inEnglish(describeViolation(one))])
  const shown = rules.rules.filter((rule) => !quiet.has(rule) && rule.disabledBy !== 'default')
  const lines = [
    `${headline.filter(Boolean).join(', ')}.`,
    '',
    ...(owed.length > 0 ? ['Owed', ...tableLines(['Rule', 'Left undone'], owedRows, PLAIN), ''] : []),
    ...linesOf(
      [
        ...problemParts(problems.slice(0, MAX_PROBLEMS)),
        ...listParts(rules, shown, (rule) => stateOf(standing, rule)),
      ],
      PLAIN,
    ),
    '',
    ...(changes.length > 0 ? ['Changed on disk; /rules reload brings them in', ...atMost(changes), ''] : []),
    ...(shown.length + broken.size === 0
      ? ['To add rules, use /rules adopt or /omfg, or save a Markdown file in .agents/rules.']
      : []),
    ...(quiet.size > 0
      ? [`${counted(quiet.size, 'built-in rule')} ${quiet.size === 1 ? 'is' : 'are'} watching too.`]
      : []),
    ...(questions && (rules.book.asking.size > 0 || questions.requests > 0)
      ? [
          `Questions have cost ${counted(questions.requests, 'request')}, with ${questions.inputTokens} tokens in and ${questions.outputTokens} out.`,
        ]
      : []),
    ...linesOf([budgetPart(rules)], PLAIN),
  ]
  return { ...counts, text: lines.join('\n'), advice: fired.map(({ name, body }) => [name, body]) }
}
