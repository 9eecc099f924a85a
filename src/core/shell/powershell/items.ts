/** The values that PowerShell passes around, as far as the line settles them. */
import { type CommandArguments, has, valuesOf, type Word } from '../command.ts'

/** One object: a text, or a file that a command such as `Get-Item` has found. */
export interface Item extends Word {
  isFile?: boolean
  /** For a found file: `file` if it cannot be a folder, and `tree` if all that lies below it was found too. */
  reach?: 'file' | 'tree'
  /** The item stands for every process of this name, or for the ids of those processes. */
  isProcess?: boolean
  /** Nothing is known of the item, not even that it is one text. Its `value` is the expression as written. */
  isUnknown?: boolean
  /** A here-string is taken as written even if it has an expansion, like a here-document. */
  isHereString?: boolean
}

/** One argument as it is written, which may be a list. */
export interface Argument extends Word {
  /**
   * The argument's values. Absent for a bare word, which may name a parameter. For `-Name:value`, only the value is
   * here.
   */
  items?: Item[]
  isBare?: boolean
}

const HAS_WILDCARD = /[*?]|\[[^\]]{1,99}\]/
/** A path such as `Env:\NAME` is no file. */
const IS_ON_OTHER_DRIVE = /^[a-z]{2,}:/i

export const withSlashes = <T extends Word>(word: T): T => ({
  ...word,
  value: word.value.replaceAll('\\', '/'),
  pattern: undefined,
})

/**
 * Makes a glob of a path with wildcards. PowerShell's wildcards ignore case, and a dot hides a file only outside
 * Windows.
 */
function withWildcards(item: Item, command: CommandArguments): Item {
  if (!HAS_WILDCARD.test(item.value)) return item
  const dot = process.platform === 'win32' || has(command, '-force')
  return { ...item, pattern: item.value.replace(/[{}()!+@|]/g, '\\$&'), globOptions: { nocase: true, dot } }
}

/** Joins a folder and a name. If `command` is given, wildcards in the name are taken as a glob. */
export function itemBelow(folder: Item, name: Word, command?: CommandArguments): Item {
  const value = `${folder.value.replace(/[/\\]$/, '')}/${name.value.replace(/^[/\\]/, '')}`
  const item = { value, isOpen: folder.isOpen || name.isOpen }
  return command ? withWildcards(item, command) : item
}

/** Narrows a path by `-Filter` and `-Include`. The list is empty if no glob can express the result. */
function narrowed(path: Item, command: CommandArguments): Item[] {
  const names = valuesOf(command, '-filter -include')
  if (has(command, '-exclude') || (has(command, '-filter') && has(command, '-include'))) return []
  if (names.length === 0) return [path]
  const folder = /^(?:(.*)\/)?\*$/.exec(path.value)
  return folder ? names.map((name) => itemBelow({ ...path, value: folder[1] ?? '.' }, name, command)) : []
}

/** The files that a cmdlet is given. */
export function pathsOf(command: CommandArguments, isNarrowed = true): Item[] {
  const spelled = (item: Item) => (item.isFile ? item : withSlashes(item))
  const patterns = valuesOf(command, '-path -filepath').map((item: Item) =>
    item.isFile ? item : withWildcards(spelled(item), command),
  )
  return [...patterns, ...valuesOf(command, '-literalpath').map(spelled)]
    .filter(({ value }) => !IS_ON_OTHER_DRIVE.test(value))
    .flatMap((path) => (isNarrowed ? narrowed(path, command) : path))
}

/** The text that the items make when they are written to a file, if all of them are known. */
export function textOfItems(items: Item[], endsLines: boolean): string | undefined {
  const isKnown = ({ isOpen, isHereString, isFile }: Item) => !isFile && (!isOpen || isHereString)
  return items.length > 0 && items.every(isKnown)
    ? items.map(({ value }) => (endsLines ? `${value}\n` : value)).join('')
    : undefined
}
