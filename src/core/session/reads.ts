/** Which files the model has read, for `requireRead`. */
import { isReadProtected } from '../conditions/protect.ts'
import type { Event } from '../events/event.ts'
import type { Files, NamedEntry } from '../events/files.ts'
import type { Reads } from '../events/past.ts'
import type { Worktree } from '../git/worktrees.ts'
import { mayCoverBelow, plainGlob } from '../globs.ts'
import { valueAt } from '../groups.ts'
import { lazily } from '../on-demand.ts'
import type { Context } from './context.ts'
import { addNew, type Watch } from './state.ts'
import type { CallOutcome } from './world.ts'

/** The search for a file to read gives up after this many folders. */
const MAX_FOLDERS = 2000

type Shown = NonNullable<Watch['shows']>[number]

const isOnePath = (glob: string): boolean => glob.includes('/') && !/(?<!\\)[*?[{(]|\/$/.test(glob)

/** A model knows a file that it has just been shown, and one that it has written whole. */
const makesKnown = ({ type, isUnshown, effect, text, isFragment }: Event): boolean =>
  type === 'read' ? !isUnshown : effect === 'create' && text !== undefined && !isFragment

/** The files that the model will know once a call has run, as far as some rule asks for them. */
export async function filesShownBy(context: Context, events: readonly Event[]): Promise<Shown[]> {
  const shown: Shown[] = []
  for (const { type, paths, madeBy, tree = context.worktrees.own } of events.filter(makesKnown)) {
    // A command line that fails may well have printed the file first, but a tool that fails has not.
    const evenIfFails = typeof madeBy === 'object' && madeBy[0]?.isConditional === false
    for (const path of paths.filter((one) => context.books.some((book) => book.wantsRead(one))))
      if (type === 'change' || (await isFile(context.world.filesIn?.(tree.root), path)))
        shown.push({ path, evenIfFails })
  }
  return shown
}

export function noteReads({ state, work }: Context, { shows = [] }: Watch, outcome: CallOutcome): void {
  for (const { path, evenIfFails } of outcome === 'refused' ? [] : shows) {
    if (outcome === 'failed' && !evenIfFails) continue
    addNew(state.reads.coming, path)
    addNew((work.read ??= []), path)
  }
}

const isFile = async (files: Files | undefined, path: string): Promise<boolean> =>
  !files || (await files.inspect(path).catch(() => undefined))?.type === 'file'

/**
 * Gives a function that finds a readable file by globs. Each folder is listed once, however often the function is
 * called.
 */
function fileFinder(context: Context, { root }: Worktree): Reads['findFile'] {
  const { book, world } = context
  const files = world.today ?? world.filesIn?.(root)
  const listings = new Map<string, Promise<NamedEntry[]>>()
  const list = (folder: string) => files?.list?.(folder).catch(() => []) ?? Promise.resolve([])
  const rules = book.rules.filter((rule) => !rule.stream.limits && context.actionOf(rule) !== 'remind')
  return async (globs) => {
    const isWanted = (path: string) =>
      book.globs.cover(globs, path) && !isReadProtected({ rules, globs: book.globs }, path)
    const positive = globs.filter((glob) => !glob.startsWith('!'))
    const names = positive.map(plainGlob)
    // Where no folder can be listed, as for an example, a glob stands for a file of that name.
    if (!files?.list) return names[0]
    for (const name of names) if (isWanted(name) && (await isFile(files, name))) return name
    const folders = positive.every(isOnePath) ? [] : ['.']
    for (const folder of folders)
      for (const { name, isFolder } of await valueAt(listings, folder, list)) {
        const path = folder === '.' ? name : `${folder}/${name}`
        if (!isFolder && isWanted(path)) return path
        if (isFolder && folders.length < MAX_FOLDERS && mayCoverBelow(globs, path)) folders.push(path)
      }
    return undefined
  }
}

export function readsIn(context: Context, tree: Worktree): Reads {
  const finder = lazily(() => fileFinder(context, tree))
  return { ...context.state.reads, ever: context.work.read ?? [], findFile: (globs) => finder()(globs) }
}
