/** Whether a command is given the operands, options and variables that an entry names. */
import { posix } from 'node:path'
import { afterDashes, isOption, optionsIn, takesNoOptionsAfterDashes } from './arguments.ts'
import { type Command, type Operand, pathIn, type Program } from './command.ts'
import { exportedValue, isShellAssignment, nameAndValue } from './environment.ts'
import { type GivenOption, hasText, matchesAny } from './option-text.ts'
import { knownOption, spellingsOfOption } from './options.ts'
import { unquoted } from './plain.ts'
import { workFolderOf } from './state.ts'

/** Under `with` and `without`, a `*` stands for any further operand. */
export const ANY_OPERAND = '*'

/**
 * Whether a word fits a pattern, in which `*` matches anything and `\*` a star. The parts are found from left to
 * right, so nothing backtracks.
 */
export function fits(pattern: string, word: string): boolean {
  if (!pattern.includes('*')) return word === pattern
  const [first = '', ...others] = pattern.split(/(?<!\\)\*/).map((part) => part.replaceAll('\\*', '*'))
  const last = others.pop()
  if (last === undefined) return word === first
  let at = word.startsWith(first) ? first.length : -1
  for (const part of others) if (at >= 0 && (at = word.indexOf(part, at)) >= 0) at += part.length
  return at >= 0 && word.length - last.length >= at && word.endsWith(last)
}

const folded = (text: string): string => text.toLowerCase().replace(/\\(?!\*)/g, '/')

/** To a command of Windows, neither the case nor the kind of slash makes a difference. */
const fitsFor = ({ ignoresCase }: Program, pattern: string, word: string): boolean =>
  ignoresCase ? fits(folded(pattern), folded(word.replaceAll('\\', '/'))) : fits(pattern, word)

export function hasOption({ options, program }: Command, wanted: string): boolean {
  const partsOf = (name: string) => program.shorthands?.[name]?.split(' ') ?? [name]
  return partsOf(wanted).every((part) =>
    spellingsOfOption(program, part).some((one) =>
      options.some(
        ({ name, value }) =>
          partsOf(name).some((given) => fits(one, given)) ||
          (value && fitsFor(program, one, `${name}=${value.value}`)),
      ),
    ),
  )
}

