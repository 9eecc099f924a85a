import type { Event } from '../events/event.ts'
import { type FileState, isSameState } from '../events/files.ts'
import { type FileChange, withRenames } from './file-change.ts'
import type { GitUse, Picture, WorkTree } from './tree.ts'
import { addTo } from '../groups.ts'

/** A version of a file that some call has answered for. With no `state`, only its path was judged. */
interface Note {
  by: Watch
  state?: FileState
}

/** A change, and how much of it was judged before it ran. */
export type WatchedChange = FileChange & {
  judged?: 'path' | 'all'
  /** Those of `excused` that are not the call's own words. */
  broughtIn: FileState[]
}

/**
 * The time from before a call until after it. Calls overlap: a program makes calls of its own, and other agents
 * work in the same folder. So each watch hears what the others have judged or had git bring in, and nothing is blamed twice.
 */
export class Watch {
  private readonly tree: WorkTree
  private readonly open: Set<Watch>
  private readonly notes = new Map<string, Note[]>()
  private picture: Picture = { files: new Map() }
  private use: GitUse = { commits: false }

  /** `open` holds the watches that are under way in this project, whichever session they belong to. */
  constructor(tree: WorkTree, open: Set<Watch>) {
    this.tree = tree
    this.open = open
  }

  /** `events` are those that the call has been judged by. */
  async begin(
    events: readonly Event[],
    named: readonly string[],
    use: GitUse,
    asksGit: boolean,
  ): Promise<void> {
    this.open.add(this)
    for (const { type, paths, text, isFragment, effect } of events) {
      const isKnown = effect === 'delete' || (text !== undefined && !isFragment)
      if (type === 'change')
        this.announce(paths.at(-1) ?? '', isKnown ? { exists: effect !== 'delete', text } : undefined)
    }
    this.picture = await this.tree.picture(named, asksGit)
    this.use = { ...this.use, commits: use.commits }
    if (!use.bringsIn) return
    const { bringsIn = [] } = [...this.open].some(({ picture }) => picture.status)
      ? await this.tree.pinStashes(use)
      : use
    for (const watch of this.open)
      watch.use = { ...watch.use, bringsIn: [...bringsIn, ...(watch.use.bringsIn ?? [])] }
  }

  async end(): Promise<WatchedChange[]> {
    const changes = await this.tree.changesSince(this.picture, this.use).finally(() => this.abandon())
    const own = withRenames(changes).flatMap((change): WatchedChange[] => {
      const notes = this.notes.get(change.path) ?? []
      const same = notes.filter(({ state }) => state && isSameState(state, change.after))
      if (same.some(({ by }) => by !== this)) return []
      const excused = [...change.excused, ...notes.flatMap(({ state }) => state ?? [])]
      return [
        {
          ...change,
          excused,
          broughtIn: [
            ...change.excused,
            ...notes.filter(({ by }) => by !== this).flatMap(({ state }) => state ?? []),
          ],
          judged: same.length > 0 ? 'all' : notes.length > 0 ? 'path' : undefined,
        },
      ]
    })
    for (const { path, after } of own) this.announce(path, after)
    return own
  }

  abandon(): void {
    this.open.delete(this)
  }

  private announce(path: string, state: FileState | undefined): void {
    for (const { notes } of this.open) addTo(notes, path, { by: this, state })
  }
}
