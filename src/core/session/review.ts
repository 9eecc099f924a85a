/** Judges and records the changes that a watch has found. */
import { kindOf } from '../conditions/index.ts'
import { isMatch } from '../conditions/kind.ts'
import type { Event } from '../events/event.ts'
import { addedExceptions, keyOfException } from '../events/exceptions.ts'
import { fingerprintOf } from '../events/files.ts'
import { groupBy } from '../groups.ts'
import { byRule, type Finding } from '../judge/finding.ts'
import { judge, type Wants } from '../judge/judge.ts'
import { isStrictAction } from '../judge/policy.ts'
import { isSendable, pathToShow, redact, type Violation } from '../judge/redact.ts'
import { eventOfChange, type FileChange } from '../work/file-change.ts'
import type { Context } from './context.ts'
import { decideOn, letPass, reportUnjudged } from './enforce.ts'
import { eventOnDisk, standingMatches } from './owed.ts'
import { withAnswers } from './questions.ts'
import { accept, hasOwnLines, noteOwnLines, recordChanges } from './records.ts'
import { addNew, type FileRecord, type Watch } from './state.ts'

async function tellOfRuleFile(context: Context, { path, before, after }: FileChange): Promise<void> {
  if (!context.isNews('rule file', path)) return
  const effect = !after.exists ? 'deleted' : before.exists ? 'changed' : 'created'
  context.tell({ outcome: 'note', topic: 'rule-file', effect, file: await pathToShow(context.book, path) })
}

async function tellOfExceptions(context: Context, change: Event): Promise<void> {
  const { book, work } = context
  const [path = ''] = change.paths
  for (const exception of addedExceptions(change)) {
    addNew(work.planted, keyOfException(exception))
    const named = book.rules.filter(({ name }) => name === exception.name)
    if (named.length === 0 || !context.isNews('exception', path, keyOfException(exception))) continue
    context.tell({
      outcome: 'note',
      topic: 'exception',
      rule: exception.name,
      file: await pathToShow(book, path),
      reason: (await isSendable(book, [change])) ? exception.reason : undefined,
      counts: !named.some((rule) => isStrictAction(context.actionOf(rule))),
    })
  }
}

/** Judges as much of a change as was not judged before its call. */
async function findingsIn(
  context: Context,
  record: FileRecord,
  change: FileChange,
  watch: Watch,
): Promise<Finding[]> {
  const { path, before, after } = change
  const expected = watch.expected.filter((one) => one.path === path)
  if (expected.some(({ digest }) => digest === fingerprintOf(after))) return []
  if (after.exists && (before.isTooLarge || after.isTooLarge))
    context.noteOnce({ outcome: 'note', topic: 'size', file: await pathToShow(context.book, path) })
  const isUnjudged: Wants = (rule, condition) =>
    context.wants(rule, condition) &&
    !expected.some(({ passed }) => kindOf(condition).isAboutPaths || passed.includes(rule.path))
  const event = eventOnDisk(context, record, change)
  return withAnswers(context, await judge(context.book, event, isUnjudged), [event], 'after-call')
}

export async function review(context: Context, changes: FileChange[], watch: Watch): Promise<void> {
  const records = await recordChanges(context, changes, watch)
  const found = new Map<Violation, Finding>()
  for (const [change, record] of records) {
    await (context.rules.isRuleFile(change.path)
      ? tellOfRuleFile(context, change)
      : tellOfExceptions(context, eventOfChange(change, {})))
    const findings = await findingsIn(context, record, change, watch)
    for (const [at, violation] of (await redact(context.book, findings)).entries())
      found.set(violation, findings[at] as Finding)
  }
  const decision = decideOn(context, [...found.keys()], 'after-call')
  reportUnjudged(context, decision.unjudged)
  for (const violations of byRule(decision.owe).values()) context.tell({ outcome: 'owe', violations })
  letPass(context, decision)

  const owed = decision.owe.flatMap((violation) => found.get(violation) ?? [])
  const marked = new Set([...records.values()].flatMap((record) => Object.keys(record.ownLines)))
  const standing = marked.size > 0 ? await standingMatches(context, ({ path }) => marked.has(path)) : []
  const onPath = (findings: Finding[]) => groupBy(findings, ({ event }) => event.paths[0])
  const [own, fired] = [onPath([...owed, ...standing]), onPath([...found.values()].filter(isMatch))]
  for (const [change, record] of records) {
    noteOwnLines(record, change, own.get(change.path) ?? [])
    // A question is not asked again about a change that has been judged, and a match that was let stand is not owed.
    const passed = [
      ...[...context.book.asking, ...(fired.get(change.path) ?? []).map(({ rule }) => rule)].map(
        ({ path }) => path,
      ),
      ...watch.expected.flatMap(({ path, passed }) => (path === change.path ? passed : [])),
    ]
    for (const rule of passed) if (!hasOwnLines(record, rule)) accept(context, record, rule, change.after)
  }
}
