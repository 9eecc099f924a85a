import { type InTree, keyOfFile, type Worktree, Worktrees } from '../git/worktrees.ts'
import { projectPath } from '../globs.ts'
import type { Command } from '../shell/command.ts'
import type { CommandEntry } from '../shell/entries.ts'
import type { ExceptionPolicy } from './exceptions.ts'
import { type Files, type FileState, readState } from './files.ts'

/** How many entries of a folder are looked at when a command removes, moves or copies it. */
const MAX_ENTRIES_BELOW = 10_000

interface Presence {
  exists: boolean
  isFolder?: boolean
  isLink?: boolean
}

/**
 * The place in which calls are made. It remembers what the calls judged so far will leave behind, so that two
 * changes to one file in one reply are judged in order. Without `files`, as in the engine, it knows only paths.
 */
export class Workspace {
  readonly files: Files | undefined
  /** Says which exceptions count in the changes that calls make here. */
  exceptions?: ExceptionPolicy
  /** The rules' command entries, which may ask for the text of a file that a command is given. */
  commandEntries: CommandEntry[] = []
  readonly commandsSoFar: Command[] = []
  worktrees: Worktrees
  readonly root: string
  private readonly cwd: string
  /** By spelling: the file as it is spelled, and then the file that it really is. */
  private readonly located = new Map<string, InTree[]>()
  /** By `keyOfFile` of the real file. */
  private readonly states = new Map<string, FileState>()
  private refreshing?: Promise<void>

  private readonly mattersBelow: (folder: string) => boolean

  /** `mattersBelow` says whether any rule is about the files in a folder, given from the root. */
  constructor(root: string, cwd = root, files?: Files, mattersBelow = (_folder: string) => true) {
    this.mattersBelow = mattersBelow
    this.root = root
    this.cwd = cwd
    this.files = files
    this.worktrees = new Worktrees(root)
  }

  /** Looks for the project's worktrees, once. */
  findWorktrees(): Promise<void> {
    return (this.refreshing ??= this.worktrees.refresh())
  }

  /** A spelled path as a path from the session's own root, even for a file in another worktree. */
  fromRoot(spelled: string): string {
    return projectPath(spelled, this.root, this.cwd)
  }

  /** A spelled path as a path of the project, without following links. */
  pathsAsSpelled(spelled: string | undefined): string[] {
    return spelled === undefined ? [] : [this.worktrees.locate(this.fromRoot(spelled)).path]
  }

  /** Each path of the project that has been asked about. */
  get pathsSeen(): string[] {
    return [...this.located.values()].flat().map(({ path }) => path)
  }

  /** A file's paths in the project: the one that the call spells and, if a link leads elsewhere, the real one. */
  async pathsOf(spelled: string | undefined): Promise<string[]> {
    return spelled === undefined ? [] : [...new Set((await this.locate(spelled)).map(({ path }) => path))]
  }

  /** The worktree of a file that `pathsOf` has been asked about. */
  treeOf(spelled: string | undefined): Worktree | undefined {
    return spelled === undefined ? undefined : this.located.get(spelled)?.at(-1)?.tree
  }

  /** The file as the next call will find it. */
  async stateOf(spelled: string): Promise<FileState | undefined> {
    const real = await this.keyOf(spelled)
    const state = this.states.get(real) ?? (this.files && (await readState(this.files, spelled)))
    if (state) this.states.set(real, state)
    return state
  }

  /** Whether the next call will find the file, and whether it is a folder or a link. The file is not read. */
  async presenceOf(spelled: string): Promise<Presence | undefined> {
    if (!this.files) return undefined
    const info = await this.files.inspect(spelled).catch(() => undefined)
    const exists = this.states.get(await this.keyOf(spelled))?.exists ?? info !== undefined
    return { exists, isFolder: info?.type === 'directory', isLink: info?.isLink }
  }

  async list(folder: string): Promise<{ name: string; isFolder: boolean }[]> {
    return (await this.files?.list?.(folder).catch(() => undefined)) ?? []
  }

  /**
   * Each file in a folder, as `/name` or `/deeper/name`. `places` are the folder and, for a move or a copy, its
   * destination. A subfolder is skipped if no rule covers it in any of those places.
   */
  async filesBelow(folder: string, places: readonly string[]): Promise<string[]> {
    const [files, ways]: [string[], string[]] = [[], ['']]
    for (const way of ways) {
      if (files.length + ways.length > MAX_ENTRIES_BELOW) break
      const paths = await Promise.all(places.map((place) => this.pathsOf(place + way)))
      // Removing or moving a whole worktree changes no file of the project.
      const isWorktree = paths[0]?.at(-1) === '' && this.treeOf(folder + way)?.name
      if (isWorktree || !paths.flat().some(this.mattersBelow)) continue
      // A command that removes, moves or copies a folder does not follow the links inside.
      if (way !== '' && (await this.presenceOf(folder + way))?.isLink) files.push(way)
      else
        for (const { name, isFolder } of await this.list(folder + way))
          (isFolder ? ways : files).push(`${way}/${name}`)
    }
    return files
  }

  /** Notes what a call will leave. Nothing is written. */
  async expect(spelled: string, state: FileState): Promise<void> {
    this.states.set(await this.keyOf(spelled), state)
  }

  private async locate(spelled: string): Promise<InTree[]> {
    let files = this.located.get(spelled)
    if (!files) {
      const [real] = await Promise.all([this.files?.realPath(spelled), this.findWorktrees()])
      files = [this.fromRoot(spelled), real ?? []].flat().map((path) => this.worktrees.locate(path))
      this.located.set(spelled, files)
    }
    return files
  }

  private async keyOf(spelled: string): Promise<string> {
    return keyOfFile((await this.locate(spelled)).at(-1) as InTree)
  }
}
