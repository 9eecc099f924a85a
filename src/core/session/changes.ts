/** The agent's work on one worktree as a whole: each file that it has changed, from the baseline to the present. */
import type { Event } from '../events/event.ts'
import { type FileState, fingerprintOf, NO_FILE, unixText } from '../events/files.ts'
import { Renames } from '../events/renames.ts'
import type { Worktree } from '../git/worktrees.ts'
import type { Hit } from '../judge/finding.ts'
import { matchesLost, type Removed } from '../judge/moves.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { eventOfChange, type FileChange, withRenames } from '../work/file-change.ts'
import { branchFinder } from './branches.ts'
import type { Context } from './context.ts'
import { makerOf } from './lines.ts'
import { firstOf, isAgentsVersion, keyOfMatch, recordsIn } from './records.ts'
import type { FileRecord } from './state.ts'

export interface RecordedChange extends FileChange {
  record: FileRecord
}

/** If the old file is back, as after `git checkout`, then what was a rename has become a copy. */
function isBack({ path, state: { text = '' } }: NonNullable<FileRecord['former']>, now?: FileState): boolean {
  if (!now?.text) return false
  const renames = new Renames()
  renames.add({ path, text })
  return renames.claim(now.text) !== undefined
}

/**
 * Each recorded file's change since its baseline. The changes in `undone` are on disk, but are left out. With
 * `commit`, the files are read from that commit and not from the disk.
 */
export async function recordedChanges(
  context: Context,
  tree: Worktree,
  { undone = [], commit }: { undone?: FileChange[]; commit?: string } = {},
): Promise<RecordedChange[]> {
  const records = recordsIn(context.work, tree)
  const paths = records.map(({ path }) => path)
  await context.enter(paths)
  const checkout = context.checkoutOf(tree)
  const states = await (commit === undefined ? checkout?.read(paths) : checkout?.readFrom(commit, paths))
  const present = new Map(paths.map((path, at) => [path, states?.[at]]))
  for (const change of undone) if (change.tree?.name === tree.name) present.set(change.path, change.before)
  return withRenames(
    records.map((record) => {
      const { path, baselines, former } = record
      const [before = NO_FILE, ...excused] = baselines
      const after = present.get(path) ?? before
      const isRenamed = former && after.exists && !before.exists && !isBack(former, present.get(former.path))
      return { path, tree, before, after, excused, record, former: isRenamed ? former : undefined }
    }),
  )
}

/** Rule files quote what they ban, so their text is not judged. They may be protected like any other file. */
export function eventOnDisk(context: Context, record: FileRecord, change: FileChange): Event {
  const after = context.rules.isRuleFile(change.path) ? { exists: change.after.exists } : change.after
  const maker = makerOf(context.work, record, fingerprintOf(change.after))
  // The user may have added an exception since the baseline, so only the ones that the agent planted are void.
  const exceptions = {
    counts: (rule, exception) => context.exceptions.counts(rule, exception, false),
  } satisfies Event['exceptions']
  return {
    ...eventOfChange({ ...change, after }, { ...maker, exceptions }),
    branchesOf: branchFinder(context.world),
  }
}

/**
 * Yields the matches that earlier versions of the changed files had and have lost, leaving out the agent's own. A new
 * match that equals one of these has only moved.
 */
export async function* oldMatchesLost(
  { rules, world }: Context,
  book: Rulebook,
  changes: RecordedChange[],
): AsyncGenerator<Removed[]> {
  for (const { paths, before, text = '' } of world.fragments ?? [])
    if (!paths.some((path) => rules.isRuleFile(path))) yield matchesLost(book, paths, before, [text])
  // The matches of a file that was renamed are not gone. The new file answers for them.
  const renamed = new Set(changes.map(({ former }) => former?.path))
  for (const { path, before, after, former, record } of changes) {
    const now = after.exists ? unixText(after) : ''
    if (now === undefined || renamed.has(path) || rules.isRuleFile(path)) continue
    const { earlier, baselines, accepted, ownLines } = record
    const old = [...(former ? [former.state] : []), ...earlier, ...baselines].flatMap(
      (state) => unixText(state) ?? [],
    )
    const lostFrom = (text: string | undefined, counted: string[]) =>
      matchesLost(book, [former && text === unixText(former.state) ? former.path : path], text, [
        now,
        ...counted,
      ])
    // A version that git or the user left may hold the agent's own matches, unless it is the first.
    const first = unixText(former?.state ?? firstOf(record))
    const isOwn = (hit: Hit) =>
      hit.event.text !== first && ownLines[hit.rule.path]?.[keyOfMatch(hit)] !== undefined
    // A line that was gone at the baseline, and that the agent has since put back, counts as moved and not as new.
    const baseline =
      earlier.length > 0 && isAgentsVersion(record, after) ? (unixText(before) ?? '') : undefined
    for (const [at, text] of old.entries()) {
      const lost = await lostFrom(text, old.slice(0, at))
      const left =
        baseline === undefined ? [] : await matchesLost(book, [path], text, [baseline, ...old.slice(0, at)])
      const distinct = new Map([...lost, ...left].map((hit) => [`${hit.rule.path} ${hit.span?.start}`, hit]))
      yield [...distinct.values()].filter((hit) => !isOwn(hit))
    }
    // A match that was let stand may move on. If the agent mends it and writes it there again, the rule fires again.
    for (const [rule, state] of Object.entries(accepted))
      yield (await lostFrom(unixText(state), old))
        .filter((hit) => hit.rule.path === rule)
        .map((hit) => ({ ...hit, barredFile: path }))
  }
}
