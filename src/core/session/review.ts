/** Judges and records the changes that a watch has found. */
import { kindOf } from '../conditions/index.ts'
import { isMatch } from '../conditions/kind.ts'
import { changeEvent, type Event, fileOf } from '../events/event.ts'
import { addedExceptions, keyOfException } from '../events/exceptions.ts'
import { type FileState, fingerprintOf, isSameState, isTextLost } from '../events/files.ts'
import { keyOfFile, pathFromRoot } from '../git/worktrees.ts'
import { groupBy, valueAt } from '../groups.ts'
import { byRule, type Finding } from '../judge/finding.ts'
import { fallsInto, gapsIn } from '../judge/grammar-gaps.ts'
import { judge, type Wants } from '../judge/judge.ts'
import { isStrictAction } from '../judge/policy.ts'
import { isSendable, pathToShow, redact, type Violation } from '../judge/redact.ts'
import { isJudgedLate } from '../judge/removals.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import { eventOfChange, type FileChange } from '../work/file-change.ts'
import { noteAllowed } from './allowed.ts'
import { eventOnDisk } from './changes.ts'
import type { Context } from './context.ts'
import { decideOn, letPass, reportUnjudged } from './enforce.ts'
import { standingMatches } from './owed.ts'
import { withAnswers } from './questions.ts'
import { firstOf, hasOwnLines, noteOwnLines, recordChanges } from './records.ts'
import { noteAddedMatches } from './removals.ts'
import { sifter } from './sift.ts'
import { noteSpared } from './spared.ts'
import { addNew, type FileRecord, type Watch } from './state.ts'

async function tellOfRuleFile(context: Context, change: FileChange): Promise<void> {
  const [{ before, after }, path] = [change, pathFromRoot(change)]
  if (!context.isNews('rule file', path)) return
  const effect = !after.exists ? 'deleted' : before.exists ? 'changed' : 'created'
  context.tell({ outcome: 'note', topic: 'rule-file', effect, file: await pathToShow(context.book, path) })
}

