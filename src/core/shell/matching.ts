/** Whether a command is one that an entry describes. */
import { isOption, SCRIPT_FILE } from './arguments.ts'
import { type Command, has, subcommandOptions, TOOL_PREFIX, withWrappers } from './command.ts'
import type { CommandEntry } from './entries.ts'
import { fits, hasAfterDashes, hasGiven, hasOption, hasOptions, isSet, operandsBeside } from './given.ts'
import type { GivenOption } from './option-text.ts'
import { knownOption, spellingsOfOption } from './options.ts'
import { receiversOf, writesOntoInput } from './output.ts'

/** The command without those options of the main program that would be mistaken for the subcommand's. */
function asSubcommand(command: Command): Command {
  const { options, program } = command
  if (!options[0]?.isOfMainProgram) return command
  const own = subcommandOptions(command).options
  return {
    ...command,
    options: options.filter(
      (one) => own.includes(one) || !(one.namesFolder || knownOption(program, one.name)),
    ),
  }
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
    const operands = operandsBeside(words, command)
    if (!operands || !words.filter(isOption).every((option) => hasOptions(command, option))) return false
    const isGiven = (wanted: GivenOption) => hasGiven(command, operands, wanted)
    return (
      (entry.assignments?.every((wanted) => isSet(command, wanted)) ?? true) &&
      (!entry.pipedTo || receiversOf(command).some((later) => isOneOf(entry.pipedTo ?? [], later))) &&
      (entry.with?.some(isGiven) ?? true) &&
      (entry.without?.every((wanted) => isGiven(wanted) === false) ?? true) &&
      !withWrappers(command)
        .slice(1)
        .some((outer) => isOneOf(entry.notUnder ?? [], outer)) &&
      (!entry.ontoInput || writesOntoInput(command))
    )
  })
}

export const isOneOf = (entries: readonly CommandEntry[], command: Command): boolean =>
  entries.some((entry) => matches(entry, command))

/** The option with which a command only asks its program for help or for its version, if it has one. */
function inquiryOf(command: Command): string | undefined {
  const { program, args, operands, isScript } = command
  const namesScript = isScript || operands.some(({ value }) => SCRIPT_FILE.test(value))
  if (namesScript || program.handsOptionsOn?.(command)) return undefined
  if (args.length === 1 && hasOption(command, '--version')) return '--version'
  // On macOS, a file tool takes an option after a file for another file.
  const isFile = program.effects && operands.length > 0 && command.name !== 'git'
  return !isFile && has(command, spellingsOfOption(program, '--help').join(' ')) ? '--help' : undefined
}

/**
 * Whether a command does what one of the entries describes. A command that only asks for `--help` or `--version`
 * counts only if the entry names that option.
 */
export function isRunOf(entries: readonly CommandEntry[], command: Command): boolean {
  const found = entries.filter((entry) => matches(entry, command))
  const inquiry = found.length > 0 && inquiryOf(command)
  if (!inquiry) return found.length > 0
  const spellings: unknown[] = spellingsOfOption(command.program, inquiry)
  return found.some((entry) =>
    [...entry.run.flat(), ...(entry.with ?? [])].some((word) => spellings.includes(word)),
  )
}
