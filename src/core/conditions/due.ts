import type { Header, Key } from '../header/header.ts'
import type { Value } from '../header/value.ts'
import { type CommandEntry, ENTRY_FORMS, readEntries } from '../shell/entries.ts'
import { entriesOf } from './entries.ts'
import type { Due } from './kind.ts'
import { readRegexes, regex } from './regex.ts'

export const BEFORE: Key = { key: 'before', nests: true }

/** `before`: when a rule's obligations are due. */
export function readDue(header: Header): Due {
  const beforeCommands: CommandEntry[] = []
  const sayings: Value[] = []
  let atFinish = false
  for (const entry of entriesOf(header.all(BEFORE.key))) {
    const parts =
      entry.type === 'text' && !entry.quoted
        ? entry.text.split(/\s*,\s*/).map((text) => ({ ...entry, text }))
        : [entry]
    for (const part of parts) {
      const commands = readEntries(part)
      const [field, other] = part.type === 'mapping' ? part.fields : []
      if (part.type === 'text' && /^finish$/i.test(part.text.trim())) atFinish = true
      else if (field?.key === 'saying' && !other) sayings.push(field.value)
      else if (commands) beforeCommands.push(...commands)
      else
        header.report(
          'warning',
          part.line,
          `before takes finish, { saying: PATTERN }, ${ENTRY_FORMS}, so this is ignored.`,
        )
    }
  }
  return {
    atFinish: atFinish || beforeCommands.length + sayings.length === 0,
    beforeCommands,
    saying: readRegexes(sayings, header.report).map((one) => ({ ...one, kind: regex.name })),
    text: header.text(BEFORE.key)?.replace(/\s*\n\s*/g, ' ') ?? 'finish',
  }
}