async function tellOfExceptions(context: Context, change: Event): Promise<void> {
  const { book, work } = context
  const path = pathFromRoot(fileOf(change))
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

/** A rulebook's gaps never change, so they are worked out once, and not for each changed file. */
const knownGaps = new WeakMap<Rulebook, ReturnType<typeof gapsIn>>()

/** Tells, once in a session, that a rule skips files for want of a grammar. The judge itself reports no such skip. */
async function tellOfSkips(context: Context, event: Event): Promise<void> {
  const { book, work } = context
  const skips = valueAt(knownGaps, book, gapsIn)
    .filter((gap) => gap.isSkipped && event.text !== undefined && fallsInto(book, gap, fileOf(event).path))
    .filter(({ rule, language }) => addNew(work.said, `skips ${language.name} ${rule.path}`))
    .map(({ rule, condition, language }) => ({
      rule,
      condition,
      event,
      failure: book.parser.whyMissing(language),
    }))
  reportUnjudged(context, await redact(book, skips))
}

const expectedOf = ({ expected }: Watch, change: FileChange): Watch['expected'] =>
  expected.filter(({ key }) => key === keyOfFile(change))

/** Judges as much of a change as was not judged before its call. A file that has been put back breaks no rule. */
async function findingsIn(
  context: Context,
  record: FileRecord,
  change: FileChange,
  event: Event,
  expected: Watch['expected'],
): Promise<Finding[]> {
  const { before, after } = change
  const isBackAt = (state: FileState) => isSameState(state, after)
  if (isBackAt(firstOf(record))) return []
  const hasPassed = (rule: EnforcedRule) => expected.some(({ passed }) => passed.includes(rule.path))
  // Only the whole of a call's changes shows whether a match has moved, so a removal is always judged again.
  const isRemoval: Wants = (rule, condition) => !!kindOf(condition).isAboutRemovals && !hasPassed(rule)
  if (expected.some(({ digest }) => digest === fingerprintOf(after)))
    return context.book.removals.length > 0 ? judge(context.book, event, isRemoval) : []
  if (after.exists && (before.isTooLarge || after.isTooLarge))
    context.noteOnce({
      outcome: 'note',
      topic: 'size',
      file: await pathToShow(context.book, pathFromRoot(change)),
    })
  const isOnText = (rule: EnforcedRule) =>
    !context.book.obliging.has(rule) &&
    !rule.stream.conditions.every((condition) => kindOf(condition).isAboutPaths) &&
    !hasPassed(rule) &&
    !context.book.missOf(rule, changeEvent({ paths: event.paths, text: '' }))
  if (
    isTextLost(before) &&
    after.text !== undefined &&
    context.book.fileRules.some(isOnText) &&
    context.isNews('no-baseline', change.path)
  )
    context.tell({
      outcome: 'note',
      topic: 'no-baseline',
      file: await pathToShow(context.book, pathFromRoot(change)),
    })
  const isUnjudged: Wants = (rule, condition) =>
    (context.wants(rule, condition) || isJudgedLate(condition)) &&
    (kindOf(condition).isAboutPaths
      ? expected.length === 0 && !record.baselines.some(isBackAt)
      : !hasPassed(rule))
  return judge(context.book, event, isUnjudged)
}

export async function review(context: Context, changes: FileChange[], watch: Watch): Promise<void> {
  const records = recordChanges(context.work, changes, watch)
  await noteSpared(context, records)
  const files = Array.from(records, ([change, record]) => ({
    change,
    record,
    event: eventOnDisk(context, record, change),
  }))
  const sift = sifter(
    context,
    files.map(({ event }) => event),
    changes,
  )
  const found = new Map<Violation, Finding>()
  // The removals that wait for the finish.
  const untold: Finding[] = []
  for (const { change, record, event } of files) {
    await (context.rules.isRuleFile(change.path)
      ? tellOfRuleFile(context, change)
      : tellOfExceptions(context, eventOfChange(change, {})))
    await tellOfSkips(context, event)
    const sifted = await sift(await findingsIn(context, record, change, event, expectedOf(watch, change)))
    await noteAddedMatches(context.book, record, event)
    await noteAllowed(context.book, record, change, event)
    untold.push(...sifted.filter(({ condition }) => isJudgedLate(condition)))
    const dueNow = sifted.filter(({ condition }) => !isJudgedLate(condition))
    const findings = await withAnswers(context, dueNow, [event], 'after-call')
    for (const [at, violation] of (await redact(context.book, findings)).entries())
      found.set(violation, findings[at] as Finding)
  }
  const decision = decideOn(context, [...found.keys()], 'after-call')
  reportUnjudged(context, decision.unjudged)
  for (const violations of byRule(decision.owe).values()) context.tell({ outcome: 'owe', violations })
  letPass(context, decision)

  const owed = [...untold, ...decision.owe.flatMap((violation) => found.get(violation) ?? [])]
  const marked = new Set([...records.values()].flatMap((record) => Object.keys(record.ownLines)))
  const changed = new Set(records.values())
  const standing =
    marked.size === 0
      ? []
      : await standingMatches(context, {
          countsRule: ({ path }) => marked.has(path),
          countsFile: ({ record }) => changed.has(record),
        })
  const byFile = (findings: Finding[]) => groupBy(findings, ({ event }) => keyOfFile(fileOf(event)))
  const [own, fired] = [byFile([...owed, ...standing]), byFile([...found.values()].filter(isMatch))]
  for (const [change, record] of records) {
    // The version before a removal becomes the rule's baseline, so that matches added earlier do not hide the
    // removal.
    for (const { rule, gone } of own.get(keyOfFile(change)) ?? [])
      if (gone && change.before.exists && !hasOwnLines(record, rule.path))
        record.accepted[rule.path] = change.before
    noteOwnLines(record, change, own.get(keyOfFile(change)) ?? [])
    // A question is not asked again about a change that has been judged, and a match that was let stand is not owed.
    const judged = [...context.book.asking, ...(fired.get(keyOfFile(change)) ?? []).map(({ rule }) => rule)]
    const passed = [
      ...judged.map(({ path }) => path),
      ...expectedOf(watch, change).flatMap((one) => one.passed),
    ]
    for (const rule of passed) if (!hasOwnLines(record, rule)) record.accepted[rule] = change.after
  }
}
