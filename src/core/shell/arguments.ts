import {
  type Command,
  type CommandArguments,
  baseName,
  isAmong,
  type Operand,
  type Option,
  type Program,
  type Word,
} from './command.ts'
import { knownOption, nameOfOption } from './options.ts'
import { firstSpellingOf, programNamed } from './programs/index.ts'

const UNKNOWN: Program = {}

/**
 * Whether a command's first word names an installed program. `./scripts/test` is not the program `test`, but
 * `./gradlew` counts as installed.
 */
const isInstalled = (spelled: string): boolean =>
  !/[/\\]/.test(spelled) ||
  /^[/~].*bin\/[^/]+$|^[A-Za-z]:|(?:\.bin|venv\/bin)\/|[/\\](?:mvn|gradle)w(?:\.\w+)?$/.test(spelled)

export const SCRIPT_FILE = /\.(?:sh|bash|zsh|ps1|py|rb|php|pl|[cm]?[jt]s)$/

export const isScriptFile = (spelled: string): boolean => !isInstalled(spelled) || SCRIPT_FILE.test(spelled)

export const isOption = (word: string): boolean => /^-[^\s]/.test(word) && word !== '--'

/** The options in one word, which may be a bundle such as `-rf`. The last option's value may be in the next word. */
export function optionsIn(word: Word, program: Program): Option[] {
  const from = (start: number): Word => ({ ...word, value: word.value.slice(start), pattern: undefined })
  if (program.ignoresCase) return [{ name: word.value.toLowerCase() }]
  if (word.value.startsWith('--') || program.hasWordOptions) {
    const end = word.value.indexOf('=')
    const name = nameOfOption(program, end < 0 ? word.value : word.value.slice(0, end))
    return [end < 0 ? { name } : { name, value: from(end + 1) }]
  }
  const options = []
  for (let at = 1; at < word.value.length; at++) {
    const name = `${word.value[0]}${word.value[at]}`
    if (!/^[-+][\w?@#]$/.test(name)) break
    const { takes = 'flags' } = knownOption(program, name) ?? {}
    const hasValue = at + 1 < word.value.length && takes !== 'flags'
    options.push({ name, value: hasValue ? from(at + 1) : undefined })
    if (hasValue) break
  }
  return options
}

/** The words from `start` on that form one of the program's `preambles`, if any do. */
function preambleAt(args: readonly Word[], start: number, { preambles = [] }: Program): Operand[] {
  const isAt = (word: string, at: number) =>
    word.endsWith('*') ? args[at]?.value.startsWith(word.slice(0, -1)) : args[at]?.value === word
  const words = preambles
    .map((preamble) => preamble.split(' '))
    .find((preamble) => preamble.every((word, at) => isAt(word, start + at)))
  return args.slice(start, start + (words?.length ?? 0)).map((word) => ({ ...word, isPreamble: true }))
}

/** Sorts a command's words into options and operands, by what is known of its program. */
export function readArguments(spelled: string, args: readonly Word[], unknown = UNKNOWN): CommandArguments {
  let name = isInstalled(spelled) ? firstSpellingOf(baseName(spelled)) : undefined
  const read: CommandArguments = {
    options: [],
    operands: [],
    rest: [],
    program: (name && programNamed(name)) || unknown,
  }
  let [optionsEnded, followsOption] = [false, false]
  for (let at = 0; at < args.length; at++) {
    const [word, { program }] = [args[at] as Word, read]
    const preamble = program.preambles && read.operands.length === 0 ? preambleAt(args, at, program) : []
    if (!optionsEnded && word.value === '--') [optionsEnded, followsOption] = [true, false]
    else if (!optionsEnded && (isOption(word.value) || (program.takesPlusOptions && word.value[0] === '+'))) {
      const options = optionsIn(word, program)
      const last = options.at(-1)
      const takes = last && knownOption(program, last.name)?.takes
      if (last && !last.value && takes === 'valued') last.value = args[++at]
      for (const option of options) if (isAmong(program.folderOptions, option.name)) option.namesFolder = true
      read.options.push(...options)
      followsOption = !last?.value && takes !== 'flags' && !program.isExact
      optionsEnded = last !== undefined && last.name === program.optionsEndAt
    } else if (preamble.length > 0) {
      read.operands.push(...preamble)
      ;[at, followsOption] = [at + preamble.length - 1, false]
    } else {
      const operand = { ...word, mayBeValue: followsOption }
      read.operands.push(operand)
      if (followsOption) Object.assign(read.options.at(-1) ?? {}, { likelyValue: word })
      if (name && program.isExact) for (const option of read.options) option.isOfMainProgram = true
      name &&= firstSpellingOf(`${name} ${word.value}`)
      const subcommand = name && !optionsEnded ? programNamed(name) : undefined
      if (subcommand) read.program = subcommand
      else {
        read.rest.push(operand)
        // The main program's options no longer apply after a subcommand that we do not know.
        if (name && program.isExact) read.program = {}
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
