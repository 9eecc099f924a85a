/** An entry, as under `command`, describes commands. This file reads entries from a header. */
import { message } from '../../messages/index.ts'
import { entriesOf } from '../conditions/entries.ts'
import { readRegexes } from '../conditions/regex.ts'
import { textOf, type Value } from '../header/value.ts'
import { isOption } from './arguments.ts'
import { baseName, TOOL_PREFIX } from './command.ts'
import { isShellAssignment } from './environment.ts'
import { ANY_OPERAND, fits } from './given.ts'
import type { GivenOption } from './option-text.ts'
import { unquoted } from './plain.ts'
import { MEANT_ALONE, SAME_COMMANDS } from './programs/same-commands.ts'

export { isOneOf, isRunOf } from './matching.ts'

export interface CommandEntry {
  /** The command lines that the entry means, each as a program and its words. Any one will do. */
  run: string[][]
  /** Each `NAME=value` must be set for the command. */
  assignments?: string[]
  with?: GivenOption[]
  without?: GivenOption[]
  pipedTo?: CommandEntry[]
  /** The wrappers that excuse the command, such as `uv run`. */
  notUnder?: CommandEntry[]
  ontoInput?: boolean
}

export const ENTRY_FORMS = message('takesCommands')

const allOrNone = <T>(items: (T | undefined)[]): T[] | undefined =>
  items.length > 0 && items.every((item) => item !== undefined) ? items : undefined

const textsOf = (value: Value): string[] | undefined =>
  allOrNone(
    entriesOf([value]).map((item) =>
      item.type === 'text' && item.text.trim() !== '' ? item.text.trim() : undefined,
    ),
  )

function readGiven(item: Value): (GivenOption | undefined)[] {
  if (item.type !== 'mapping') return [item.type === 'text' ? textsOf(item)?.[0] : undefined]
  return item.fields.map(({ key: option, value }) =>
    (isOption(option) || option === ANY_OPERAND) && value.type === 'text'
      ? { option, pattern: readRegexes([value], () => {})[0]?.value }
      : undefined,
  )
}

const givenIn = (value: Value): GivenOption[] | undefined => allOrNone(entriesOf([value]).flatMap(readGiven))

/**
 * Splits one command into words. Gives nothing for a slash command or a flag, which other tools put under this key,
 * or for a line of several commands.
 */
function wordsOfRun(text: string): string[] | undefined {
  const words = text.match(/(?:'[^']*'|"[^"]*"|\S)+/g) ?? []
  if (
    /^(?:\/[^/]*|true|false|-.*|\d+)$/.test(words[0] ?? '') ||
    words.some((word) => /^(?:&&|\|\|?|>>?)$|^[^'"]*;$/.test(word))
  )
    return undefined
  return words.map(unquoted)
}

/**
 * The other spellings of a line, each with one alias replaced. `npm run *` also means `npm test`, but `npm *` does
 * not mean `npx`.
 */
function aliasesOf(line: string[]): string[][] {
  const startsLine = (spelling: string) =>
    spelling.split(' ').every((word, at) => (at > 1 || line[at] !== '*') && fits(line[at] ?? '', word))
  return SAME_COMMANDS.flatMap((group) => {
    const own = group.find(startsLine)?.split(' ')
    return own ? group.map((spelling) => [...spelling.split(' '), ...line.slice(own.length)]) : []
  })
}

/** pnpm and yarn run a script with or without the word `run`. bun may have a command of the script's name. */
function withOptionalRun(line: string[]): string[][] {
  const [program = '', first, second] = line
  if (/^(?:pnpm|yarn|bun)$/.test(program) && first === 'run' && second) return [line, line.toSpliced(1, 1)]
  return /^(?:pnpm|yarn)$/.test(program) && first ? [line, line.toSpliced(1, 0, 'run')] : [line]
}

function spellingsOf([program = '', ...rest]: string[]): string[][] {
  const name = program.startsWith(TOOL_PREFIX) ? program.toLowerCase() : baseName(program)
  if (MEANT_ALONE.includes([name, ...rest].join(' ').replace(/ \*$/, ''))) return [[name, ...rest]]
  const found = new Map(withOptionalRun([name, ...rest]).map((line) => [line.join(' '), line]))
  // The loop also meets the lines that it adds.
  for (const line of found.values()) for (const alias of aliasesOf(line)) found.set(alias.join(' '), alias)
  return [...found.values()]
}

/** `git checkout -- .` means `git checkout .` too. Before an option or a `*`, the `--` makes a difference. */
function withOptionalDashes(words: string[]): string[][] {
  const at = words.indexOf('--')
  const isOptional =
    at > 0 && at < words.length - 1 && !words.slice(at + 1).some((word) => /^-|\*/.test(word))
  return isOptional ? [words, words.toSpliced(at, 1)] : [words]
}

/** Each run that starts with assignments is an entry of its own. Assignments alone stand for any program. */
function entriesOfRuns(runs: string[][]): CommandEntry[] {
  const spelled = (lines: string[][]) => lines.flatMap(withOptionalDashes).flatMap(spellingsOf)
  const plain = runs.filter(([first = '']) => !isShellAssignment(first))
  const assigning = runs
    .filter(([first = '']) => isShellAssignment(first))
    .map((words) => {
      const start = words.findIndex((word) => !isShellAssignment(word))
      return start < 0
        ? { run: [['*']], assignments: words }
        : { run: spelled([words.slice(start)]), assignments: words.slice(0, start) }
    })
  return plain.length > 0 ? [{ run: spelled(plain) }, ...assigning] : assigning
}

function readEntry(value: Value): CommandEntry[] | undefined {
  const given = new Map(
    value.type === 'mapping' ? value.fields.map((field) => [field.key, field.value]) : [['run', value]],
  )
  const read = <T>(key: string, reader: (value: Value) => T | undefined): T | undefined => {
    const found = given.get(key)
    const result = found && reader(found)
    if (result !== undefined) given.delete(key)
    return result
  }
  const run = read('run', (runs) => allOrNone(textsOf(runs)?.map(wordsOfRun) ?? []))
  const more = {
    with: read('with', givenIn),
    without: read('without', givenIn),
    pipedTo: read('pipedTo', readEntries),
    notUnder: read('notUnder', readEntries),
    ontoInput: read('ontoInput', ({ raw }) => (raw === 'true' ? true : undefined)),
  }
  return run && given.size === 0 ? entriesOfRuns(run).map((entry) => ({ ...entry, ...more })) : undefined
}

/** Reads the entries in a value. Gives nothing if any part of the value is not an entry. */
export const readEntries = (value: Value): CommandEntry[] | undefined =>
  allOrNone(entriesOf([value]).map(readEntry))?.flat()

/** An entry as people are shown it. */
export const entryText = (value: Value): string =>
  textOf(value)
    .trim()
    .replace(/\s*\n\s*/g, ' ')
