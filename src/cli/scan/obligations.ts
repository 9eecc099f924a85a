import { join } from 'node:path'
import { kindOf } from '../../core/conditions/index.ts'
import { contains } from '../../core/discovery/places.ts'
import { type Event, finishEvent } from '../../core/events/event.ts'
import { type Deed, deedAt } from '../../core/events/past.ts'
import { judge, type Wants } from '../../core/judge/judge.ts'
import { isOnlyFormatted, isSetOffByAnyChange } from '../../core/judge/causes.ts'
import { redact, type Violation } from '../../core/judge/redact.ts'
import type { Rulebook } from '../../core/judge/rulebook.ts'
import { changedFiles, type Comparison } from './changes.ts'
import type { Reader } from './reader.ts'

/**
 * What git's changes leave owing, each under the first file among the targets that set it off. A change anywhere
 * in the project can settle it. No command is known to have run, so `requireCommand` is not judged, and neither is `requireRead`.
 */
export async function owedByChanges(
  book: Rulebook,
  targets: string[],
  comparison: Comparison,
  reader: Reader,
  branchesOf: Event['branchesOf'],
  wants?: Wants,
): Promise<Map<string, Violation[]>> {
  const byFile = new Map<string, Violation[]>()
  if (book.obliging.size === 0) return byFile
  // A large change would not fit in memory with all of its texts.
  const needsText = [...book.obliging].some(
    (rule) =>
      rule.stream.parts ||
      !isSetOffByAnyChange(rule) ||
      rule.stream.conditions.some((one) => kindOf(one).needsTexts?.(one)),
  )
  const deeds: Deed[] = []
  for await (const { path, event } of await changedFiles([book.root], comparison, reader))
    if (!reader.isRuleFile(path) && !isOnlyFormatted(event))
      deeds.push(deedAt(needsText ? event : { ...event, text: undefined, before: undefined }))

  for (const finding of await judge(
    book,
    { ...finishEvent(async () => [{ deeds, now: 1 }]), branchesOf },
    wants,
  )) {
    const events =
      'owing' in finding ? (finding.owing?.causes ?? []).map(({ event }) => event) : [finding.event]
    const path = events
      .map(({ paths }) => join(book.root, paths[0] ?? ''))
      .find((file) => targets.some((target) => contains(target, file)))
    if (path !== undefined)
      byFile.set(path, [...(byFile.get(path) ?? []), ...(await redact(book, [finding]))])
  }
  return byFile
}
