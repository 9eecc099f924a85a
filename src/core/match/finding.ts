import type { Problem } from '../problem.ts'
import type { AstQuery, Condition, StreamRule } from '../rules/rule.ts'
import type { Channel } from './target.ts'

interface Base {
  rule: StreamRule
  condition: Condition<AstQuery>
  channel: Channel
}

/** A condition that holds. For a glob, `text` is the file's path; for `when` alone, it is empty. */
export interface Hit extends Base {
  type: 'regex' | 'ast' | 'glob' | 'when'
  start: number
  end: number
  text: string
}

/** A condition on which there is no verdict. */
export interface Unjudged extends Base {
  type: 'unjudged'
  /** `costly`: the pattern is to blame, and will be again. */
  cause: 'costly' | 'failed'
  reason: string
}

export type Finding = Hit | Unjudged

export const isHit = (finding: Finding): finding is Hit => finding.type !== 'unjudged'

export const NO_FINDINGS: readonly Finding[] = Object.freeze([])

export const conditionText = ({ value }: Condition<AstQuery>): string =>
  typeof value === 'string' ? value : JSON.stringify(value)

export function problemOf({ rule, condition, reason }: Unjudged): Problem {
  return {
    severity: 'error',
    path: rule.path,
    line: condition.line,
    message: `This condition could not be judged: ${reason}`,
  }
}

/** The hits of a new text, less those whose matched string the old text had as often. */
export function newSince(old: Finding[], current: Finding[]): Finding[] {
  const keyOf = (hit: Hit) => `${hit.type} ${conditionText(hit.condition)}\0${hit.text}`
  const allowances = new Map<StreamRule, Map<string, number>>()
  for (const hit of old.filter(isHit)) {
    const counts = allowances.get(hit.rule) ?? new Map<string, number>()
    allowances.set(hit.rule, counts.set(keyOf(hit), (counts.get(keyOf(hit)) ?? 0) + 1))
  }
  const unjudged = old.filter((finding) => !isHit(finding))
  return current.flatMap((finding): Finding[] => {
    if (!isHit(finding)) return [finding]
    const unknown = unjudged.find(
      (other) => other.rule === finding.rule && other.condition.value === finding.condition.value,
    )
    if (unknown) return [unknown]
    const left = allowances.get(finding.rule)?.get(keyOf(finding)) ?? 0
    allowances.get(finding.rule)?.set(keyOf(finding), left - 1)
    return left > 0 ? [] : [finding]
  })
}
