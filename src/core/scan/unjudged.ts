/** What only a session can know of a rule about files, and so no scan judges. */
import { kindOf } from '../conditions/index.ts'
import { changeEvent } from '../events/event.ts'
import { listensTo } from '../judge/scope.ts'
import { allowCommand } from '../limits/allow-command.ts'
import { branch } from '../limits/branch.ts'
import { limitOf } from '../limits/kind.ts'
import type { Problem } from '../problem.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import { triggersOf } from '../rules/stream.ts'
import type { SessionRules } from '../session-rules.ts'
import { printable } from '../text.ts'

const FOR_SESSIONS = ['requireCommand', 'requireRead', 'requireFirst']
/** A model or a plugin answers these. */
const ASKED_IN_SESSIONS = ['question', 'when']

function reasonOf(rule: EnforcedRule, isOnBranch: boolean, isComparison: boolean): string | undefined {
  const kinds = rule.stream.conditions.map(kindOf)
  // A plain scan has no change to judge, and no scan has a command.
  const isRelevant = kinds.some(
    ({ isAboutCommands, isAboutPaths, isAboutRemovals, role }) =>
      !isAboutCommands && (isComparison || !(isAboutPaths || isAboutRemovals || role === 'obliges')),
  )
  if (!isRelevant) return undefined
  if (limitOf(rule, allowCommand)) return allowCommand.key
  if (limitOf(rule, branch) && !isOnBranch) return 'branch, and none is checked out'
  return kinds.find(
    ({ key }) => ASKED_IN_SESSIONS.includes(key) || (isComparison && FOR_SESSIONS.includes(key)),
  )?.key
}

/** A sound `question` or `when` is no problem of a scan's. The line of `unjudgedNote` names its rule. */
export function problemsOfScan({ book, problems }: SessionRules): Problem[] {
  const keyOf = ({ path, line, message }: Problem) => `${path}:${line} ${message}`
  const expected = book.rules.flatMap((rule) => {
    const conditions = rule.stream.conditions.filter((one) => ASKED_IN_SESSIONS.includes(kindOf(one).key))
    return book.obstaclesTo({ ...rule, stream: { ...rule.stream, conditions } }).map(keyOf)
  })
  return problems.filter((problem) => !expected.includes(keyOf(problem)))
}

/** One line that names those of `rules` that the scan cannot hold the files to, if there are any. */
export function unjudgedNote(
  rules: EnforcedRule[],
  isOnBranch: boolean,
  isComparison: boolean,
): string | undefined {
  const named = rules.flatMap((rule) => {
    const reason = reasonOf(rule, isOnBranch, isComparison)
    return reason ? `${rule.name} (${reason})` : []
  })
  return named.length > 0 ? printable(`Not judged by a scan: ${named.join(', ')}.`) : undefined
}

export interface Unshown {
  /** What a commit does not show: a key of the rule's header, or the output that the rule is about. */
  needs: string
  /** The rule's other conditions are judged. */
  isPartlyJudged: boolean
}

const ANY_CHANGE = changeEvent({ paths: [], text: '' })

/** Nothing for a rule that a commit shows all of. */
export function unshownByCommits(rule: EnforcedRule): Unshown | undefined {
  const { conditions, isScanned, scopes } = rule.stream
  const outOfScope = listensTo(rule, ANY_CHANGE)
    ? undefined
    : scopes.some(({ source }) => source === 'tool')
      ? 'tool calls'
      : 'prose'
  const ofTriggers = triggersOf(rule.stream)
    .filter((one) => kindOf(one).role !== 'obliges')
    .map((condition) => {
      const { key, isAboutCommands, isAboutPaths, isOnlyAboutReads } = kindOf(condition)
      if (isOnlyAboutReads?.(condition)) return 'reads'
      return isAboutCommands ? key : isAboutPaths ? undefined : outOfScope
    })
  const keys = conditions.map(kindOf).map(({ key }) => key)
  const ofObligations = conditions
    .map(kindOf)
    .filter(({ role }) => role === 'obliges')
    .map(({ key }) => (FOR_SESSIONS.includes(key) ? key : undefined))
  // One trigger is enough to fire a rule, and so is one obligation.
  const ofAll = (reasons: (string | undefined)[]) => (reasons.every(Boolean) ? reasons[0] : undefined)
  const whole =
    ofAll(ofObligations) ??
    ofAll(ofTriggers) ??
    rule.stream.limits?.find(({ key }) => key === allowCommand.key || key === branch.key)?.key ??
    ASKED_IN_SESSIONS.find((key) => keys.includes(key)) ??
    (isScanned ? undefined : 'scan: false')
  const needs = whole ?? [...ofTriggers, ...ofObligations].find(Boolean)
  return needs === undefined ? undefined : { needs, isPartlyJudged: whole === undefined }
}
