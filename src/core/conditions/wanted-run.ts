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
const IDLE_OPTION = /^--(?:help|version|dry-run|collect-only|list|listTests)(?:=|$)/

export function readRun(key: string, values: Value[]): Omit<Condition<WantedRun>, 'kind'> {
  const [entries, names] = [values.flatMap((one) => readEntries(one) ?? []), entriesOf(values).map(entryText)]
  return { value: { entries, names }, text: `${key}: ${names.join(' or ')}`, line: values[0]?.line ?? 1 }
}

/** Each finish asks about all of a session's commands again, so the answers are kept. */
export function counterOf({ entries, names }: WantedRun): (command: Command) => boolean {
  const known = new WeakMap<Command, boolean>()
  // Asking a program about itself is not running it, unless that is what the rule wants.
  const isIdle = ({ args, options, program }: Command) =>
    [
      ...args.map(({ value }) => [value]),
      ...options.map(({ name }) => spellingsOfOption(program, name)),
    ].some(
      (spellings) =>
        spellings.some((one) => IDLE_OPTION.test(one)) &&
        !names.some((entry) => entry.split(/[\s,[\]{}'"]+/).some((word) => spellings.includes(word))),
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
export function namesOf({ names }: WantedRun): { first: Text; all: Text } {
  const [[first], all] = [names, names.map(inWords).join(' or ')]
  // An entry that is a mapping, in braces or not, is too long for a summary.
  return {
    first: first === undefined || /^\{|^\w+: /.test(first) ? UNNAMED : first,
    all: all.length > MAX_LISTED_LENGTH ? UNNAMED : all,
  }
}
