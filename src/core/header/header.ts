/** Reads the YAML between a rule file's `---` lines as its author meant it, one key at a time. */
import { message, type Message } from '../../messages/index.ts'
import type { Problem, Report } from '../problem.ts'
import type { Section } from './split.ts'
import { type RawField, readEntry, splitEntries } from './fields.ts'
import { nearMiss, squash } from '../near-miss.ts'
import { QUOTED, splitList, stripQuotes } from './quotes.ts'
import { textOf, type Value } from './value.ts'

const CLOSED = new RegExp(String.raw`^(?:${QUOTED}|\[[^[]*\])$`)
const BOOLEANS = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
])

export interface LocatedText {
  text: string
  line: number
}

export interface Key {
  key: string
  spellings?: string[]
  /** Its value may be a mapping on the lines below it. */
  nests?: boolean
  /** It is another tool's, so no typo is taken to mean it. */
  isForeign?: boolean
}

/** The keys that mean something, however they are spelled. */
export class Keys {
  readonly names: string[]
  private readonly bySpelling: Map<string, Key>

  constructor(keys: Key[]) {
    const named = keys.flatMap((key) => [key.key, ...(key.spellings ?? [])].map((name) => ({ name, key })))
    this.names = named.filter(({ key }) => !key.isForeign).map(({ name }) => name)
    this.bySpelling = new Map(named.map(({ name, key }) => [squash(name), key]))
  }

  find(written: string): Key | undefined {
    return this.bySpelling.get(squash(written))
  }

  /** Whether an indented key of ours cannot be meant as part of the field above it. */
  readonly isMisplaced = (written: string, under: RawField): boolean => {
    if (!this.find(written)) return false
    const [above, inline = ''] = [this.find(under.key), under.lines[0]?.trim()]
    if (inline === '') return above !== undefined && !above.nests
    return !/^[|>"'[{]/.test(inline) || CLOSED.test(inline)
  }
}

const isEmpty = (value: Value): boolean =>
  value.type === 'text' && (value.text.trim() === '' || (value.typed === null && value.text !== 'NULL'))

/** A rule file's header, with a reader for each type of value. A wrong value is reported and reads as absent. */
export class Header {
  readonly report: Report
  /** The keys that mean nothing here, and are like none that does. */
  readonly unknown: LocatedText[] = []
  /** By key, then by spelling. */
  private readonly values = new Map<string, Map<string, Value>>()

  constructor(section: Section | undefined, keys: Keys, report: Report) {
    this.report = report
    for (const entry of section
      ? splitEntries(section.text.split('\n'), section.line, keys.isMisplaced)
      : []) {
      const key = keys.find(entry.key)?.key
      if (!key) {
        const meant = nearMiss(entry.key, keys.names)
        if (meant) report('warning', entry.line, message('unknownKey', entry.key, meant))
        else this.unknown.push({ text: entry.key, line: entry.line })
        continue
      }
      const spellings = this.values.get(key) ?? new Map<string, Value>()
      if (spellings.has(squash(entry.key))) {
        report('warning', entry.line, message('keyGivenTwice', entry.key))
      }
      this.values.set(key, spellings.set(squash(entry.key), readEntry(entry, report)))
    }
    if (section) this.checkUnread(section, keys)
  }

  /** A key of ours that lacks its colon would otherwise vanish into the entry above it. */
  private checkUnread({ text, line }: Section, keys: Keys): void {
    for (const [offset, row] of text.split('\n').entries()) {
      const word = /^([\w-]+)(?:\s*=|\s+[^\s:：])/.exec(row)?.[1]
      if (word && keys.find(word)) this.report('warning', line + offset, message('keyLacksColon', word))
    }
  }

  /** Whether the key is there, even with no value. */
  lineOf(key: string): number | undefined {
    return [...(this.values.get(key)?.values() ?? [])][0]?.line
  }

  /** What the key holds under each of its spellings, less the empty ones. */
  all(key: string): Value[] {
    return [...(this.values.get(key)?.values() ?? [])].filter((value) => !isEmpty(value))
  }

  /** Whether the key is there with nothing in it, not even in a list. `{}` is something, as it may be a pattern. */
  isBlank(key: string): boolean {
    const isBlankList = (value: Value) =>
      value.type === 'list' && value.items.every((item) => textOf(item) === '')
    return this.lineOf(key) !== undefined && this.all(key).every(isBlankList)
  }

  text(key: string): string | undefined {
    const value = this.all(key).at(-1)
    return value && textOf(value).trim()
  }

  /** A YAML list or one string, split at commas. */
  words(key: string, values = this.all(key)): LocatedText[] {
    const split = (value: Value): LocatedText[] => {
      if (value.type === 'list') return value.items.flatMap(split)
      if (isEmpty(value)) return []
      // YAML would join the lines of a list that was typed without dashes.
      const text = value.type === 'text' && value.quoted ? value.text : value.raw
      // An unquoted `[*.ts, *.js]` is a list that YAML cannot read; `[ab]*.[ch]` is a glob.
      const inner = /^\[([^]*)\]$/.exec(text)?.[1]
      const isList = inner !== undefined && !/^[^[]*\]/.test(inner)
      return splitList(isList ? inner : text).map((word) => ({ text: word, line: value.line }))
    }
    return values.flatMap(split)
  }

  flag(key: string, severity: Problem['severity'] = 'error'): boolean | undefined {
    return this.read(key, message('takesFlag'), (word) => BOOLEANS.get(word.toLowerCase()), severity)
  }

  choice<T extends string>(key: string, choices: readonly T[]): T | undefined {
    return this.read(key, message('takesOneOf', [...choices]), (word) =>
      choices.find((choice) => squash(choice) === squash(word)),
    )
  }

  count(key: string): number | undefined {
    return this.read(key, message('takesCount'), (word) =>
      /^\d+(?:\.0*)?$/.test(word) ? Number(word) : undefined,
    )
  }

  /** One word, as `convert` takes it. `takes` says what would have been right. */
  read<T>(
    key: string,
    takes: Message,
    convert: (word: string) => T | undefined,
    severity: Problem['severity'] = 'error',
  ): T | undefined {
    const word = this.text(key)
    const result = word === undefined ? undefined : convert(stripQuotes(word))
    if (word !== undefined && result === undefined) {
      this.report(severity, this.all(key).at(-1)?.line ?? 1, message('wordIgnored', key, takes, word))
    }
    return result
  }
}
