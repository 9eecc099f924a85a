/** An entry, as under `command`, describes commands. This file reads entries from a header and matches them. */
import { textOf, type Value } from '../header/value.ts'
import { isOption } from './arguments.ts'
import { baseName, type Command, type Operand, pathIn, pipedFrom } from './command.ts'
import { SAME_COMMANDS } from './programs/index.ts'

export interface CommandEntry {
  /** Each is the program and its words. Any one will do. */
  run: string[][]
  with?: string[]
  without?: string[]
  pipedTo?: CommandEntry[]
  ontoInput?: boolean
}

export const ENTRY_FORMS = 'a command such as "git push", { run, with, without, pipedTo }, or a list of those'

const itemsOf = (value: Value): Value[] => (value.type === 'list' ? value.items : [value])

const allOrNone = <T>(items: (T | undefined)[]): T[] | undefined =>
  items.length > 0 && items.every((item) => item !== undefined) ? items : undefined

const textsOf = (value: Value): string[] | undefined =>
  allOrNone(
    itemsOf(value).map((item) =>
      item.type === 'text' && item.text.trim() !== '' ? item.text.trim() : undefined,
    ),
  )

/** Other tools put a slash command or a flag under this key, and a whole line is more than one command. */
function wordsOfRun(text: string): string[] | undefined {
  const words = text.match(/(?:'[^']*'|"[^"]*"|\S)+/g) ?? []
  if (
    /^(?:\/[^/]*|true|false|-.*|\d+)$/.test(words[0] ?? '') ||
    words.some((word) => /^(?:&&|\|\|?|>>?)$|^[^'"]*;$/.test(word))
  )
    return undefined
  return words.map((word) => word.replace(/'([^']*)'|"([^"]*)"/g, '$1$2'))
}

function spellingsOf(words: string[]): string[][] {
  const [program = '', ...rest] = words
  const line = [baseName(program), ...rest]
  // These run a script with or without the word.
  if (/^(?:pnpm|yarn|bun)$/.test(program) && rest[0] === 'run' && rest.length > 1)
    return [line, line.toSpliced(1, 1)]
  const withRun = /^(?:pnpm|yarn)$/.test(program) && rest.length > 0 ? [line.toSpliced(1, 0, 'run')] : []
  for (const group of SAME_COMMANDS) {
    const same = group.map((spelling) => spelling.split(' '))
    const own = same.find((spelling) => spelling.every((word, at) => fits(line[at] ?? '', word)))
    if (!own) continue
    const others = same.map((spelling) => [...spelling, ...line.slice(own.length)])
    return line.join().includes('*') ? [line, ...withRun, ...others] : others
  }
  return [line, ...withRun]
}

function readEntry(value: Value): CommandEntry | undefined {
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
    with: read('with', textsOf),
    without: read('without', textsOf),
    pipedTo: read('pipedTo', readEntries),
    ontoInput: read('ontoInput', ({ raw }) => (raw === 'true' ? true : undefined)),
  }
  return run && given.size === 0 ? { run: run.flatMap(spellingsOf), ...more } : undefined
}

/** Nothing if any part of the value is not an entry. */
export const readEntries = (value: Value): CommandEntry[] | undefined =>
  allOrNone(itemsOf(value).map(readEntry))

/** An entry as people are shown it. */
export const entryText = (value: Value): string =>
  textOf(value)
    .trim()
    .replace(/\s*\n\s*/g, ' ')

/** `*` matches anything, and `\*` a star. The parts are found from left to right, so nothing backtracks. */
function fits(pattern: string, word: string): boolean {
  if (!pattern.includes('*')) return word === pattern
  const [first = '', ...others] = pattern.split(/(?<!\\)\*/).map((part) => part.replaceAll('\\*', '*'))
  const last = others.pop()
  if (last === undefined) return word === first
  let at = word.startsWith(first) ? first.length : -1
  for (const part of others) if (at >= 0 && (at = word.indexOf(part, at)) >= 0) at += part.length
  return at >= 0 && word.length - last.length >= at && word.endsWith(last)
}

function hasOption({ options, program }: Command, wanted: string): boolean {
  const names = program.synonyms
    ?.map((group) => group.split(' '))
    .find((group) => group.includes(wanted)) ?? [program.ignoresCase ? wanted.toLowerCase() : wanted]
  return options.some(({ name, value }) =>
    names.some((one) => fits(one, name) || (value && fits(one, `${name}=${value.value}`))),
  )
}

function hasOptions(command: Command, wanted: string): boolean {
  if (hasOption(command, wanted)) return true
  const { args, program } = command
  const [, letters] = /^-([A-Za-z]{2,4})$/.exec(wanted) ?? []
  if (program.hasWordOptions || program.ignoresCase) return false
  if (letters) return [...letters].every((letter) => hasOption(command, `-${letter}`))
  // A word after one dash, such as `-DskipTests`, was read as a bundle.
  const end = args.findIndex(({ value }) => value === '--')
  return (
    /^-[^-]./.test(wanted) &&
    args
      .slice(0, end < 0 ? undefined : end)
      .some(({ value }) => fits(wanted, value) || value.startsWith(`${wanted}=`))
  )
}

/** The operands that are left after the wanted ones, if those come first. */
function afterOperands(wanted: readonly string[], operands: readonly Operand[]): Operand[] | undefined {
  const [word, ...later] = wanted
  if (word === undefined) return [...operands]
  for (const [at, { value, mayBeValue }] of operands.entries()) {
    const left = fits(word, value) ? afterOperands(later, operands.slice(at + 1)) : undefined
    if (left || !mayBeValue) return left
  }
  return undefined
}

function hasArgument(command: Command, operands: readonly Operand[], wanted: string): boolean {
  const [first = '', second, ...more] = wanted.split(/\s+/)
  if (wanted === '*') return operands.length > 0
  if (isOption(first) && second === undefined) return hasOptions(command, wanted)
  if (isOption(first)) {
    const value = [second, ...more].join(' ')
    const folded = (name: string) => (command.program.ignoresCase ? name.toLowerCase() : name)
    const isPair = command.args.some(
      (word, at) => folded(word.value) === folded(first) && fits(value, command.args[at + 1]?.value ?? ''),
    )
    return isPair || hasOption(command, `${first}=${value}`)
  }
  return [...operands, ...command.options.flatMap(({ value }) => value ?? [])].some(({ value }) =>
    fits(wanted, value),
  )
}

/** The shell empties such a file before the command can read it. */
function writesOntoInput(command: Command): boolean {
  const inputs = [
    ...(command.program.effects?.(command).map(({ file }) => file) ?? command.operands),
    ...command.redirects.filter(({ does }) => does === 'read').map(({ file }) => file),
  ]
  const nameOf = (word: Operand) => (pathIn('.', word) ?? word.value).replace(/^\.\//, '')
  return [command, ...pipedFrom(command)]
    .flatMap(({ redirects }) => redirects)
    .some(
      ({ does, takesOutput, file }) =>
        does === 'write' && takesOutput && inputs.some((input) => nameOf(input) === nameOf(file)),
    )
}

/** The `-C` of `git -C x switch` is git's own, and not that of an entry such as `git switch -C`. */
function asSubcommand(command: Command): Command {
  const { options, program } = command
  return program.folderOptions || !options.some(({ namesFolder }) => namesFolder)
    ? command
    : { ...command, options: options.filter(({ namesFolder }) => !namesFolder) }
}

function isProgram(wanted: string, { name }: Command): boolean {
  // PowerShell's own commands have any case.
  if (/^[A-Z]\w+-[A-Z]\w+$/i.test(name)) return fits(wanted.toLowerCase(), name.toLowerCase())
  return name !== '' && (fits(wanted, name) || fits(wanted, name.replace(/^((?:python|pip)3)\.\d+$/, '$1')))
}

function matches(entry: CommandEntry, whole: Command): boolean {
  return entry.run.some((line) => {
    if (!isProgram(line[0] ?? '', whole)) return false
    const command = line[1] === undefined || isOption(line[1]) ? whole : asSubcommand(whole)
    const words = line.slice(1)
    const left = afterOperands(
      words.filter((word) => !word.startsWith('-')),
      command.operands,
    )
    const wantedOptions = words.filter(isOption)
    const operands = left ?? afterOptionValues(words, command)
    if (!operands || !wantedOptions.every((option) => hasOptions(command, option))) return false
    const isGiven = (wanted: string) => hasArgument(command, operands, wanted)
    return (
      (entry.with?.some(isGiven) ?? true) &&
      !entry.without?.some(isGiven) &&
      (!entry.pipedTo || pipedFrom(command).some((later) => isOneOf(entry.pipedTo ?? [], later))) &&
      (!entry.ontoInput || writesOntoInput(command))
    )
  })
}

/** In an entry such as `python -m pip install`, a word after an option may be that option's value too. */
function afterOptionValues(words: readonly string[], command: Command): Operand[] | undefined {
  const isValue = (word: string, at: number) =>
    isOption(words[at - 1] ?? '') && hasArgument(command, [], `${words[at - 1]} ${word}`)
  return afterOperands(
    words.filter((word, at) => !word.startsWith('-') && !isValue(word, at)),
    command.operands,
  )
}

export const isOneOf = (entries: readonly CommandEntry[], command: Command): boolean =>
  entries.some((entry) => matches(entry, command))
