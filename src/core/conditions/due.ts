import { message } from '../../messages/index.ts'
import type { Header, Key } from '../header/header.ts'
import type { Value } from '../header/value.ts'
import { type CommandEntry, ENTRY_FORMS, readEntries } from '../shell/entries.ts'
import { command } from './command.ts'
import { entriesOf } from './entries.ts'
import type { Condition, Due, Failure } from './kind.ts'
import { readRegexes, regex, searchText } from './regex.ts'

export const BEFORE: Key = { key: 'before', nests: true }

/** `before`: when a rule's obligations are due. */
export function readDue(header: Header): Due {
  const beforeCommands: CommandEntry[] = []
  const patterns = new Map<string, Value[]>([
    ['saying', []],
    ['unlessSaying', []],
  ])
  let atFinish = false
  for (const entry of entriesOf(header.all(BEFORE.key))) {
    const parts =
      entry.type === 'text' && !entry.quoted
        ? entry.text.split(/\s*,\s*/).map((text) => ({ ...entry, text }))
        : [entry]
    for (const part of parts) {
      const commands = readEntries(part)
      const fields = part.type === 'mapping' ? part.fields : []
      if (part.type === 'text' && /^finish$/i.test(part.text.trim())) atFinish = true
      else if (commands) beforeCommands.push(...commands)
      else if (fields.length > 0 && fields.every(({ key }) => patterns.has(key)))
        for (const { key, value } of fields) patterns.get(key)?.push(value)
      else
        header.report(
          'warning',
          part.line,
          message('valueIgnored', 'before', message('takesMoments', ENTRY_FORMS)),
        )
    }
  }
  const regexesOf = (key: string) =>
    readRegexes(patterns.get(key) ?? [], header.report).map((one) => ({ ...one, kind: regex.name }))
  return {
    atFinish: atFinish || (beforeCommands.length === 0 && !patterns.get('saying')?.length),
    beforeCommands,
    saying: regexesOf('saying'),
    unlessSaying: regexesOf('unlessSaying'),
    text: header.text(BEFORE.key)?.replace(/\s*\n\s*/g, ' ') ?? 'finish',
  }
}

/** A change that no call names cannot be stopped, so what had to come first is asked for again when the turn ends. */
const AT_ONCE = { atOnce: true, atFinish: true }

/**
 * Reads `before` for `requireRead` and `requireFirst`. Without the key, the obligation is due before the very call
 * that sets it off.
 */
export const readFirstDue = (header: Header): Due => ({
  ...readDue(header),
  ...(header.all(BEFORE.key).length === 0 && AT_ONCE),
})

/**
 * Makes the commands under `before` set off a rule that only says what has to come first, and names no files. So
 * `before: npm publish` stops that command whether or not anything has changed, just as `command: npm publish` would.
 */
export function withCommandsAsCause(conditions: Condition[]): Condition[] {
  const { due, line = 1 } = conditions[0] ?? {}
  // `{name}` and `{dir}` need a changed file.
  const needsChange = conditions.some(({ text }) => /\{(?:name|dir)\}/.test(text))
  if (!due || due.atFinish || due.saying.length > 0 || needsChange) return conditions
  return [
    { kind: command.name, value: { entries: due.beforeCommands }, text: `before: ${due.text}`, line },
    ...conditions.map((condition) => ({ ...condition, due: { ...due, ...AT_ONCE } })),
  ]
}

/** Why a rule is due when a turn ends with this reply, if it is. No reply excuses a model from a rule that blocks. */
export async function dueAfter(
  due: Due,
  reply: string,
  blocks: boolean,
): Promise<'claim' | 'finish' | Failure | undefined> {
  if (!blocks && (await searchText(due.unlessSaying, reply)) === true) return undefined
  const said = await searchText(due.saying, reply)
  return said === true ? 'claim' : said || (due.atFinish ? 'finish' : undefined)
}
