/**
 * Finds what a call changed, by a picture of a worktree before the call and a look after it. A picture holds only
 * the files that git cannot give back: those that are uncommitted, and those that the call names.
 */
import { type FileState, isSameState, NO_FILE } from '../events/files.ts'
import { firstHead, type HeadMove, headMove } from '../git/head-move.ts'
import type { Repository } from '../git/repository.ts'
import { isIgnored, type GitStatus } from '../git/status.ts'
import { type Checkout, objectName, type States, storedStates } from './checkout.ts'
import type { FileChange } from './file-change.ts'

const MAX_COMMITS_BROUGHT = 6
/** Git has these while a merge is unfinished. The first is the merge's result, with its conflict markers. */
const MERGE_REFS = ['AUTO_MERGE', 'MERGE_HEAD', 'REBASE_HEAD', 'CHERRY_PICK_HEAD']

/** A worktree before a call. It is plain JSON, since the look after the call may be taken by another process. */
export interface Picture {
  /** What `git status` said. Absent if git was not asked, or could not say. */
  status?: { head?: string; dirty: [string, string | null][]; ignored: string[] }
  files: [string, FileState][]
}

/** What a call's words say of its dealings with git. */
export interface GitUse {
  commits: boolean
  /** Names of the commits that the call brings files in from. Absent if it brings in nothing. */
  bringsIn?: string[]
}

interface Look {
  changes: FileChange[]
  /**
   * The files whose uncommitted changes the call has undone, each with its state before the call. Empty if git has
   * plainly acted.
   */
  reverted?: [string, FileState][]
  /** The commit that the worktree is at, if git was asked. */
  head?: string
}

export async function takePicture(checkout: Checkout, named: string[], asksGit: boolean): Promise<Picture> {
  const status = asksGit
    ? await checkout.compareWithGit((repository) => checkout.status(repository))
    : undefined
  const files = [...(await checkout.readWithinLimits([...named, ...(status?.dirty.keys() ?? [])]))]
  if (!status) return { files }
  const dirty = Array.from(status.dirty, ([path, blob]): [string, string | null] => [path, blob ?? null])
  return { files, status: { head: status.head, dirty, ignored: [...status.ignored] } }
}

/** The picture of a worktree as git made it, for a worktree that a call has added. */
export async function pictureWhenAdded(checkout: Checkout): Promise<Picture> {
  const head = await checkout.compareWithGit(firstHead)
  return { files: [], status: head ? { head, dirty: [], ignored: [] } : undefined }
}

export async function lookSince(checkout: Checkout, { status, files }: Picture, use: GitUse): Promise<Look> {
  const pictured = new Map(files)
  const earlier = status && {
    head: status.head,
    dirty: new Map(status.dirty.map(([path, blob]) => [path, blob ?? undefined])),
    ignored: new Set(status.ignored),
  }
  const look =
    earlier &&
    (await checkout.compareWithGit((repository) => lookWithGit(checkout, repository, pictured, earlier, use)))
  // Without git, the files that git has brought in would look like the model's work.
  if (look || use.bringsIn) return look ?? { changes: [] }
  return { changes: fileChangesBetween(pictured, await checkout.readWithinLimits([...pictured.keys()])) }
}

