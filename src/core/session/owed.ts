/**
 * Works out which matches are owed, by judging each changed file against its baseline under the rules as they are
 * now. In a version that the agent left, every new match is the agent's. In a version that git or the user left,
 * only a match on one of the agent's own lines is.
 */
import { isMatch } from '../conditions/kind.ts'
import type { Event } from '../events/event.ts'
import { type FileState, fingerprintOf, isSameState, NO_FILE } from '../events/files.ts'
import type { Finding } from '../judge/finding.ts'
import { judge } from '../judge/judge.ts'
import { answer, isOpenQuestion } from '../judge/questions.ts'
import { redact, type Violation } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { StreamRule } from '../rules/rule.ts'
import { eventOfChange, type FileChange, withRenames } from '../work/file-change.ts'
import type { Context } from './context.ts'
import { makerOf } from './past.ts'
import { modelOf } from './questions.ts'
import { keyOfMatch } from './records.ts'
import type { FileRecord } from './state.ts'

export interface Extent {
  /** Which version of the files is judged. Default: the one on disk. */
  source?: 'index'
  /** Only the files that this turn has changed are judged. */
  inThisTurn?: boolean
}

/** Rule files quote what they ban, so their text is not judged. They may be protected like any other file. */
export function eventOnDisk(context: Context, record: FileRecord, change: FileChange): Event {
  const after = context.rules.isRuleFile(change.path) ? { exists: change.after.exists } : change.after
  const maker = makerOf(context.work, record, fingerprintOf(change.after))
  // The user may have added an exception since the baseline, so only the ones that the agent planted are void.
  const exceptions = {
    counts: (rule, exception) => context.exceptions.counts(rule, exception, false),
  } satisfies Event['exceptions']
  return eventOfChange({ ...change, after }, { ...maker, exceptions })
}

async function matchesIn(
  context: Context,
  book: Rulebook,
  [record, change]: [FileRecord, FileChange],
  counts: (rule: StreamRule) => boolean,
  { source }: Extent,
): Promise<Finding[]> {
  const { accepted, ownLines, versions, sinceBaseline, earlier } = record
  async function since(before: FileState, more: Partial<FileChange>, picks: (path: string) => boolean) {
    const judged = { ...change, before, ...more }
    if ([before, ...judged.excused].some((state) => isSameState(state, change.after))) return []
    const event = eventOnDisk(context, record, judged)
    return judge(
      book,
      event,
      (rule, condition) => picks(rule.path) && counts(rule) && context.wants(rule, condition),
    )
  }

  const found: Finding[] = []
  if (versions.slice(sinceBaseline).some(({ digest }) => digest === fingerprintOf(change.after))) {
    found.push(...(await since(change.before, {}, (rule) => !accepted[rule])))
    for (const [path, state] of Object.entries(accepted))
      if (!isSameState(change.before, change.after))
        found.push(...(await since(state, { former: undefined }, (rule) => rule === path)))
  }
  if (Object.keys(ownLines).length === 0) return found
  const keyOf = (finding: Finding) => `${finding.rule.path} ${keyOfMatch(finding)}`
  const known = new Set(found.map(keyOf))
  const isOwn = (finding: Finding) => {
    // What is staged may be older than the agent's mending.
    const isLeftIn = ownLines[finding.rule.path]?.[keyOfMatch(finding)]
    return isMatch(finding) && finding.span && (source ? isLeftIn !== undefined : isLeftIn)
  }
  const first = earlier[0] ?? change.before
  const others = await since(first, { excused: [], former: undefined }, (rule) => rule in ownLines)
  return [...found, ...others.filter((finding) => isOwn(finding) && !known.has(keyOf(finding)))]
}

/** The books of the agents that have changed a file, since a subagent may have rules of its own. */
function booksFor({ rules }: Context, { versions }: FileRecord): Set<Rulebook> {
  return new Set(versions.map(({ agent }) => rules.forAgent(agent).book))
}

async function findingsByBook(context: Context, counts: (rule: StreamRule) => boolean, extent: Extent) {
  const { work, tree } = context
  const records = Object.values(work.files)
  await context.enter(records.map(({ path }) => path))
  const states = await tree?.read(
    records.map(({ path }) => path),
    extent.source,
  )
  const changes = withRenames(
    records.map(({ path, baselines: [before = NO_FILE, ...excused] }, at) => ({
      path,
      before,
      after: states?.[at] ?? before,
      excused,
    })),
  )
  const results: { book: Rulebook; findings: Finding[] }[] = []
  for (const [at, record] of records.entries()) {
    if (extent.inThisTurn && !record.atTurnStart) continue
    const judged = new Set<string>()
    for (const book of booksFor(context, record)) {
      const isWanted = (rule: StreamRule) =>
        counts(rule) && context.actionOf(rule) !== 'remind' && !judged.has(rule.path)
      const findings = await matchesIn(context, book, [record, changes[at] as FileChange], isWanted, extent)
      for (const { path } of book.rules) judged.add(path)
      results.push({ book, findings })
    }
  }
  return results
}

/** The matches that stand on disk, with each open question taken for a yes. */
export async function standingMatches(
  context: Context,
  counts: (rule: StreamRule) => boolean,
): Promise<Finding[]> {
  const results = await findingsByBook(context, counts, {})
  return results.flatMap(({ findings }) => findings.filter((one) => isMatch(one) || isOpenQuestion(one)))
}

/** A condition that cannot be judged, such as a question that the model fails to answer, holds up nothing. */
export async function owedMatches(
  context: Context,
  counts: (rule: StreamRule) => boolean,
  extent: Extent = {},
): Promise<Violation[]> {
  const violations: Violation[] = []
  for (const { book, findings } of await findingsByBook(context, counts, extent)) {
    const open = findings.filter(isOpenQuestion)
    const answered = open.length > 0 ? await answer(book, open, [], modelOf(context)) : []
    violations.push(...(await redact(book, [...findings, ...answered].filter(isMatch))))
  }
  return violations
}