export function hasOptions(command: Command, wanted: string): boolean {
  if (hasOption(command, wanted)) return true
  const { args, program } = command
  if (program.hasWordOptions || program.parameterNamed?.(wanted)) return false
  if (/^-[A-Za-z]{2,4}$/.test(wanted))
    return optionsIn({ value: wanted }, program.ignoresCase ? {} : program).every(({ name, value }) =>
      hasOption(command, value ? `${name}=${value.value}` : name),
    )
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
function afterOperands(
  program: Program,
  wanted: readonly string[],
  operands: readonly Operand[],
): Operand[] | undefined {
  const [word, ...later] = wanted
  if (word === undefined) return [...operands]
  for (const [at, { value, mayBeValue }] of operands.entries()) {
    const left = fitsFor(program, word, value)
      ? afterOperands(program, later, operands.slice(at + 1))
      : undefined
    if (left || !mayBeValue) return left
  }
  return undefined
}

/** The command's other operands, if it has the wanted ones: first or, for a program with goals, in any place. */
function otherOperands(wanted: readonly string[], command: Command): Operand[] | undefined {
  const { operands, program, rest } = command
  if (!program.takesGoals) {
    const implied = program.standsFor?.(command)?.split(' ')
    const readings = [operands]
    if (operands[0]?.isPreamble) readings.push(operands.filter(({ isPreamble }) => !isPreamble))
    if (implied) readings.push([...implied.map((value) => ({ value })), ...rest])
    return readings.map((reading) => afterOperands(program, wanted, reading)).find(Boolean)
  }
  const left = [...operands]
  for (const word of wanted) {
    const at = left.findIndex(({ value }) => fitsFor(program, word, value))
    if (at < 0) return undefined
    left.splice(at, 1)
  }
  return left
}

function hasArgument(command: Command, operands: readonly Operand[], wanted: string): boolean {
  const [first = '', second, ...more] = wanted.split(/\s+/)
  if (wanted === ANY_OPERAND) return operands.length > 0
  if (wanted === '--') return command.args.slice(0, -1).some(({ value }) => value === wanted)
  if (isOption(first) && second === undefined) return hasOptions(command, wanted)
  if (isOption(first)) {
    const value = [second, ...more].join(' ')
    const { program, args } = command
    const isPair = args.some(
      (word, at) =>
        (program.ignoresCase ? folded(word.value) === folded(first) : word.value === first) &&
        fitsFor(program, value, args[at + 1]?.value ?? ''),
    )
    return isPair || hasOption(command, `${first}=${value}`)
  }
  return [...operands, ...command.options.flatMap(({ value }) => value ?? [])].some(({ value }) =>
    fitsFor(command.program, wanted, value),
  )
}

export function isSet({ environment }: Command, wanted: string): boolean {
  const [name, pattern = ''] = nameAndValue(wanted)
  const value = exportedValue(environment, name)
  return value !== undefined && fits(pattern, value)
}

/**
 * Whether a command has an item of `with` or `without` among its further arguments, its variables or its options
 * after `--`.
 */
function isGivenTo(command: Command, operands: readonly Operand[], wanted: string): boolean {
  if (hasArgument(command, operands, wanted)) return true
  if (isShellAssignment(wanted)) return isSet(command, wanted) || isSet(command, unquoted(wanted))
  const later = isOption(wanted) && !takesNoOptionsAfterDashes(command) && afterDashes(command)
  return !!later && hasArgument(later, [], wanted)
}

/** Each operand as it is written or, if the program takes it for a file, as a path from the call's folder. */
function textsOfOperands(command: Command, operands: readonly Operand[]): string[] {
  const files = command.program.effects?.(command).map(({ file }) => file) ?? []
  const paths = new Set(files.map(({ value }) => value))
  // To PowerShell, every argument is some parameter's value.
  const values = command.aliases ? command.options.flatMap(({ value }) => value ?? []) : []
  const others = [...operands, ...values].filter(
    ({ value }) => !paths.has(value) && !paths.has(value.replaceAll('\\', '/')),
  )
  return [...others, ...files].map((word) => {
    const path = files.includes(word) ? pathIn(workFolderOf(command), word) : undefined
    // `./~` is a folder of that name, and not the home folder.
    return path === undefined ? word.value : path.startsWith('./~') ? path : posix.normalize(path)
  })
}

export function hasAfterDashes(command: Command, words: readonly string[]): boolean {
  const later = afterDashes(command)
  return !!later && words.every((word) => word === '--' || hasArgument(later, later.operands, word))
}

/**
 * The operands that are left beside an entry's words, if the command has those. A word after an option, as in
 * `python -m pip install`, is that option's value if the program says so, and otherwise may be.
 */
export function operandsBeside(words: readonly string[], command: Command): Operand[] | undefined {
  const isNoOption = (word: string) => !word.startsWith('-')
  const isValue = (word: string, at: number) =>
    isOption(words[at - 1] ?? '') && hasArgument(command, [], `${words[at - 1]} ${word}`)
  const lacksValue = (word: string, at: number) =>
    isNoOption(word) &&
    knownOption(command.program, words[at - 1] ?? '')?.takes === 'valued' &&
    !isValue(word, at)
  if (words.some(lacksValue)) return undefined
  return (
    otherOperands(words.filter(isNoOption), command) ??
    otherOperands(
      words.filter((word, at) => isNoOption(word) && !isValue(word, at)),
      command,
    )
  )
}

/** Whether a command has an item of `with` or `without`. Gives nothing if that cannot be known. */
export function hasGiven(
  command: Command,
  operands: readonly Operand[],
  wanted: GivenOption,
): boolean | undefined {
  if (typeof wanted === 'string') return isGivenTo(command, operands, wanted)
  return wanted.option === ANY_OPERAND && wanted.pattern !== undefined
    ? matchesAny(wanted.pattern, textsOfOperands(command, operands))
    : hasText(command, wanted)
}
