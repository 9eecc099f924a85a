/**
 * Notes which parts of a file, such as its code, each change has left alone. A version's text is not kept, so this is
 * the only time to find out that a formatter's pass or a new comment gives no reason to run the tests again.
 */
import type { Event } from '../events/event.ts'
import { isOnlyFormatted, isSetOffByAlterations, isSetOffByAnyChange, mayAlter } from '../judge/causes.ts'
import { removalsIn } from '../judge/removals.ts'
import type { Part } from '../languages/parts.ts'
import { eventOfChange, type FileChange } from '../work/file-change.ts'
import type { Context } from './context.ts'
import type { FileRecord, Version } from './state.ts'

async function sparedBy(
  { top: { book } }: Context,
  events: Event[],
  path: string,
): Promise<Version['spares']> {
  if (events.every(isOnlyFormatted)) return 'all'
  const rules = [...book.obliging].filter(
    (rule) => isSetOffByAnyChange(rule) && book.globs.cover(rule.globs, path),
  )
  const spared: Part[] = []
  for (const part of new Set(rules.flatMap(({ stream }) => stream.parts ?? [])))
    if (!(await Promise.all(events.map((event) => mayAlter(book, event, [part])))).includes(true))
      spared.push(part)
  return spared.length > 0 ? spared : undefined
}

async function rulesSparedBy({ top: { book } }: Context, event: Event): Promise<Version['sparesRules']> {
  const rules = [...book.obliging].filter(isSetOffByAlterations)
  if (rules.length === 0 || event.effect !== 'modify' || event.text === undefined) return undefined
  const found = await removalsIn(book, event, (rule) => rules.includes(rule))
  return rules.filter((rule) => !found.some((one) => one.rule === rule)).map(({ path }) => path)
}

export async function noteSpared(context: Context, records: Map<FileChange, FileRecord>): Promise<void> {
  if (context.top.book.obliging.size === 0) return
  const { turnStart, lines, forgiven } = context.work
  const lastBoundary = Math.max(turnStart, Number(Object.keys(lines).at(-1) ?? 0), ...Object.values(forgiven))
  for (const [change, { versions }] of records) {
    // Where a recording lacks the file's text, the old and new texts in the edit calls are compared instead.
    const edits = context.world.latestEdits?.filter(({ paths }) => paths[0] === change.path) ?? []
    const events = change.after.text === undefined && edits.length > 0 ? edits : [eventOfChange(change, {})]
    const [version, previous] = [versions.at(-1), versions.at(-2)]
    if (version) version.sparesRules = await rulesSparedBy(context, eventOfChange(change, {}))
    // If the last change altered every part, and no command has run since, the obligations are set off already.
    if (!version || (previous && !previous.spares && previous.time > lastBoundary)) continue
    version.spares = await sparedBy(context, events, change.path)
  }
}