async function lookWithGit(
  checkout: Checkout,
  repository: Repository,
  pictured: States,
  earlier: GitStatus,
  use: GitUse,
): Promise<Look> {
  const [now, again] = await Promise.all([
    checkout.status(repository),
    checkout.readWithinLimits([...pictured.keys()]),
  ])
  const move = await headMove(repository, earlier.head, now.head, use.commits)
  const isAsCommitted = (path: string) =>
    !now.dirty.has(path) &&
    !move.committed.has(path) &&
    (move.differences.has(path) || earlier.dirty.get(path) !== undefined)
  // A file that was there but is not in the picture, as one that was ignored, has nothing to be compared with.
  const wasClean = (path: string) =>
    !pictured.has(path) && !earlier.dirty.has(path) && !isIgnored(earlier, path)
  // Commits that are only squashed leave their files as they were.
  const committed = [...move.committed.keys()].filter((path) => move.differences.has(path))
  const fresh = [...committed, ...now.dirty.keys()].filter(wasClean)
  const wanted = [...fresh, ...pictured.keys()].filter((path) => !isAsCommitted(path))
  const found = await checkout.readWithinLimits(fresh.filter((path) => !isAsCommitted(path)))
  const after = new Map([...found, ...[...again].filter(([path]) => !isAsCommitted(path))])

  const before = new Map(pictured)
  const blobOf = (path: string) =>
    move.differences.has(path) ? move.differences.get(path)?.before : now.dirty.get(path)
  const paths = fresh.filter((path) => after.has(path))
  for (const path of paths) before.set(path, NO_FILE)
  const stored = paths.filter(blobOf)
  const states = await storedStates(
    repository,
    stored.map((path) => blobOf(path) ?? ''),
  )
  for (const [at, path] of stored.entries()) before.set(path, states[at] ?? { exists: true })

  // A new file may be an old one that was moved, so it is not blamed while some old file went uncompared.
  const uncompared = [
    ...wanted.filter((path) => !after.has(path) && (blobOf(path) || pictured.get(path)?.exists)),
    ...[...earlier.dirty.keys()].filter(
      (path) => !pictured.has(path) && (earlier.dirty.get(path) || !now.dirty.has(path)),
    ),
  ]
  const mayBeMoved = uncompared.some(checkout.matters)
  const changes = fileChangesBetween(before, after).filter((change) => change.before.exists || !mayBeMoved)
  const hasGitActed = !!use.bringsIn || earlier.head !== now.head
  const own =
    hasGitActed && changes.length > 0 ? await withoutBroughtIn(repository, changes, move, use) : changes
  // Against `HEAD`, the status has allowed for every conversion but a filter's. A pointer of Git LFS has no text.
  const mayBeConverted = (change: FileChange) =>
    hasGitActed || repository.filters.length > 0 || change.before.text === undefined
  const versions = own.filter(mayBeConverted).flatMap((change): [string, string[]][] => {
    const inGit = [...(pictured.has(change.path) ? [] : [change.before]), ...change.excused]
    const ids = inGit.flatMap(({ blob }) => blob ?? [])
    return change.after.exists && ids.length > 0 ? [[change.path, ids]] : []
  })
  const untouched = await checkout.asCheckedOut(repository, new Map(versions), hasGitActed)
  return {
    head: now.head,
    reverted: hasGitActed ? [] : [...pictured].filter(([path]) => isAsCommitted(path)),
    changes: own.filter(({ path }) => !untouched.has(path)),
  }
}

/**
 * Leaves out the changes that git brought in. A call can also edit such a file, so git's version is added to
 * `excused`.
 */
async function withoutBroughtIn(
  repository: Repository,
  changes: FileChange[],
  { committed, made }: HeadMove,
  { bringsIn }: GitUse,
): Promise<FileChange[]> {
  const names = [...new Set(bringsIn)].filter((name) => name !== 'HEAD').slice(0, MAX_COMMITS_BROUGHT)
  const found = await Promise.all(names.map((name) => repository.commit(name)))
  // A commit that the call has made holds the model's own text.
  const brought = found.flatMap((id) => (id && !made.has(id) ? id : []))
  const merging = await Promise.all((bringsIn ? MERGE_REFS : []).map((name) => repository.tree(name)))
  const sources = [...brought, ...merging.flatMap((id) => id ?? [])]
  const versions = changes.flatMap((change) =>
    [committed.get(change.path) ?? 'HEAD', ...sources].map((commit) => ({ change, commit })),
  )
  const states = await storedStates(
    repository,
    versions.map(({ change, commit }) => objectName(commit, change.path)),
  )
  for (const [at, { change }] of versions.entries()) change.excused.push(states[at] ?? NO_FILE)
  return changes.filter(({ after, excused }) => !excused.some((state) => isSameState(state, after)))
}

function fileChangesBetween(before: States, after: States): FileChange[] {
  return [...after].flatMap(([path, state]) => {
    const old = before.get(path)
    return old && !isSameState(old, state) ? [{ path, before: old, after: state, excused: [] }] : []
  })
}
