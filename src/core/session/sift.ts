/** Leaves out the findings that the session's earlier work, or the rest of the same output, shows to be no offence. */
import { kindOf } from '../conditions/index.ts'
import { type Event, fileOf } from '../events/event.ts'
import { unixText } from '../events/files.ts'
import { keyOfFile, type Worktree } from '../git/worktrees.ts'
import { groupBy, valueAt } from '../groups.ts'
import type { Finding, Hit, Sift } from '../judge/finding.ts'
import { judge } from '../judge/judge.ts'
import { matchesLost, Moves } from '../judge/moves.ts'
import { MAX_CHANGED_FILES } from '../work/checkout.ts'
import type { FileChange } from '../work/file-change.ts'
import { oldMatchesLost, recordedChanges } from './changes.ts'
import { noticeCommits } from './commits.ts'
import type { Context } from './context.ts'
import { commandsBehind } from './lines.ts'
import { withOriginal } from './original.ts'
import { agentsMatchesIn, standingMatches } from './owed.ts'
import { recordOf } from './records.ts'
import { removalSifter } from './removals.ts'

/** Whether a change has yet to happen and its call does not show the resulting text, as with `sed -i`. */
export const isBlindEdit = ({ type, effect, text, isOnDisk }: Event): boolean =>
  type === 'change' && effect === 'modify' && text === undefined && !isOnDisk

const changesIn = (tree: Worktree, output: readonly Event[]): Event[] =>
  output.filter((event) => event.type === 'change' && (event.tree?.name ?? '') === tree.name)

/** The matches that an output's changes take, or may take, out of the files of one worktree. */
async function* matchesLostBy(
  context: Context,
  tree: Worktree,
  output: readonly Event[],
): AsyncGenerator<Hit[]> {
  const renamed = new Set(output.flatMap(({ formerPaths = [] }) => formerPaths))
  for (const event of changesIn(tree, output).slice(0, 2 * MAX_CHANGED_FILES)) {
    const [{ paths, before, text, effect, isOnDisk }, { path }] = [event, fileOf(event)]
    if (context.rules.isRuleFile(path)) continue
    if (text !== undefined) yield matchesLost(context.book, paths, before, [text])
    if ((effect !== 'delete' && !isBlindEdit(event)) || renamed.has(path)) continue
    // The event of such a change does not hold the file's text until the change has happened.
    const [state] = (isOnDisk ? undefined : await context.checkoutOf(tree)?.read([path])) ?? []
    yield matchesLost(context.book, paths, state ? unixText(state) : before, [])
  }
}

/** Gives a function that leaves out the matches that have moved, whether into a file or out of one. */
function movesIn(context: Context, tree: Worktree, output: readonly Event[], made: FileChange[]): Sift {
  const earlier = () => recordedChanges(context, tree, { undone: made })
  // File tools do not ask git, so the user may have committed the removed line unnoticed.
  const upToDate = async () => {
    if (made.length === 0) await noticeCommits(context, tree)
    return earlier()
  }
  async function foundEarlier(): Promise<Finding[]> {
    const changes = await earlier()
    return (
      await Promise.all([
        ...changes.map((change) => agentsMatchesIn(context, context.book, change)),
        ...(context.world.fragments ?? []).map((edit) => judge(context.book, edit)),
      ])
    ).flat()
  }
  const moves = new Moves(async function* () {
    yield* oldMatchesLost(context, context.book, await upToDate())
    yield* matchesLostBy(context, tree, output)
  }, foundEarlier)
  const own = changesIn(tree, output)
  const siftRemovals = removalSifter(context, context.book, tree, upToDate, own, foundEarlier)
  return async (findings) => siftRemovals(await moves.leaveOut(findings))
}

/**
 * Whether `protect` or `changed` lets a call change a file after all: the session created the file, or has to restore
 * it.
 */
async function isUnprotected(context: Context, finding: Finding, output: readonly Event[]): Promise<boolean> {
  const [{ rule, condition, event }, { work, book }] = [finding, context]
  const { isAboutPaths, comparesTexts } = kindOf(condition)
  if (!(isAboutPaths || comparesTexts) || event.type !== 'change' || event.isOnDisk) return false
  const [record, key] = [recordOf(work, fileOf(event)), keyOfFile(fileOf(event))]
  const first = output.find((one) => one.type === 'change' && keyOfFile(fileOf(one)) === key)
  const isJustCreated = !record && first?.effect === 'create' && !first.formerPaths
  const createdBy = isJustCreated ? [] : record?.createdBy && commandsBehind(work, record.createdBy)
  if (createdBy && event.effect !== 'create') {
    const again = await judge(book, { ...event, createdBy }, (_, other) => other === condition)
    if (again.length === 0) return true
  }
  if (!record) return false
  const owed = await standingMatches(context, {
    tree: event.tree,
    countsRule: ({ path }) => path === rule.path,
    countsFile: (change) => change.record === record,
  })
  return owed.length > 0
}

/** Whether a change only puts the matches of a `changed` back as the session found them. */
async function isPutBack({ work, book }: Context, { condition, event }: Finding): Promise<boolean> {
  const record = kindOf(condition).comparesTexts && recordOf(work, fileOf(event))
  if (!record) return false
  const found = record.baselines.map((state) =>
    state.exists ? unixText(state) : (record.former?.state.text ?? ''),
  )
  if (!found.every((text) => text !== undefined)) return false
  const again = { ...event, before: found[0], otherBefores: found.slice(1) }
  return (await judge(book, again, (_, other) => other === condition)).length === 0
}

/**
 * Gives a function that sifts the findings on `output`, which is a reply or a call. `made` are the output's changes
 * that are already on disk and recorded.
 */
export function offencesAmong(context: Context, output: readonly Event[], made: FileChange[] = []): Sift {
  const moves = new Map<string, Sift>()
  return async (findings) => {
    const kept = new Set<Finding>()
    for (const [tree, own] of groupBy(findings, ({ event }) => event.tree ?? context.worktrees.own)) {
      const moved = valueAt(moves, tree.name, () => movesIn(context, tree, output, made))
      for (const finding of await moved(own))
        if (!(await isUnprotected(context, finding, output)) && !(await isPutBack(context, finding)))
          kept.add(finding)
    }
    return findings.filter((finding) => kept.has(finding))
  }
}

/** As `offencesAmong`, and each match that is left names the file that it may have been copied from. */
export function sifter(context: Context, output: readonly Event[], made: FileChange[] = []): Sift {
  const [offences, hinted] = [offencesAmong(context, output, made), withOriginal(context)]
  return async (findings) => hinted(await offences(findings))
}
