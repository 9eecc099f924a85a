/**
 * A stored state holds no file's text. It has the text's digest, and git or a copy beside the state has the text.
 * For a file that is protected from reads, the digest is all that is kept.
 */
import { isReadProtected } from '../conditions/protect.ts'
import { type FileState, fingerprintOf, isSameState } from '../events/files.ts'
import { pathOfKey } from '../git/worktrees.ts'
import { valueAt } from '../groups.ts'
import { storedStates } from '../work/checkout.ts'
import type { Context } from './context.ts'
import { recordsIn } from './records.ts'
import type { FileRecord, Watch, Work } from './state.ts'
import type { Store } from './world.ts'

/** A copy of the work in which each version of a file has been replaced. */
function mapVersions(work: Work, replace: (state: FileState, path: string) => FileState): Work {
  function inRecord(record: FileRecord): FileRecord {
    const { path, former, baselines, earlier, accepted, atTurnStart } = record
    const own = (state: FileState) => replace(state, path)
    return {
      ...record,
      former: former && { ...former, state: replace(former.state, former.path) },
      baselines: baselines.map(own),
      earlier: earlier.map(own),
      accepted: Object.fromEntries(Object.entries(accepted).map(([rule, state]) => [rule, own(state)])),
      atTurnStart: atTurnStart && own(atTurnStart),
    }
  }
  const inWatch = (watch: Watch): Watch => ({
    ...watch,
    pictures: watch.pictures.map(([tree, picture]) => [
      tree,
      { ...picture, files: picture.files.map(([path, state]) => [path, replace(state, path)]) },
    ]),
    answered: watch.answered.map(([key, state]) => [key, replace(state, pathOfKey(key))]),
  })
  const files = Object.entries(work.files).map(([key, record]) => [key, inRecord(record)] as const)
  return { ...work, files: Object.fromEntries(files), watches: work.watches.map(inWatch) }
}

/** In hex, since many file systems do not tell upper case from lower. */
const nameOfCopy = (state: FileState): string =>
  `${Buffer.from(fingerprintOf(state), 'base64').toString('hex')}.txt`

export const isCopy = (name: string): boolean => name.endsWith('.txt')

/** The versions whose copies nobody has asked for yet, each with its stored form. */
const unread = new WeakMap<FileState, FileState>()

/**
 * The work as it is stored, and the copies that it needs, by name. A copy that is unread comes without its text.
 * `copiesAll` also copies what git has, which spares each later process a call to git.
 */
export function withoutTexts(
  context: Context,
  work: Work,
  copiesAll: boolean,
): { work: Work; copies: Map<string, string | undefined> } {
  const copies = new Map<string, string | undefined>()
  const stored = mapVersions(work, (state, path) => {
    const asStored = unread.get(state)
    if (asStored) {
      valueAt(copies, nameOfCopy(state), () => undefined)
      return asStored
    }
    if (state.text === undefined) return state
    const digestOnly = { exists: true, digest: fingerprintOf(state) }
    if (context.books.some((book) => isReadProtected(book, path))) return digestOnly
    if (copiesAll || !state.blob) copies.set(nameOfCopy(state), state.text)
    return { ...digestOnly, blob: state.blob }
  })
  return { work: stored, copies }
}

/** Nothing if the copy is damaged or gone. */
function textOfCopy(store: Store, state: FileState): string | undefined {
  try {
    const text = store.read(nameOfCopy(state))
    return isSameState({ exists: true, text }, state) ? text : undefined
  } catch {
    return undefined
  }
}

/**
 * A copy is read when its text is first asked for, since most steps need none of a long session's texts.
 * A version whose copy is damaged, or whose blob git has dropped, stays without its text.
 */
export async function withTexts(context: Context, work: Work, store: Store): Promise<Work> {
  const [names, texts] = [new Set(store.list()), new Map<string, string | undefined>()]
  const [blobs, uncopied] = [new Set<string>(), [] as FileState[]]
  const restored = mapVersions(work, (stored) => {
    if (!stored.digest || !names.has(nameOfCopy(stored))) {
      if (stored.blob && !stored.isTooLarge) blobs.add(stored.blob)
      uncopied.push(stored)
      return stored
    }
    const state: FileState = {
      ...stored,
      get text() {
        unread.delete(state)
        return valueAt(texts, fingerprintOf(stored), () => textOfCopy(store, stored))
      },
    }
    unread.set(state, stored)
    return state
  })
  const checkout = blobs.size > 0 ? context.checkoutOf(context.worktrees.own) : undefined
  for (const state of (await checkout?.withGit((git) => storedStates(git, [...blobs]))) ?? [])
    if (state?.text !== undefined) texts.set(fingerprintOf(state), state.text)
  for (const state of uncopied) state.text = texts.get(state.digest ?? '')
  return restored
}

/** The same work with every copy read, so that the next save decides anew what to copy, and into which store. */
export const withAllRead = (work: Work): Work => mapVersions(work, (state) => ({ ...state }))

/** A baseline that was read from the disk needs no copy if `HEAD` has the same text. */
export async function findBaselinesInGit(context: Context): Promise<void> {
  const lacksBlob = ({ text, blob }: FileState) => text !== undefined && !blob
  for (const tree of context.worktrees.all) {
    const records = recordsIn(context.work, tree).filter(
      ({ atTurnStart, baselines }) => atTurnStart && baselines.some(lacksBlob),
    )
    const paths = records.map(({ path }) => path)
    const inHead = paths.length > 0 ? await context.checkoutOf(tree)?.readFrom('HEAD', paths) : undefined
    for (const [at, committed] of (inHead ?? []).entries())
      for (const state of records[at]?.baselines ?? [])
        if (lacksBlob(state) && isSameState(state, committed)) state.blob = committed.blob
  }
}
