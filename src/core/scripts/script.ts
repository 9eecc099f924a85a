/** What the readers of package.json, Makefiles and justfiles share. Scripts are data: nothing here runs one. */
import { posix } from 'node:path'
import { readArguments } from '../shell/arguments.ts'
import { type Command, type CommandArguments, singleQuoted, type Word } from '../shell/command.ts'
import { withoutBom, withUnixLines } from '../text.ts'

export interface Script {
  /** One bash command line whose exit status is the script's. */
  text: string
  /** Where it runs: from the worktree's root, with `/`, and `.` for the root. */
  folder: string
  /** The targets or recipes that are done once this script has passed, each as the command that asks for it. */
  goals?: string[]
}

export interface ScriptFiles {
  /** The path is from the worktree's root. `false` if there is no such file, and nothing if that cannot be known. */
  read(path: string): Promise<string | false | undefined>
  /** The names of a folder's subfolders. Empty if they cannot be known. */
  folders(path: string): Promise<string[]>
}

/** It may throw, which means that the scripts cannot be read. */
export type ScriptReader = (command: Command, folder: string, files: ScriptFiles) => Promise<Script[]>

/** Stands for a text that we cannot know. A shell's parser takes it for a variable. */
export const UNKNOWN = '${UNKNOWN}'
const MAX_OWN_WORDS = 200
/** About the number of characters that one reading may expand. */
const MAX_WORK = 2_000_000
/** The cost of one target, recipe or included file, so that a reading follows at most 400 of them. */
export const STEP = MAX_WORK / 400

export const knownText = ({ value, isOpen }: Word): string => (isOpen ? UNKNOWN : value)

export const quoted = ({ value, isOpen }: Word): string =>
  isOpen ? `"${UNKNOWN}"` : /^[\w@%+=:,./-]+$/.test(value) ? value : singleQuoted(value)

/** A path from the worktree's root. It throws if the path is unknown or leads outside. */
export function below(folder: string, spelled: string): string {
  const path = posix.join(folder, spelled.replaceAll('\\', '/'), '.').replace(/\/$/, '')
  if (/^(?:[/\\~]|[A-Za-z]:)|\$/.test(spelled) || /^\.\.(?:\/|$)/.test(path)) throw new RangeError(spelled)
  return path
}

/** The first file of these names in the folder, or else in the nearest folder above if `climbs`. */
export async function findFile(
  names: string[],
  folder: string,
  files: ScriptFiles,
  climbs = false,
): Promise<Script | undefined> {
  let mayClimb = climbs && folder !== '.'
  for (const path of names.map((name) => below(folder, name))) {
    const text = await files.read(path)
    if (typeof text === 'string')
      return { text: withoutBom(withUnixLines(text)), folder: posix.dirname(path) }
    mayClimb &&= text === false
  }
  return mayClimb ? findFile(names, posix.dirname(folder), files, true) : undefined
}

/** Parts a command after so many operands: the program's own arguments, and the words that it hands on. */
export function splitAfter({ name, args }: Command, count: number): [CommandArguments, Word[]] {
  for (let end = 0; ; end++) {
    const own = readArguments(name, args.slice(0, end))
    if (own.operands.length === count || end >= Math.min(args.length, MAX_OWN_WORDS))
      return [own, args.slice(end)]
  }
}

/** Notes that the scripts so far amount to a goal, as `make lint` is one for `make check`. */
export function noteGoal(scripts: Script[], program: string, name: string): void {
  const last = scripts.at(-1)
  if (last) (last.goals ??= []).push(`${program} ${quoted({ value: name })}`)
}

/** Ends a reading that grows out of bounds, as with variables that each use the one before twice. */
export function budget(): (cost: number) => void {
  let left = MAX_WORK
  return (cost) => {
    if ((left -= cost + 10) < 0) throw new RangeError('the script is too large to read')
  }
}

/** A recipe's text, as bash would run it if started like `shell`, such as `bash -eo pipefail -c`. */
export function underShell(shell: string, text: string): string {
  if (text === UNKNOWN || !/\b(?:ba|z|da)?sh\b/.test(shell)) return UNKNOWN
  const stops = /\s-[a-df-z]*e|errexit/.test(shell)
  return `${stops ? 'set -e; ' : ''}${shell.includes('pipefail') ? 'set -o pipefail; ' : ''}${text}`
}

/** A line of a recipe, without the signs at its start. A `-` there says that it may fail. */
export function recipeLine(shell: string, line: string, mayFail = false): string[] {
  const [signs = ''] = /^[\s@+-]*/.exec(line) ?? []
  const text = line.slice(signs.length).trimEnd()
  if (/^(?:#.*)?$/.test(text)) return []
  return [mayFail || signs.includes('-') ? `(${underShell(shell, text)}\n) || true` : underShell(shell, text)]
}
