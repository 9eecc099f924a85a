import { projectPath } from '../globs.ts'

/** What judging a call asks of a file system. Paths are as the call spells them. */
export interface Files {
  /** Where the path really leads, from the project root. The file need not exist. */
  realPath(spelled: string): Promise<string | undefined>
}

/** The place in which calls are made. Without `files`, as in the engine, only a call's own words are judged. */
export class Workspace {
  readonly files: Files | undefined
  private readonly root: string
  private readonly cwd: string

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
    const real = spelled === undefined ? undefined : await this.files?.realPath(spelled)
    return [...new Set([...this.pathsAsSpelled(spelled), ...(real === undefined ? [] : [real])])]
  }
}
