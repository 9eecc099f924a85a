/**
 * What the user commits is no longer the agent's doing. A commit counts as the user's if `HEAD` moved while no call
 * was running that could have moved it.
 */
import { type FileState, fingerprintOf, isSameState } from '../events/files.ts'
import { keyOfFile, type Worktree } from '../git/worktrees.ts'
import type { Context } from './context.ts'
import { addBaselines, keysOfLines, recordsIn, WHOLE_FILE } from './records.ts'
import type { FileRecord, Watch } from './state.ts'

const keyOf = (tree: Worktree): string => keyOfFile({ tree, path: '' })

export const mayMoveHead = ({ pausesJobs, use }: Watch): boolean => pausesJobs === true || use.commits

/** Records the commit that a worktree is at after a call of the agent's. `known` saves asking git again. */
export async function noteHead(context: Context, tree: Worktree, known?: string): Promise<void> {
  const hasRecords = recordsIn(context.work, tree).length > 0
  const head = known ?? (hasRecords ? await context.checkoutOf(tree)?.head() : undefined)
  if (head) context.work.heads[keyOf(tree)] = head
}

/** The lines that the user has committed are no longer the agent's. */
function disown({ ownLines }: FileRecord, committed: FileState): void {
  const all = Object.values(ownLines)
  for (const key of all.length > 0 ? keysOfLines(committed) : []) for (const lines of all) delete lines[key]
}

/** Makes the committed version the file's baseline from now on. */
function restart(record: FileRecord, committed: FileState, keepsOld: boolean): void {
  const old = keepsOld ? [...record.earlier, ...record.baselines] : []
  Object.assign(record, { baselines: [committed], earlier: [], accepted: {} })
  Object.assign(record, { sinceBaseline: record.versions.length, former: undefined, atTurnStart: undefined })
  addBaselines(
    record,
    old.filter(({ exists }) => exists),
  )
  // What is left are the agent's matches that the user has not committed, such as those in a stash.
  disown(record, committed)
  for (const lines of Object.values(record.ownLines))
    for (const key of Object.keys(lines)) if (!lines[key] || key === WHOLE_FILE) delete lines[key]
}

/** Excuses the committed lines of a file when the user has committed only a part of the agent's work on that file. */
function excuse(record: FileRecord, committed: FileState): void {
  addBaselines(record, [committed])
  disown(record, committed)
}

/**
 * Moves the baselines forward if the user has committed since the last look. `opening` is a watch whose call has yet
 * to run, and so cannot have moved `HEAD`. `known` is the commit that the watch's picture shows.
 */
export async function noticeCommits(
  context: Context,
  tree: Worktree,
  opening?: Watch,
  known?: string,
): Promise<void> {
  const [{ work }, checkout] = [context, context.checkoutOf(tree)]
  const [records, old] = [recordsIn(work, tree), work.heads[keyOf(tree)]]
  const isUsersTurn = () =>
    work.heads[keyOf(tree)] === old && !context.openWatches.some((one) => one !== opening && mayMoveHead(one))
  const head = checkout && records.length > 0 && isUsersTurn() && (known ?? (await checkout.head()))
  if (!head || head === old) return
  const paths = records.map(({ path }) => path)
  const [present, committed, earlier] = await Promise.all([
    checkout.read(paths),
    checkout.readFrom(head, paths),
    old ? checkout.readFrom(old, paths) : undefined,
  ])
  if (!committed || !isUsersTurn()) return
  work.heads[keyOf(tree)] = head
  if (old) work.usersCommit = head
  const files = records.map((record, at) => {
    const [state, was, now] = [committed[at] as FileState, earlier?.[at], present[at] as FileState]
    const isWhole = isSameState(state, now) || fingerprintOf(state) === record.versions.at(-1)?.digest
    return { record, state, isWhole, isInCommit: was ? !isSameState(was, state) : state.exists }
  })
  // A line may have been moved from a committed file to one that the commit leaves out.
  const keepsOld = !files.every(({ isWhole, isInCommit }) => isWhole && isInCommit)
  for (const { record, state, isWhole } of files.filter(({ isInCommit }) => isInCommit))
    if (isWhole) restart(record, state, keepsOld)
    else excuse(record, state)
}

/** Brings the session up to date with what has happened in git since the agent's last call. */
export async function noticeAllCommits(context: Context): Promise<void> {
  await context.worktrees.refresh()
  await Promise.all(context.worktrees.all.map((tree) => noticeCommits(context, tree)))
}
