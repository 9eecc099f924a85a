import { kindOf } from '../conditions/index.ts'
import { isMatch } from '../conditions/kind.ts'
import type { Event, Span } from '../events/event.ts'
import {
  addedExceptions,
  type Exception,
  exceptionsIn,
  keyOfException,
  lineAround,
  mayHaveException,
} from '../events/exceptions.ts'
import { visibleStart } from '../excerpt.ts'
import { type Finding, type Hit, matchedText } from './finding.ts'

/** The line on which a match starts, white space aside. */
export const lineOfHit = (hit: Hit): Span | undefined =>
  hit.span && lineAround(hit.within ?? hit.event.text ?? '', visibleStart(hit.span.start, matchedText(hit)))

/** The matches that a comment in the file excuses, each with its comment. */
export function excusedAmong(event: Event, findings: Finding[]): Map<Finding, Exception> {
  const excused = new Map<Finding, Exception>()
  const { text = '', exceptions: policy, type } = event
  if (!policy || type !== 'change' || findings.length === 0 || !mayHaveException(text)) return excused
  const added = new Set(addedExceptions(event).map(keyOfException))
  const hits = findings
    .filter(isMatch)
    .filter(({ condition, within }) => !kindOf(condition).isAboutPaths && within === undefined)
  // The rule's name or the reason may match too.
  const isBeforeComment = (hit: Hit) =>
    !mayHaveException(text.slice(lineOfHit(hit)?.start, hit.span?.end ?? 0))
  const matchedLines = new Set(
    hits.filter(isBeforeComment).map((hit) => `${hit.rule.path} ${lineOfHit(hit)?.start}`),
  )

  /** A comment on a line with a match excuses only that line. A hit with no place, as of `require`, takes one anywhere. */
  function placesFor(hit: Hit): string {
    const own = lineOfHit(hit)
    if (!own) return text
    const above = own.start > 0 ? lineAround(text, own.start - 1) : own
    return text.slice(matchedLines.has(`${hit.rule.path} ${above.start}`) ? own.start : above.start, own.end)
  }

  for (const hit of hits) {
    const exception = exceptionsIn(placesFor(hit)).find(
      (one) => one.name === hit.rule.name && policy.counts(hit.rule, one, added.has(keyOfException(one))),
    )
    if (!exception) continue
    excused.set(hit, exception)
    policy.onExcused?.(hit.rule)
  }
  return excused
}

/** The matches that were excused before a change, less those whose comment the change removes. */
export function stillExcused(excused: Map<Finding, Exception>, before: string, after: string): Finding[] {
  const removed = new Set(addedExceptions({ text: before, before: after }).map(keyOfException))
  return [...excused].flatMap(([hit, exception]) => (removed.has(keyOfException(exception)) ? [] : hit))
}
