import { posix } from 'node:path'
import { message } from '../../messages/index.ts'
import { isMatch } from '../conditions/kind.ts'
import { globProblem, type Globs } from '../globs.ts'
import type { Finding } from '../judge/finding.ts'
import { type LimitKind, readWords, unjudged } from './kind.ts'

const UNKNOWN = message('folderUnknown')

/** Stands for the project's root, which has no name that a glob could match. */
const ROOT = 'root'

/** The glob that means, from the project root, what this one means from a folder. */
const below = (folder: string, glob: string): string =>
  glob.replace(/^(!?)(.*)$/s, (_, not: string, rest: string) => not + posix.join(folder, rest))

export function coversFolder(folders: string[], folder: string, globs: Globs): boolean {
  // The rule is about the project's folders, so `!web` does not take in a folder outside the project.
  const named = folders.some((glob) => !glob.startsWith('!')) ? folders : ['**', ...folders]
  return globs.cover(
    named.map((glob) => below(ROOT, glob).replace(/^!?/, '$&./')),
    posix.join(ROOT, folder),
  )
}

/** `cwd`: a `command` counts only if it runs in one of these folders. */
export const cwd: LimitKind<string[]> = {
  key: 'cwd',
  // Other tools have keys that are one letter away, such as `cmd`, and those are not to be taken for typos of this
  // one.
  isForeign: true,
  narrows: { test: ({ isAboutCommands }) => !!isAboutCommands, keys: 'command' },
  read: (header) =>
    readWords(
      header,
      'cwd',
      message('takesFolders'),
      (glob) => !globProblem(glob) && !/^!?(?:[/~$%]|[A-Za-z]:)/.test(glob),
    )?.map((glob) => glob.replaceAll(/\\(?![[\]{}()])/g, '/')),
  inPackage: (folders, { folder }) => folders.map((glob) => below(folder, glob)),
  stage: 'match',
  keep: (folders, findings, globs) =>
    findings.flatMap((finding): Finding | Finding[] => {
      const command = isMatch(finding) ? finding.command : undefined
      if (!command) return finding
      // A command in a container, or on another machine, runs in no folder of the project.
      if (command.isElsewhere) return []
      const folder = finding.event.folderOf?.(command)
      if (folder === undefined) return unjudged(finding, UNKNOWN)
      return coversFolder(folders, folder, globs)
        ? { ...finding, holdsFor: { what: 'folder', name: folder || '.' } }
        : []
    }),
}
