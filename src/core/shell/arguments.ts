import {
  type Command,
  type CommandArguments,
  baseName,
  isAmong,
  type Option,
  type Program,
  type Word,
} from './command.ts'
import { programNamed } from './programs/index.ts'

const UNKNOWN: Program = {}

/** A script of the project's own, such as `./scripts/test`, is not the program of that name. */
const isInstalled = (spelled: string): boolean =>
  !/[/\\]/.test(spelled) || /^[/~].*bin\/[^/]+$|^[A-Za-z]:|(?:\.bin|venv\/bin)\//.test(spelled)

export const isOption = (word: string): boolean => /^-[^\s]/.test(word) && word !== '--'

/** One word's options. The last may lack the value that it takes. */
function optionsIn(word: Word, { valued, attached, hasWordOptions, ignoresCase }: Program): Option[] {
  const from = (start: number): Word => ({ ...word, value: word.value.slice(start), pattern: undefined })
  if (ignoresCase) return [{ name: word.value.toLowerCase() }]
  if (word.value.startsWith('--') || hasWordOptions) {
    const end = word.value.indexOf('=')
    return [end < 0 ? { name: word.value } : { name: word.value.slice(0, end), value: from(end + 1) }]
  }
  const options = []
  for (let at = 1; at < word.value.length; at++) {
    const name = `-${word.value[at]}`
    if (!/^-[\w?@#]$/.test(name)) break
    const hasValue = at + 1 < word.value.length && (isAmong(valued, name) || isAmong(attached, name))
    options.push({ name, value: hasValue ? from(at + 1) : undefined })
    if (hasValue) break
  }
  return options
}

/** Sorts a command's words into options and operands, by what is known of its program. */
export function readArguments(spelled: string, args: readonly Word[], unknown = UNKNOWN): CommandArguments {
  let name: string | undefined = isInstalled(spelled) ? baseName(spelled) : undefined
  const read: CommandArguments = {
    options: [],
    operands: [],
    rest: [],
    program: (name && programNamed(name)) || unknown,
  }
  let [optionsEnded, followsOption] = [false, false]
  for (let at = 0; at < args.length; at++) {
    const [word, { program }] = [args[at] as Word, read]
    if (!optionsEnded && word.value === '--') [optionsEnded, followsOption] = [true, false]
    else if (!optionsEnded && isOption(word.value)) {
      const options = optionsIn(word, program)
      const last = options.at(-1)
      if (last && !last.value && isAmong(program.valued, last.name)) last.value = args[++at]
      for (const option of options) if (isAmong(program.folderOptions, option.name)) option.namesFolder = true
      read.options.push(...options)
      followsOption = !last?.value && !program.isExact
      optionsEnded = last !== undefined && last.name === program.optionsEndAt
    } else {
      const operand = { ...word, mayBeValue: followsOption }
      read.operands.push(operand)
      if (followsOption) Object.assign(read.options.at(-1) ?? {}, { likelyValue: word })
      name &&= `${name} ${word.value}`
      const subcommand = name && !optionsEnded ? programNamed(name) : undefined
      if (subcommand) read.program = subcommand
      else {
        read.rest.push(operand)
        // What follows a subcommand that we do not know is not the main program's to read.
        if (name && program.isExact) read.program = { folderOptions: program.folderOptions }
        optionsEnded ||= program.optionsEndAt !== undefined
        name = undefined
      }
      followsOption = false
    }
  }
  return read
}

/** The command with only the words after its `--`, as the program that gets those words would read them. */
export function afterDashes(command: Command): Command | undefined {
  const start = command.args.findIndex(({ value }) => value === '--')
  if (start < 0) return undefined
  const args = command.args.slice(start).filter(({ value }) => value !== '--')
  return { ...command, args, ...readArguments('', args, { hasWordOptions: command.program.hasWordOptions }) }
}

/** To these programs, a word after `--` is a file, a name or a pattern, even if it looks like an option. */
export const takesNoOptionsAfterDashes = ({ name, program }: Command): boolean =>
  program.effects !== undefined || isAmong('git pkill killall sh bash zsh dash ksh', name)
