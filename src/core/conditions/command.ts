import { type CommandEntry, ENTRY_FORMS, entryText, isOneOf, readEntries } from '../shell/entries.ts'
import { entriesOf } from './entries.ts'
import type { ConditionKind } from './kind.ts'

interface Wanted {
  entries: CommandEntry[]
  /** For a package that the session is not in: only the commands that run there count. */
  folder?: string
}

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
  whyNot: ({ type }) =>
    type === 'command' ? undefined : 'it is about shell commands, which --tool bash gives',
  compile: () => ({
    test: ({ text = '', commandsIn, folderOf }, conditions) =>
      (commandsIn?.(text) ?? []).flatMap((one) =>
        conditions
          .filter(
            ({ value: { entries, folder } }) =>
              isOneOf(entries, one) &&
              (folder === undefined || `${folderOf?.(one)}/`.startsWith(`${folder}/`)),
          )
          .map((condition) => ({ condition, span: one.span, command: one })),
      ),
  }),
}
