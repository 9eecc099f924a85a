/** Which branch is checked out in a folder, and what a repository knows by a name. */
import { join } from 'node:path'
import { type Files, readState } from '../events/files.ts'
import { Repository, type StartGit } from './repository.ts'
import { layoutOf } from './worktrees.ts'

/** Stands for the branch of a detached `HEAD`, and of a folder that is in no repository. */
export const NO_BRANCH = ''

export interface Head {
  /** The top of the work tree, as an absolute path. */
  top: string
  /** The branch that is checked out, or `NO_BRANCH`. Absent if that is not known. */
  branch?: string
}

export interface Heads {
  /** What is checked out in a folder. The folder's path is absolute, and the folder need not exist. */
  at(folder: string): Promise<Head>
  /** What git prints in a folder. Nothing if git says no, or fails. Absent where there is no git to ask. */
  ask?(folder: string, ...args: string[]): Promise<string | undefined>
}

export const branchOfRef = (ref = ''): string => /^refs\/heads\/(.+)/.exec(ref.trim())?.[1] ?? NO_BRANCH

/** `HEAD` is read as a file, so that no call has to wait for a process. */
export function headsOnDisk(files: Files, git: StartGit): Heads {
  const ask: Heads['ask'] = (folder, ...args) =>
    new Repository(git, folder).ask(...args).catch(() => undefined)
  return {
    ask,
    async at(folder) {
      const layout = await layoutOf(files, folder)
      if (!layout) return { top: folder, branch: NO_BRANCH }
      const { top, own } = layout
      const { text } = await readState(files, join(own, 'HEAD'))
      const branch = text && branchOfRef(text.replace(/^ref: /, ''))
      // A repository that keeps its references in a reftable has this name in the file.
      return {
        top,
        branch: branch === '.invalid' ? (await ask(top, 'branch', '--show-current'))?.trim() : branch,
      }
    },
  }
}
