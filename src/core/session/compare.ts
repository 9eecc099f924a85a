/** Takes a watch's pictures of the worktrees that its calls work in, and later finds what has changed in those. */
import { isSameState } from '../events/files.ts'
import { distinctTrees, keyOfFile, pathFromRoot, type Worktree } from '../git/worktrees.ts'
import type { FileChange } from '../work/file-change.ts'
import { lookSince, type Picture, pictureWhenAdded, takePicture } from '../work/picture.ts'
import { mayMoveHead, noteHead, noticeCommits } from './commits.ts'
import type { Context } from './context.ts'
import { addOwnLines, firstOf, keysOfLines, noteRewrite, recordAsFound, recordOf } from './records.ts'
import type { FileRecord, Watch } from './state.ts'

/**
 * The file system's stamp, as of the last read, of each pictured file that the agent has changed before. A new stamp
 * shows that a call wrote the file, even with the same bytes.
 */
function stampsIn(context: Context, tree: Worktree, { files }: Picture): Watch['stamps'] {
  return files.flatMap(([path]): Watch['stamps'] => {
    const stamp = recordOf(context.work, { tree, path }) && context.checkoutOf(tree)?.stampOf(path)
    return stamp ? [[keyOfFile({ tree, path }), stamp]] : []
  })
}

/** With `asksGit`, the pictures cover every file. Otherwise they cover only those that the calls name. */
export async function takePictures(context: Context, watch: Watch, asksGit: boolean): Promise<void> {
  const { worktrees } = context
  const named = watch.suspects.flatMap((suspect) => suspect.named).map((path) => worktrees.locate(path))
  const folders = watch.suspects
    .flatMap(({ workFolders }) => workFolders)
    .map((path) => worktrees.locate(path))
  if (asksGit || watch.suspects.some(({ use }) => use.bringsIn))
    watch.trees = worktrees.all.map(({ name }) => name)
  for (const tree of distinctTrees([...folders, ...named].map((place) => place.tree))) {
    const checkout = context.checkoutOf(tree)
    if (!checkout) continue
    const paths = named.flatMap((file) => (file.tree.name === tree.name ? file.path : []))
    const picture = await takePicture(checkout, paths, asksGit)
    watch.pictures.push([tree.name, picture])
    watch.stamps.push(...stampsIn(context, tree, picture))
  }
  // A script can commit in a worktree that its line does not name, and a merge can bring the user's commit from one.
  const pictures = new Map(watch.pictures)
  for (const tree of mayMoveHead(watch) ? worktrees.all : [])
    await noticeCommits(context, tree, watch, pictures.get(tree.name)?.status?.head)
}

/** The pictures of the worktrees that were added while the watch was open. */
async function picturesOfAdded(context: Context, { trees, suspects }: Watch): Promise<Watch['pictures']> {
  if (!trees) return []
  const { worktrees, work } = context
  const earlier = worktrees.all
  await worktrees.refresh()
  const added = worktrees.all.filter(({ name }) => !trees.includes(name))
  // The line's folders were located before these worktrees existed, so they are located again.
  const places = suspects.flatMap(({ line = 0 }) => work.lines[line]?.places ?? [])
  for (const place of added.length > 0 ? places : []) {
    const [{ folder }, old] = [place, earlier.find(({ name }) => name === place.tree)]
    const now = old && folder !== undefined && worktrees.locate(pathFromRoot({ tree: old, path: folder }))
    if (now) Object.assign(place, { tree: now.tree.name, folder: now.path })
  }
  const pictures = added.map(async (tree): Promise<[string, Picture]> => {
    const checkout = context.checkoutOf(tree)
    return [tree.name, checkout ? await pictureWhenAdded(checkout) : { files: [] }]
  })
  return Promise.all(pictures)
}

/** A stash or a branch can carry the agent's matches from one worktree to another, where they are still its own. */
async function followOwnLines(context: Context, tree: Worktree): Promise<void> {
  const { files } = context.work
  const linesOf = ({ ownLines }: FileRecord) =>
    Object.values(ownLines).flatMap((lines) => Object.keys(lines).filter((key) => lines[key]))
  const origins = Object.values(files).filter(
    (record) => record.tree !== tree.name && linesOf(record).length > 0,
  )
  const states = await context.checkoutOf(tree)?.read(origins.map(({ path }) => path))
  for (const [at, origin] of origins.entries()) {
    const state = states?.[at]
    const held = state && keysOfLines(state)
    if (!held || isSameState(state, firstOf(origin)) || !linesOf(origin).some((key) => held.has(key)))
      continue
    const record = (files[keyOfFile({ tree, path: origin.path })] ??= {
      ...structuredClone(origin),
      tree: tree.name,
    })
    record.atTurnStart ??= firstOf(record)
    addOwnLines(record, origin)
  }
}

/** What has changed since the watch's pictures, as one list for each worktree. */
export async function findChanges(context: Context, watch: Watch): Promise<FileChange[][]> {
  const { worktrees } = context
  const expected = new Set(watch.expected.map(({ key }) => key))
  const [found, heads]: [FileChange[][], Map<string, string | undefined>] = [[], new Map()]
  const stamps = new Map(watch.stamps)
  for (const [name, picture] of [...watch.pictures, ...(await picturesOfAdded(context, watch))]) {
    const tree = worktrees.named(name)
    const checkout = tree && context.checkoutOf(tree)
    if (!checkout) continue
    for (const [path] of picture.files) if (expected.has(keyOfFile({ tree, path }))) checkout.forget(path)
    const { changes, head, reverted = [] } = await lookSince(checkout, picture, watch.use)
    heads.set(name, head)
    // Such a change is not held against the agent, but the lines that it removed may have moved to another file.
    for (const [path, before] of reverted) recordAsFound(context.work, { tree, path }, before)
    const changed = new Set(changes.map(({ path }) => keyOfFile({ tree, path })))
    for (const [key, stamp] of stampsIn(context, tree, picture))
      if (!changed.has(key) && stamp !== (stamps.get(key) ?? stamp)) noteRewrite(context.work, key, watch)
    if (watch.use.bringsIn) await followOwnLines(context, tree)
    // A file that the call named may lie in a worktree that the call has added inside this one.
    const isHere = (change: FileChange) => worktrees.locate(pathFromRoot(change)).tree.name === name
    found.push(changes.map((change) => ({ ...change, tree })).filter(isHere))
  }
  for (const tree of mayMoveHead(watch) ? worktrees.all : [])
    await noteHead(context, tree, heads.get(tree.name))
  return found
}
