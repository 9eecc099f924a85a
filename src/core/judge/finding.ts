import { message, type Text } from '../../messages/index.ts'
import type { Failure, Match } from '../conditions/kind.ts'
import type { Event } from '../events/event.ts'
import { type Problem, problemAt } from '../problem.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import { groupBy } from '../groups.ts'

interface About {
  rule: EnforcedRule
  event: Event
  /** Another file that the match may have been copied from, in a form that may be shown. */
  original?: string
  /** For a removal, the match that the file had. Its event holds the old text. */
  gone?: Hit
  /** For a match that may be one end of a removal's move, what `blockOf` gives. */
  block?: string
  /** For a rule with `branch` or `cwd`: what brings the event under the rule. */
  holdsFor?: { what: 'branch' | 'folder'; name: string }
}

/** An event breaks a rule. */
export type Hit = Match & About

/** What the judge says of one rule and one event. It may hold a secret, so only `redact` makes it fit to show. */
export type Finding = Hit | (Failure & About)

/** Leaves out the findings that are no offence after all. */
export type Sift = (findings: Finding[]) => Promise<Finding[]>

export const NO_HITS: readonly Hit[] = []

export const matchedText = ({ event, span, within = event.text ?? '' }: Hit): string =>
  span ? within.slice(span.start, span.end) : ''

export const problemOf = ({ path }: EnforcedRule, line: number, failure: Text): Problem =>
  problemAt('error', path, line, message('conditionUnjudged', failure))

export const byRule = <T extends { rule: EnforcedRule }>(items: readonly T[]): Map<EnforcedRule, T[]> =>
  groupBy(items, ({ rule }) => rule)
