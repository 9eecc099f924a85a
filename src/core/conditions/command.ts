import { message } from '../../messages/index.ts'
import type { Value } from '../header/value.ts'
import type { Report } from '../problem.ts'
import { type CommandEntry, ENTRY_FORMS, entryText, isRunOf, readEntries } from '../shell/entries.ts'
import { entriesOf } from './entries.ts'
import type { Condition, ConditionKind } from './kind.ts'
import { readRegexes } from './regex.ts'

interface Wanted {
  entries: CommandEntry[]
  /** The folder of the rule's package, if the session began outside it. Only the commands that run there count. */
  folder?: string
}

/**
 * Signs that an item under `with` or `without` was meant as a regular expression. A glob, revision or path rarely has
 * them.
 */
const LIKE_A_REGEX = /\\[wdsS][+{]|\\s\*|\(\?[ims:=!]|\(\w+(?:\|\w+)+\)|\.\+|\][+{]|^-\S+[ =]\^/

/** Reports the faults under `with` and `without`, in entries at any depth. */
export function checkGiven(values: Value[], report: Report, isGiven = false): void {
  for (const item of entriesOf(values))
    if (item.type === 'mapping')
      for (const { key, value } of item.fields)
        if (isGiven) readRegexes([value], report)
        else checkGiven([value], report, /^with(?:out)?$/.test(key))
    else if (isGiven && item.type === 'text' && LIKE_A_REGEX.test(item.text))
      report('warning', item.line, message('regexAsPlainText', item.text))
}

/** The entries that a condition matches commands against. Each kind that takes entries keeps them as `entries`. */
export const entriesIn = ({ value, due }: Condition): CommandEntry[] => [
  ...((value as Partial<Wanted>).entries ?? []),
  ...(due?.beforeCommands ?? []),
]

/** `command`: a program that a shell call would run, with its words. */
export const command: ConditionKind<Wanted> = {
  name: 'command',
  key: 'command',
  nests: true,
  accepts: (value) => readEntries(value) !== undefined,
  takes: ENTRY_FORMS,
  read: (values) =>
    entriesOf(values).map((entry) => ({
      value: { entries: readEntries(entry) ?? [] },
      text: entryText(entry),
      line: entry.line,
    })),
  inPackage: (value, { folder, isHome }) => (isHome ? value : { ...value, folder }),
  isAboutCommands: true,
  judges: ({ type }) => type === 'command',
  whyNot: ({ type }) => (type === 'command' ? undefined : message('whyNot.noCommand')),
  compile: () => ({
    test: ({ text = '', commandsIn, folderOf }, conditions) =>
      (commandsIn?.(text) ?? []).flatMap((one) =>
        conditions
          .filter(
            ({ value: { entries, folder } }) =>
              isRunOf(entries, one) &&
              (folder === undefined || `${folderOf?.(one)}/`.startsWith(`${folder}/`)),
          )
          .map((condition) => ({ condition, span: one.span, command: one })),
      ),
  }),
}
