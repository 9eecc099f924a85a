/** Which files the model has read, for `requireRead`. */
import { posix } from 'node:path'
import { isReadProtected } from '../conditions/protect.ts'
import type { Event } from '../events/event.ts'
import type { Files } from '../events/files.ts'
import type { Reads } from '../events/past.ts'
import type { Worktree } from '../git/worktrees.ts'
import { mayCoverBelow } from '../globs.ts'
import type { Context } from './context.ts'
import { addNew, type Watch } from './state.ts'
import type { CallOutcome } from './world.ts'

/** A file that lies beyond this many folders is not found. */
const MAX_FOLDERS = 2000

/** A model knows a file that it has just been shown, and one that it has written whole. */
const makesKnown = ({ type, isUnshown, effect, text, isFragment }: Event): boolean =>
  type === 'read' ? !isUnshown : effect === 'create' && text !== undefined && !isFragment

/** The files that the model will know once a call has run, as far as some rule asks for them. */
export async function filesShownBy(context: Context, events: readonly Event[]): Promise<string[]> {
  const shown: string[] = []
  for (const { type, paths, tree = context.worktrees.own } of events.filter(makesKnown))
    for (const path of paths.filter((one) => context.books.some((book) => book.wantsRead(one))))
      if (type === 'change' || (await isFile(context.world.filesIn?.(tree.root), path))) shown.push(path)
  return shown
}

/** A command line that fails may well have printed the file first, but a tool that fails has not. */
export function noteReads(
  { state, work }: Context,
  { shows = [], suspects }: Watch,
  outcome: CallOutcome,
): void {
  const hasShown = suspects[0]?.line === undefined ? outcome === 'passed' : outcome !== 'refused'
  for (const path of hasShown ? shows : []) {
    addNew(state.reads.coming, path)
    addNew((work.read ??= []), path)
  }
}

const isFile = async (files: Files | undefined, path: string): Promise<boolean> =>
  !files || (await files.inspect(path).catch(() => undefined))?.type === 'file'

/** Where no folder can be listed, as for an example, a glob stands for a file of that name. */
async function findFile(
  { book, world }: Context,
  { root }: Worktree,
  globs: string[],
): Promise<string | undefined> {
  const files = world.today ?? world.filesIn?.(root)
  const isWanted = (path: string) => book.globs.cover(globs, path) && !isReadProtected(book, path)
  const names = globs.map((glob) => glob.replace(/^\.?\//, '').replace(/\\(?=[[\]{}()])/g, ''))
  const positive = names.filter((name) => !name.startsWith('!'))
  if (!files?.list) return positive[0]
  for (const name of positive) if (isWanted(name) && (await isFile(files, name))) return name
  const folders = ['.']
  for (const folder of folders)
    for (const { name, isFolder } of await files.list(folder).catch(() => [])) {
      const path = posix.join(folder, name)
      if (!isFolder && isWanted(path)) return path
      if (isFolder && folders.length < MAX_FOLDERS && mayCoverBelow(globs, path)) folders.push(path)
    }
  return undefined
}

export function readsIn(context: Context, tree: Worktree): Reads {
  const { state, work } = context
  return { ...state.reads, ever: work.read ?? [], findFile: (globs) => findFile(context, tree, globs) }
}
