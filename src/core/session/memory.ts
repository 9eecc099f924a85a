import { resolve } from 'node:path'
import { contains } from '../discovery/places.ts'
import type { Event } from '../events/event.ts'
import type { Files, FileState } from '../events/files.ts'
import { NO_FILE } from '../events/files.ts'
import type { Head, Heads } from '../git/heads.ts'
import { projectPath } from '../globs.ts'
import { has } from '../shell/command.ts'
import { isGit } from '../work/footprint.ts'
import type { CallRuling } from './before.ts'
import { branchesIn } from './branches.ts'
import type { Session } from './session.ts'
import type { CallOutcome, World } from './world.ts'

/** `version` differs after each change. */
type KnownFile = FileState & { version: number }

const UNSEEN: KnownFile = { exists: true, version: 0 }

/** The branches as far as a recording or an example has shown them. */
export class KnownHeads implements Heads {
  private known: Head[] = []

  /** Records a worktree's branch. The longest path is kept first, since a worktree may lie inside another. */
  set(head: Head): this {
    const others = this.known.filter(({ top }) => top !== head.top)
    this.known = [head, ...others].sort((a, b) => b.top.length - a.top.length)
    return this
  }

  async at(folder: string): Promise<Head> {
    return this.known.find(({ top }) => contains(top, folder)) ?? { top: folder }
  }
}

/**
 * A world in which nothing really runs, for recordings and examples. A file that it has not been told of is taken
 * to be there, with a text that is unknown, unless a command is about to make that file.
 */
export class MemoryWorld implements World {
  readonly root: string
  readonly today?: Files
  readonly fragments: Event[] = []
  latestEdits: Event[] = []
  readonly heads = new KnownHeads()
  /** The known files, by their paths from the root. */
  private readonly files = new Map<string, KnownFile>()
  /** Each file as it was before its first change. */
  private readonly originals = new Map<string, KnownFile>()
  private readonly list: Files['list']
  private changes = 0

  /** With `takesGlobsAsNames`, a glob in a command stands for one file of that name. Otherwise it finds no file. */
  constructor(
    root: string,
    { takesGlobsAsNames, today }: { takesGlobsAsNames?: boolean; today?: Files } = {},
  ) {
    this.root = root
    this.today = today
    this.heads.set({ top: root })
    this.list = takesGlobsAsNames ? undefined : async () => []
  }

  set(path: string, state: FileState): void {
    this.files.set(path, { ...state, version: ++this.changes })
  }

  takeAsNew(path: string): void {
    if (!this.files.has(path)) this.set(path, NO_FILE)
  }

  filesIn(cwd: string): Files {
    const pathOf = (spelled: string) => projectPath(spelled, this.root, cwd)
    const stateOf = (spelled: string) => this.files.get(pathOf(spelled)) ?? UNSEEN
    return {
      realPath: async (spelled) => pathOf(spelled),
      async inspect(spelled) {
        const { exists, version } = stateOf(spelled)
        return exists ? { type: 'file', isLink: false, size: 0, version: String(version) } : undefined
      },
      // An unknown text is read as binary bytes, which differ for each version of the file.
      readBytes: async (spelled) => Buffer.from(stateOf(spelled).text ?? `\0${stateOf(spelled).version}`),
      list: this.list,
      takeAsNew: (spelled) => this.takeAsNew(pathOf(spelled)),
    }
  }

  /** Plays a call: applies its evident changes to the files in memory, whatever the ruling on the call was. */
  async run(session: Session, ruling: CallRuling, outcome: CallOutcome, output?: string): Promise<void> {
    // Nothing runs in the background here. A watch on jobs would blame them for each text that is `set` later.
    await session.begin({ ...ruling, footprint: { ...ruling.footprint, isOpaque: false } })
    for (const {
      type,
      paths: [path],
      effect,
      text,
      isFragment,
      madeBy,
    } of ruling.events) {
      if (path === undefined) continue
      if (type === 'change') {
        if (!this.originals.has(path)) this.originals.set(path, this.files.get(path) ?? UNSEEN)
        this.set(path, effect === 'delete' ? NO_FILE : { exists: true, text: isFragment ? undefined : text })
      }
      // A tool has read the file, so it is there. A command line can pass without finding its file.
      else if (type === 'read' && !madeBy && !this.files.has(path)) this.files.set(path, UNSEEN)
    }
    this.fragments.push(...ruling.events.filter(({ isFragment }) => isFragment))
    this.latestEdits = ruling.events.filter(({ type }) => type === 'change')
    await session.after(ruling.call.id, outcome, output)
    this.followGit(ruling)
    // A line that has failed may or may not have got as far as its switch.
    for (const { top, branch } of await branchesIn(this.heads, this.root, ruling.footprint).switches())
      this.heads.set({ top, branch: outcome === 'failed' ? undefined : branch })
  }

  /** `git checkout FILE` and `git restore FILE` put a file back as it was first seen, or as it was last committed. */
  private followGit({ footprint: { commands, places, commits } }: CallRuling): void {
    for (const command of commands.filter(
      (one) => isGit(one, 'checkout', 'restore') && !has(one, '--staged'),
    ))
      for (const { value } of command.rest) {
        const named = projectPath(value, this.root, resolve(this.root, places[command.order]?.folder ?? ''))
        for (const [path, original] of this.originals)
          if (original.exists && (named === '' || `${path}/`.startsWith(`${named}/`)))
            this.files.set(path, original)
      }
    if (commits) this.originals.clear()
  }
}
