/**
 * Works out which matches are owed, by judging each changed file against its baseline under the rules as they are
 * now. In a version that the agent left, every new match is the agent's. In a version that git or the user left,
 * only a match on one of the agent's own lines is.
 */
import { dueAfter } from '../conditions/due.ts'
import { type Condition, isMatch } from '../conditions/kind.ts'
import type { Event } from '../events/event.ts'
import { type FileState, isSameState, NO_FILE } from '../events/files.ts'
import type { Worktree } from '../git/worktrees.ts'
import { valueAt } from '../groups.ts'
import type { Finding, Sift } from '../judge/finding.ts'
import { judge, type Wants } from '../judge/judge.ts'
import { Moves } from '../judge/moves.ts'
import { answer, isOpenQuestion } from '../judge/questions.ts'
import { redact, type Violation } from '../judge/redact.ts'
import { isJudgedLate } from '../judge/removals.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import type { FileChange } from '../work/file-change.ts'
import { eventOnDisk, oldMatchesLost, type RecordedChange, recordedChanges } from './changes.ts'
import type { Context } from './context.ts'
import { modelOf } from './questions.ts'
import { firstOf, isAgentsVersion, isForgiven, keyOfMatch } from './records.ts'
import { removalSifter } from './removals.ts'
import type { FileRecord } from './state.ts'

/** Stands for git's index where a commit's name is expected. No commit can have this name. */
export const INDEX = ':'

/** Which files are judged, and by which rules. The default is all of them, as they are on disk. */
export interface Extent {
  tree?: Worktree
  /** The version in git that is judged instead of the disk's: a commit's name, or `INDEX`. */
  source?: string
  /** The reply that a turn ends with. A `removed` whose `before` does not name such a finish is left out. */
  lastReply?: string
  countsRule?(rule: EnforcedRule): boolean
  countsFile?(change: RecordedChange): boolean
}

/** The matches in one file that are the agent's, moved ones included. */
export async function agentsMatchesIn(
  context: Context,
  book: Rulebook,
  change: RecordedChange,
  { source, countsRule = () => true }: Extent = {},
): Promise<Finding[]> {
  const { record, before, after, excused, former } = change
  const { accepted, ownLines } = record
  type Old = Pick<FileChange, 'before' | 'excused' | 'former'> & Pick<Event, 'madeBy'>
  async function judgeAgainst(old: Old, wants: Wants) {
    if ([old.before, ...old.excused].some((state) => isSameState(state, after))) return []
    const event = eventOnDisk(context, record, { ...change, ...old })
    return judge(book, { ...event, madeBy: old.madeBy ?? event.madeBy }, wants)
  }
  async function since(old: Old, picks: (rule: string) => boolean) {
    const counts = (rule: EnforcedRule) => picks(rule.path) && countsRule(rule)
    const all = await judgeAgainst(
      old,
      (rule, condition) =>
        counts(rule) && (isJudgedLate(condition) ? context.blocks(rule) : context.wants(rule, condition)),
    )
    if (!book.removals.some(isJudgedLate)) return all
    // Unless it blocks, a rule that waits for the finish is about the present turn alone.
    const inTurn = await judgeAgainst(
      { ...old, excused: [...old.excused, record.atTurnStart ?? after] },
      (rule, condition) => counts(rule) && isJudgedLate(condition) && !context.blocks(rule),
    )
    return [...all, ...inTurn]
  }

  let found: Finding[] = []
  if (isAgentsVersion(record, after)) {
    const counts = (rule: string) => !isForgiven(context.work, record, after, rule)
    found.push(...(await since(change, (rule) => !accepted[rule] && counts(rule))))
    const others: FileState[] = [before, ...excused, ...(former ? [former.state] : [])]
    for (const [path, state] of Object.entries(accepted).filter(([rule]) => counts(rule))) {
      // An allowed command excuses no removal that was made before that command ran.
      const madeBy = book.removals.some((one) => book.ruleOf(one).path === path) ? [] : undefined
      found.push(
        ...(await since(
          { before: state, excused: others, former: undefined, madeBy },
          (rule) => rule === path,
        )),
      )
    }
  }
  // Removing a match from a file that the session created loses nothing, since the session had put the match there.
  if (!before.exists && !former) found = found.filter(({ gone }) => !gone)
  if (Object.keys(ownLines).length === 0) return found
  const keyOf = (finding: Finding) => `${finding.rule.path} ${keyOfMatch(finding)}`
  const known = new Set(found.map(keyOf))
  const isOwn = (finding: Finding) => {
    // A version in git may still hold a line that the agent has since mended on disk.
    const isLeftIn = ownLines[finding.rule.path]?.[keyOfMatch(finding)]
    return isMatch(finding) && finding.span && (source ? isLeftIn !== undefined : isLeftIn)
  }
  // Only the agent's own lines count here, so a first text that was not stored can be taken as empty.
  const first = firstOf(record).text === undefined ? NO_FILE : firstOf(record)
  // No command that has changed the file since can excuse those lines.
  const sinceFirst = await since(
    { before: first, excused: [], former, madeBy: [] },
    (rule) => rule in ownLines,
  )
  return [...found, ...sinceFirst.filter((finding) => isOwn(finding) && !known.has(keyOf(finding)))]
}

