import { projectPath } from '../globs.ts'
import type { ExceptionPolicy } from './exceptions.ts'
import { type Files, type FileState, readState } from './files.ts'

/** How many entries of a folder are looked at when a command removes, moves or copies it. */
const MAX_ENTRIES_BELOW = 10_000

export interface Presence {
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
  /** For the changes that calls make here. */
  exceptions?: ExceptionPolicy
  private readonly root: string
  private readonly cwd: string
  private readonly located = new Map<string, string[]>()
  /** By real path. */
  private readonly states = new Map<string | undefined, FileState>()

  private readonly mattersBelow: (folder: string) => boolean

  /** `mattersBelow` says whether any rule is about the files in a folder, given from the root. */
  constructor(root: string, cwd = root, files?: Files, mattersBelow = (_folder: string) => true) {
    this.mattersBelow = mattersBelow
    this.root = root
    this.cwd = cwd
    this.files = files
  }

  /** From the project root, without following links. */
  pathsAsSpelled(spelled: string | undefined): string[] {
    return spelled === undefined ? [] : [projectPath(spelled, this.root, this.cwd)]
  }

  /** Each path that has been asked about, from the root. */
  get pathsSeen(): string[] {
    return [...this.located.values()].flat()
  }

  /** As spelled and, if a link leads elsewhere, the real one. */
  async pathsOf(spelled: string | undefined): Promise<string[]> {
    if (spelled === undefined) return []
    let paths = this.located.get(spelled)
    if (!paths) {
      const real = await this.files?.realPath(spelled)
      paths = [...new Set([...this.pathsAsSpelled(spelled), ...(real === undefined ? [] : [real])])]
      this.located.set(spelled, paths)
    }
    return paths
  }

  /** The file as the next call will find it. */
  async stateOf(spelled: string): Promise<FileState | undefined> {
    const real = (await this.pathsOf(spelled)).at(-1)
    const state = this.states.get(real) ?? (this.files && (await readState(this.files, spelled)))
    if (state) this.states.set(real, state)
    return state
  }

  /** The same, without reading the file. */
  async presenceOf(spelled: string): Promise<Presence | undefined> {
    if (!this.files) return undefined
    const info = await this.files.inspect(spelled).catch(() => undefined)
    const exists = this.states.get((await this.pathsOf(spelled)).at(-1))?.exists ?? info !== undefined
    return { exists, isFolder: info?.type === 'directory', isLink: info?.isLink }
  }

  async list(folder: string): Promise<{ name: string; isFolder: boolean }[]> {
    return (await this.files?.list?.(folder).catch(() => undefined)) ?? []
  }

  /** Each file in a folder as `/name` or `/deeper/name`, where that matters below any of `places`. */
  async filesBelow(folder: string, places: readonly string[]): Promise<string[]> {
    const [files, ways]: [string[], string[]] = [[], ['']]
    for (const way of ways) {
      if (files.length + ways.length > MAX_ENTRIES_BELOW) break
      const paths = await Promise.all(places.map((place) => this.pathsOf(place + way)))
      if (!paths.flat().some(this.mattersBelow)) continue
      // Such commands do not follow the links that they meet.
      if (way !== '' && (await this.presenceOf(folder + way))?.isLink) files.push(way)
      else
        for (const { name, isFolder } of await this.list(folder + way))
          (isFolder ? ways : files).push(`${way}/${name}`)
    }
    return files
  }

  /** Notes what a call will leave. Nothing is written. */
  async expect(spelled: string, state: FileState): Promise<void> {
    this.states.set((await this.pathsOf(spelled)).at(-1), state)
  }
}
