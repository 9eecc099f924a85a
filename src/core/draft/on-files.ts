/** What a new rule means for the files that a project has already. */
import { kindOf } from '../conditions/index.ts'
import { isMatch } from '../conditions/kind.ts'
import { changeEvent } from '../events/event.ts'
import type { FileState } from '../events/files.ts'
import { turnedOn } from '../history/replay.ts'
import { judge } from '../judge/judge.ts'
import { pathToShow } from '../judge/redact.ts'
import { Rulebook } from '../judge/rulebook.ts'
import type { Platform } from '../platform.ts'
import type { Rule } from '../rules/rule.ts'

/** At most this many files are read, since the user is waiting for the reply. `scan` reads them all. */
const MAX_FILES = 2000
const MAX_NAMED = 3

interface FileTrial {
  covered: number
  read: number
  /** How many of the files that were read have a match. `named` holds the first few. */
  matching: number
  named: string[]
}

interface FilesToTry {
  paths: string[]
  stateOf(path: string): Promise<FileState>
}

/**
 * Tries a rule on the project's files. Gives nothing for a rule that is not about files. The rules in `all`, and the
 * rule itself, say which paths are secret.
 */
export async function tryOnFiles(
  rule: Rule,
  all: Rulebook,
  { parser }: Platform,
  list: () => Promise<FilesToTry>,
): Promise<FileTrial | undefined> {
  const book = new Rulebook([rule], all.root, { parser })
  if (book.fileRules.length === 0) return undefined
  const { book: withSecrets } = turnedOn([rule], all, parser)
  const { paths, stateOf } = await list()
  const covered = paths.filter((path) => book.watchesFile(path))
  const trial: FileTrial = { covered: covered.length, read: 0, matching: 0, named: [] }
  const isAboutText = !rule.stream?.conditions
    .map(kindOf)
    .some(({ role, isAboutPaths }) => isAboutPaths || (role && role !== 'narrows'))
  for (const path of isAboutText ? covered.slice(0, MAX_FILES) : []) {
    const { text } = await stateOf(path)
    trial.read++
    if (text === undefined || !(await judge(book, changeEvent({ paths: [path], text }))).some(isMatch))
      continue
    if (trial.matching++ < MAX_NAMED) trial.named.push(await pathToShow(withSecrets, path))
  }
  return trial
}