/** The books of the agents that have changed a file, since a subagent may have rules of its own. */
export function booksFor({ rules }: Context, { versions }: FileRecord): Set<Rulebook> {
  return new Set(versions.map(({ agent }) => rules.forAgent(agent).book))
}

interface FileFindings {
  book: Rulebook
  /** The change whose `after` is the version that was judged. */
  change: RecordedChange
  findings: Finding[]
}

async function findingsInTree(context: Context, tree: Worktree, extent: Extent): Promise<FileFindings[]> {
  const { source, countsRule = () => true, countsFile = () => true } = extent
  const onDisk = await recordedChanges(context, tree)
  const inGit = source && (await recordedChanges(context, tree, { commit: source === INDEX ? '' : source }))
  // Git may hold one half of a move and the disk the other, so a line or a file may have left either.
  const byRecord = new Map(onDisk.map((change) => [change.record, change]))
  const changes = (inGit || onDisk).map((one) => {
    const { former, renamedTo } = byRecord.get(one.record) ?? one
    return { ...one, former: one.former ?? former, renamedTo: one.renamedTo ?? renamedTo }
  })
  async function* lost(book: Rulebook) {
    yield* oldMatchesLost(context, book, onDisk)
    if (inGit) yield* oldMatchesLost(context, book, inGit)
  }
  function withoutMoved(book: Rulebook): Sift {
    const [moves, siftRemovals] = [
      new Moves(() => lost(book)),
      removalSifter(context, book, tree, async () => onDisk),
    ]
    return async (findings) => siftRemovals(await moves.leaveOut(findings))
  }
  const [results, sifts]: [FileFindings[], Map<Rulebook, Sift>] = [[], new Map()]
  for (const change of changes.filter(countsFile)) {
    const judged = new Set<string>()
    for (const book of booksFor(context, change.record)) {
      const isWanted = (rule: EnforcedRule) =>
        countsRule(rule) &&
        (context.actionOf(rule) !== 'remind' || rule.stream.conditions.some(isJudgedLate)) &&
        !judged.has(rule.path)
      const all = await agentsMatchesIn(context, book, change, { source, countsRule: isWanted })
      for (const { path } of book.rules) judged.add(path)
      results.push({ book, change, findings: await valueAt(sifts, book, withoutMoved)(all) })
    }
  }
  return results
}

export async function findingsByFile(context: Context, extent: Extent): Promise<FileFindings[]> {
  const trees = extent.tree ? [extent.tree] : context.worktrees.all
  return (await Promise.all(trees.map((tree) => findingsInTree(context, tree, extent)))).flat()
}

/** Whether a finding counts against the agent. A question that no model has answered yet is taken for a yes. */
export const stands = (finding: Finding): boolean => isMatch(finding) || isOpenQuestion(finding)

export async function standingMatches(context: Context, extent: Extent): Promise<Finding[]> {
  return (await findingsByFile(context, extent)).flatMap(({ findings }) => findings.filter(stands))
}

async function dueAmong(context: Context, findings: Finding[], lastReply?: string): Promise<Finding[]> {
  const notDue = new Set<Condition>()
  for (const [condition, rule] of new Map(findings.map((finding) => [finding.condition, finding.rule]))) {
    if (lastReply === undefined || !condition.due) continue
    const reason = await dueAfter(condition.due, lastReply, context.blocks(rule))
    if (typeof reason !== 'string') notDue.add(condition)
  }
  return findings.filter(({ condition }) => !notDue.has(condition))
}

/** A condition that cannot be judged, such as a question that the model fails to answer, holds up nothing. */
export async function owedMatches(context: Context, extent: Extent): Promise<Violation[]> {
  const violations: Violation[] = []
  for (const { book, findings: all } of await findingsByFile(context, extent)) {
    const findings = await dueAmong(context, all, extent.lastReply)
    const open = findings.filter(isOpenQuestion)
    const answered = open.length > 0 ? await answer(book, open, [], modelOf(context)) : []
    violations.push(...(await redact(book, [...findings, ...answered].filter(isMatch))))
  }
  return violations
}
