import { changeEvent, type Event } from '../events/event.ts'
import { ALL_EXCEPTIONS } from '../events/exceptions.ts'
import { type FileState, unixText } from '../events/files.ts'
import { Renames } from '../events/renames.ts'
import type { InTree } from '../git/worktrees.ts'

/** A change that is on disk. */
export interface FileChange extends InTree {
  before: FileState
  after: FileState
  /** Other versions of the file that are not this call's doing, or that have been judged already. */
  excused: FileState[]
  /** The file that this one was renamed from, in the state that it had then. */
  former?: { path: string; state: FileState }
  /** The file that this one was renamed to. */
  renamedTo?: string
}

/**
 * Pairs the deleted and the new files of one worktree as renames. A change whose `former` is known already keeps it.
 */
export function withRenames<T extends FileChange>(changes: T[]): T[] {
  const [renames, taken] = [new Renames(), new Set(changes.map(({ former }) => former?.path))]
  for (const { path, before, after } of changes)
    if (!after.exists && before.text && !taken.has(path)) renames.add({ path, text: before.text })
  const found = changes.map((change) => {
    const { before, after, former } = change
    const old = !before.exists && !former && after.text ? renames.claim(after.text) : undefined
    return old ? { ...change, former: { path: old.path, state: { exists: true, text: old.text } } } : change
  })
  const targets = new Map(found.map(({ path, former }) => [former?.path, path]))
  return found.map((change) => ({ ...change, renamedTo: targets.get(change.path) }))
}

/** Who made a change, and which exceptions count for them. */
export type Maker = Pick<Event, 'tool' | 'madeBy' | 'createdBy' | 'exceptions'>

export function eventOfChange(
  { path, tree, before, after, excused, former, renamedTo }: FileChange,
  { tool, madeBy, createdBy, exceptions = ALL_EXCEPTIONS }: Maker,
): Event {
  // If the old text could not be read, there is no telling which matches are new.
  const text = before.exists && before.text === undefined ? undefined : unixText(after)
  const effect = !after.exists ? 'delete' : before.exists ? 'modify' : 'create'
  return {
    ...changeEvent({
      paths: [path],
      text,
      before: unixText(former?.state ?? before),
      effect,
      formerPaths: former && [former.path],
      madeBy,
    }),
    laterPaths: renamedTo === undefined ? undefined : [renamedTo],
    tree,
    tool,
    createdBy,
    exceptions,
    isOnDisk: true,
    otherBefores: excused.flatMap((state) => unixText(state) ?? []),
  }
}
