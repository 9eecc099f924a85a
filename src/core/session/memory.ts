import type { Event } from '../events/event.ts'
import type { Files, FileState } from '../events/files.ts'
import { NO_FILE } from '../events/files.ts'
import { projectPath } from '../globs.ts'
import type { CallRuling } from './before.ts'
import type { Session } from './session.ts'
import type { CallOutcome, World } from './world.ts'

/**
 * A world in which nothing really runs, for recordings and examples. A file that it has not been told of is taken
 * to be there, with a text that is unknown, unless a command is about to make that file.
 */
export class MemoryWorld implements World {
  readonly root: string
  readonly today?: Files
  readonly fragments: Event[] = []
  latestEdits: Event[] = []
  /** By path from the root. `version` differs after each change. */
  private readonly files = new Map<string, FileState & { version: number }>()
  private readonly list: Files['list']
  private changes = 0

  /** With `takesGlobsAsNames`, a glob in a command stands for one file of that name. Otherwise it finds no file. */
  constructor(
    root: string,
    { takesGlobsAsNames, today }: { takesGlobsAsNames?: boolean; today?: Files } = {},
  ) {
    this.root = root
    this.today = today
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
    const stateOf = (spelled: string) => this.files.get(pathOf(spelled)) ?? { exists: true, version: 0 }
    return {
      realPath: async (spelled) => pathOf(spelled),
      async inspect(spelled) {
        const { exists, version } = stateOf(spelled)
        return exists ? { type: 'file', isLink: false, size: 0, version: String(version) } : undefined
      },
      // Bytes that are no text stand for a text that is unknown, and that differs from every other.
      readBytes: async (spelled) => Buffer.from(stateOf(spelled).text ?? `\0${stateOf(spelled).version}`),
      list: this.list,
      takeAsNew: (spelled) => this.takeAsNew(pathOf(spelled)),
    }
  }

  /** Has a call do what it plainly does, whatever the ruling on it was. */
  async run(session: Session, ruling: CallRuling, outcome: CallOutcome, output?: string): Promise<void> {
    // No job changes a file here. A watch on jobs would blame them for each text that the world is told of later.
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
      if (type === 'change')
        this.set(path, effect === 'delete' ? NO_FILE : { exists: true, text: isFragment ? undefined : text })
      // A tool has read the file, so it is there. A command line can pass without finding its file.
      else if (type === 'read' && !madeBy && !this.files.has(path))
        this.files.set(path, { exists: true, version: 0 })
    }
    this.fragments.push(...ruling.events.filter(({ isFragment }) => isFragment))
    this.latestEdits = ruling.events.filter(({ type }) => type === 'change')
    await session.after(ruling.call.id, outcome, output)
  }
}
