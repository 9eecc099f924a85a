/** Whether a command is one that an entry describes. */
import { afterDashes, isOption, takesNoOptionsAfterDashes } from './arguments.ts'
import {
  type Command,
  type Operand,
  pathIn,
  pipedFrom,
  synonymsOf,
  TOOL_PREFIX,
  withWrappers,
} from './command.ts'
import type { CommandEntry } from './entries.ts'
import { exportedValue, isAssignment, nameAndValue } from './environment.ts'
import { type Given, hasText } from './option-text.ts'
import { unquoted } from './plain.ts'

/** `*` matches anything, and `\*` a star. The parts are found from left to right, so nothing backtracks. */
export function fits(pattern: string, word: string): boolean {
  if (!pattern.includes('*')) return word === pattern
  const [first = '', ...others] = pattern.split(/(?<!\\)\*/).map((part) => part.replaceAll('\\*', '*'))
  const last = others.pop()
  if (last === undefined) return word === first
  let at = word.startsWith(first) ? first.length : -1
  for (const part of others) if (at >= 0 && (at = word.indexOf(part, at)) >= 0) at += part.length
  return at >= 0 && word.length - last.length >= at && word.endsWith(last)
}

function hasOption({ options, program }: Command, wanted: string): boolean {
  const names = synonymsOf(program, wanted)
  return options.some(({ name, value }) =>
    names.some((one) => fits(one, name) || (value && fits(one, `${name}=${value.value}`))),
  )
}

function hasOptions(command: Command, wanted: string): boolean {
  if (hasOption(command, wanted)) return true
  const { args, program } = command
  const [, letters] = /^-([A-Za-z]{2,4})$/.exec(wanted) ?? []
  if (program.hasWordOptions || program.parameterNamed?.(wanted)) return false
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

/** The operands that are left beside the wanted ones, if the command has those where they count. */
function otherOperands(wanted: readonly string[], { operands, program }: Command): Operand[] | undefined {
  if (!program.takesGoals) return afterOperands(wanted, operands)
  const left = [...operands]
  for (const word of wanted) {
    const at = left.findIndex(({ value }) => fits(word, value))
    if (at < 0) return undefined
    left.splice(at, 1)
  }
  return left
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

function isSet({ environment }: Command, wanted: string): boolean {
  const [name, pattern = ''] = nameAndValue(wanted)
  const value = exportedValue(environment, name)
  return value !== undefined && fits(pattern, value)
}

/** What `with` and `without` see: the further arguments, the variables, and the options after `--`. */
function isGivenTo(command: Command, operands: readonly Operand[], wanted: string): boolean {
  if (hasArgument(command, operands, wanted)) return true
  if (isAssignment(wanted)) return isSet(command, wanted) || isSet(command, unquoted(wanted))
  const later = isOption(wanted) && !takesNoOptionsAfterDashes(command) && afterDashes(command)
  return !!later && hasArgument(later, [], wanted)
}

function hasAfterDashes(command: Command, words: readonly string[]): boolean {
  const later = afterDashes(command)
  return !!later && words.every((word) => word === '--' || hasArgument(later, later.operands, word))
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

function isProgram(wanted: string, { name, aliases, program }: Command): boolean {
  // A `*` for any program does not mean a tool.
  if (name.startsWith(TOOL_PREFIX) && !wanted.startsWith(TOOL_PREFIX)) return false
  if (program.ignoresCase)
    return fits(wanted.toLowerCase(), name.toLowerCase()) || !!aliases?.includes(wanted.toLowerCase())
  return name !== '' && (fits(wanted, name) || fits(wanted, name.replace(/^((?:python|pip)3)\.\d+$/, '$1')))
}

function matches(entry: CommandEntry, whole: Command): boolean {
  return entry.run.some((line) => {
    if (!isProgram(line[0] ?? '', whole)) return false
    const command = line[1] === undefined || isOption(line[1]) ? whole : asSubcommand(whole)
    const dashes = line.indexOf('--')
    if (dashes > 0 && !hasAfterDashes(command, line.slice(dashes))) return false
    const words = line.slice(1, dashes > 0 ? dashes : undefined)
    const left = otherOperands(
      words.filter((word) => !word.startsWith('-')),
      command,
    )
    const wantedOptions = words.filter(isOption)
    const operands = left ?? afterOptionValues(words, command)
    if (!operands || !wantedOptions.every((option) => hasOptions(command, option))) return false
    const isGiven = (wanted: Given) =>
      typeof wanted === 'string' ? isGivenTo(command, operands, wanted) : hasText(command, wanted)
    return (
      (entry.assignments?.every((wanted) => isSet(command, wanted)) ?? true) &&
      (entry.with?.some(isGiven) ?? true) &&
      (entry.without?.every((wanted) => isGiven(wanted) === false) ?? true) &&
      (!entry.pipedTo || pipedFrom(command).some((later) => isOneOf(entry.pipedTo ?? [], later))) &&
      !withWrappers(command)
        .slice(1)
        .some((outer) => isOneOf(entry.notUnder ?? [], outer)) &&
      (!entry.ontoInput || writesOntoInput(command))
    )
  })
}

/** In an entry such as `python -m pip install`, a word after an option may be that option's value too. */
function afterOptionValues(words: readonly string[], command: Command): Operand[] | undefined {
  const isValue = (word: string, at: number) =>
    isOption(words[at - 1] ?? '') && hasArgument(command, [], `${words[at - 1]} ${word}`)
  return otherOperands(
    words.filter((word, at) => !word.startsWith('-') && !isValue(word, at)),
    command,
  )
}

export const isOneOf = (entries: readonly CommandEntry[], command: Command): boolean =>
  entries.some((entry) => matches(entry, command))
