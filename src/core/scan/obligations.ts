import { join } from 'node:path'
import { kindOf } from '../conditions/index.ts'
import { type Event, finishEvent } from '../events/event.ts'
import { type Deed, deedAt } from '../events/past.ts'
import { judge, type Wants } from '../judge/judge.ts'
import { isOnlyFormatted, isSetOffByAnyChange } from '../judge/causes.ts'
import { redact, type Violation } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { allChangedFiles, type Changes, isTarget } from './changes.ts'

/**
 * What git's changes leave owing, each under the first file among the targets that set it off. A change anywhere
 * in the project can settle it. No command is known to have run, so `requireCommand` is not judged, and neither is `requireRead`.
 */
export async function owedByChanges(
  book: Rulebook,
  changes: Changes,
  branchesOf: Event['branchesOf'],
  wants?: Wants,
): Promise<Map<string, Violation[]>> {
  const byFile = new Map<string, Violation[]>()
  const obliging = [...book.obliging].filter((rule) =>
    rule.stream.conditions.some((condition) => wants?.(rule, condition) !== false),
  )
  if (obliging.length === 0) return byFile
  // A large change would not fit in memory with all of its texts.
  const needsText = obliging.some(
    (rule) =>
      rule.stream.parts ||
      !isSetOffByAnyChange(rule) ||
      rule.stream.conditions.some((one) => kindOf(one).needsTexts?.(one)),
  )
  const deeds: Deed[] = []
  for await (const { path, event } of allChangedFiles(changes)) {
    if (changes.reader.isRuleFile(path) || isOnlyFormatted(event)) continue
    if (needsText) for (const text of [event.text, event.before]) changes.onHeld?.(text)
    deeds.push(deedAt(needsText ? event : { ...event, text: undefined, before: undefined }))
  }

  for (const finding of await judge(
    book,
    { ...finishEvent(async () => [{ deeds, now: 1 }]), branchesOf },
    wants,
  )) {
    const events =
      'owing' in finding ? (finding.owing?.causes ?? []).map(({ event }) => event) : [finding.event]
    const path = events
      .map(({ paths }) => join(book.root, paths[0] ?? ''))
      .find((file) => isTarget(changes, file))
    if (path !== undefined)
      byFile.set(path, [...(byFile.get(path) ?? []), ...(await redact(book, [finding]))])
  }
  return byFile
}
