import { projectPath } from '../globs.ts'

/** A larger file is not read, and a change to it is judged by the call's own words. */
export const MAX_FILE_BYTES = 5 * 1024 * 1024

export interface FileState {
  exists: boolean
  /** Absent if the file is not there, or cannot be read as text. */
  text?: string
}

/** What judging a call asks of a file system. Paths are as the call spells them. */
export interface Files {
  /** Where the path really leads, from the project root. The file need not exist. */
  realPath(spelled: string): Promise<string | undefined>
  read(spelled: string): Promise<FileState>
}

/**
 * The place in which calls are made. It remembers what the calls judged so far will leave behind, so that two
 * changes to one file in one reply are judged in order. Without `files`, as in the engine, it knows only paths.
 */
export class Workspace {
  readonly files: Files | undefined
  private readonly root: string
  private readonly cwd: string
  private readonly located = new Map<string, string[]>()
  /** By real path. */
  private readonly states = new Map<string | undefined, FileState>()

  constructor(root: string, cwd = root, files?: Files) {
    this.root = root
    this.cwd = cwd
    this.files = files
  }

  /** From the project root, without following links. */
  pathsAsSpelled(spelled: string | undefined): string[] {
    return spelled === undefined ? [] : [projectPath(spelled, this.root, this.cwd)]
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
    const state = this.states.get(real) ?? (await this.files?.read(spelled))
    if (state) this.states.set(real, state)
    return state
  }

  /** Notes what a call will leave. Nothing is written. */
  async expect(spelled: string, state: FileState): Promise<void> {
    this.states.set((await this.pathsOf(spelled)).at(-1), state)
  }
}
