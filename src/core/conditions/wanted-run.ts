/** What `requireCommand` and `requireFirst` share: command entries, of which one has to run. */
import { message, type Text } from '../../messages/index.ts'
import type { Value } from '../header/value.ts'
import { type Command, withWrappers } from '../shell/command.ts'
import { type CommandEntry, entryText, isOneOf, readEntries } from '../shell/entries.ts'
import { spellingsOfOption } from '../shell/options.ts'
import { entriesOf } from './entries.ts'
import type { Condition } from './kind.ts'

export interface WantedRun {
  entries: CommandEntry[]
  names: string[]
}

/** A longer list of commands says less than the rule's own body. */
const MAX_LISTED_LENGTH = 160
const UNNAMED = message('requiredCommand')
const IDLE_OPTION = /^--(?:help|version|dry-run|collect-only|list|listTests)$/

export function readRun(key: string, values: Value[]): Omit<Condition<WantedRun>, 'kind'> {
  const [entries, names] = [values.flatMap((one) => readEntries(one) ?? []), entriesOf(values).map(entryText)]
  return { value: { entries, names }, text: `${key}: ${names.join(' or ')}`, line: values[0]?.line ?? 1 }
}

/** Splits a word such as `-nd`, which may be a bundle of one-letter options. */
const withLetters = (option: string): string[] =>
  /^-[a-z]{2,4}$/i.test(option) ? Array.from(option.slice(1), (letter) => `-${letter}`) : [option]

/**
 * The spellings of each of a command's words. In `just test -n 4`, the `-n` belongs to the recipe, so it does not
 * stand for just's `--dry-run`.
 */
function optionsOf(command: Command): string[][] {
  const { args, options, program, rest } = command
  const words = args.map(({ value }) => value.replace(/=.*/s, ''))
  const own = program.handsOptionsOn?.(command) && words.slice(0, words.indexOf(rest[0]?.value ?? ''))
  const names = options.map(({ name }) => name).filter((name) => !own || own.includes(name))
  return [...new Set([...names, ...words])].map((word) =>
    names.includes(word) ? spellingsOfOption(program, word) : [word],
  )
}

/**
 * Gives a function that says whether a command counts as the required run. Its answers are cached, since each finish
 * asks about all of a session's commands again.
 */
export function counterOf({ entries, names }: WantedRun): (command: Command) => boolean {
  const known = new WeakMap<Command, boolean>()
  const asked = names.flatMap((entry) => entry.match(/(?<![\w-])--?\w[\w-]*/g) ?? []).flatMap(withLetters)
  // Asking a program about itself is not running it, unless that is what the rule wants.
  const isIdle = (command: Command) =>
    optionsOf(command).some(
      (spellings) =>
        spellings.some((one) => IDLE_OPTION.test(one)) && !asked.some((one) => spellings.includes(one)),
    )
  return (command) => {
    const counts =
      known.get(command) ??
      (isOneOf(entries, command) && !withWrappers(command).some(isIdle) && !command.isBackground)
    known.set(command, counts)
    return counts
  }
}

function inWords(name: string): string {
  const [, tool, words] = /^tool:(\S+) ?(.*)/.exec(name) ?? []
  return tool ? `the tool \`${tool}\`${words ? ` with \`${words}\`` : ''}` : `\`${name}\``
}

/** What to call the commands: `first` in a summary, and `all` in a message. */
export function wantedNamesOf({ names }: WantedRun): { first: Text; all: Text } {
  const [[first], all] = [names, names.map(inWords).join(' or ')]
  // An entry that is a mapping, in braces or not, is too long for a summary.
  return {
    first: first === undefined || /^\{|^\w+: /.test(first) ? UNNAMED : first,
    all: all.length > MAX_LISTED_LENGTH ? UNNAMED : all,
  }
}
