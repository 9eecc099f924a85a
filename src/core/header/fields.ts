import { message } from '../../messages/index.ts'
import type { Report } from '../problem.ts'
import { QUOTED, unquote } from './quotes.ts'
import { readSimple } from './simple.ts'
import { readYaml } from './strict.ts'
import type { Field, Value } from './value.ts'

const MAX_DEPTH = 6
const KEY = /^(\s*)["']?([A-Za-z_][\w-]*)["']?[^\S\n]*[:：](?!\/\/)(.*)$/s
const ITEM = /^(\s*)-(?:\s|(?=["'*])|$)(.*)$/s
const QUOTED_THEN_COMMENT = new RegExp(String.raw`^(${QUOTED})\s+#.*$`)
const QUOTED_LIST = new RegExp(String.raw`^\[?\s*(?:(?:${QUOTED})\s*(?:,\s*|(?=\]?$)))+\]?$`)

/** A key or a list item, with the lines that belong to it and have not been read yet. */
export interface RawField {
  key: string
  line: number
  lines: string[]
}

const isFiller = (line: string): boolean => /^\s*(?:#|$)/.test(line)
const indentOf = (line: string): number => line.search(/\S/)

/**
 * Parts lines at each key of the outermost level, so that each can be read, and fail, alone.
 * `isMisplaced` may claim a key that is indented by mistake.
 */
export function splitEntries(
  lines: string[],
  firstLine: number,
  isMisplaced?: (key: string, under: RawField) => boolean,
): RawField[] {
  const entries: RawField[] = []
  let level = Infinity
  for (const [offset, text] of lines.entries()) {
    const [, indent = '', key, rest = ''] = KEY.exec(text) ?? []
    const current = entries.at(-1)
    if (
      key !== undefined &&
      (!current || indent.length <= level || (/^(?:\s|$)/.test(rest) && isMisplaced?.(key, current)))
    ) {
      level = Math.min(level, indent.length)
      entries.push({ key, line: firstLine + offset, lines: [rest] })
    } else {
      current?.lines.push(text)
    }
  }
  return entries
}

function splitItems(lines: string[], firstLine: number, report: Report): RawField[] {
  const items: RawField[] = []
  for (const [offset, text] of lines.entries()) {
    const [, indent, rest] = ITEM.exec(text) ?? []
    const current = items.at(-1)
    const level = current?.key.length ?? 0
    // An item's `key` is its indentation. Only a mapping or a block of text can hold a deeper list.
    const nests =
      current && indentOf(text) > level && /^[|>]|^[\w-]+:(?:\s|$)/.test(current.lines[0]?.trim() ?? '')
    if (indent !== undefined && !nests)
      items.push({ key: indent, line: firstLine + offset, lines: [rest ?? ''] })
    else if (indentOf(text) > level || isFiller(text)) current?.lines.push(text)
    else report('warning', firstLine + offset, message('strayInList'))
  }
  return items
}

function lenientText(lines: string[], line: number): Value {
  const [first = '', ...rest] = lines
  const raw = [first, ...rest.filter((text) => !isFiller(text))]
    .map((text) => text.trim())
    .join('\n')
    .trim()
  const bare = QUOTED_THEN_COMMENT.exec(raw)?.[1] ?? raw.replace(/[ \t]#[ \t].*$/gm, '').trimEnd()
  const text = (source: string): Value => ({
    type: 'text',
    text: unquote(source).replaceAll('\n', ' '),
    quoted: unquote(source) !== source,
    raw: source,
    line,
  })
  if (!QUOTED_LIST.test(bare) || bare.startsWith('[') !== bare.endsWith(']'))
    return text(/^(["']).*\1$/.test(raw) ? raw : bare)
  const items = (bare.match(new RegExp(QUOTED, 'g')) ?? []).map(text)
  return items.length === 1 && !bare.startsWith('[') ? text(bare) : { type: 'list', items, raw: bare, line }
}

/** Reads an entry as YAML or, where that fails, piece by piece as its author must have meant it. */
export function readEntry({ line, lines }: RawField, report: Report, depth = 0): Value {
  const source = lines.join('\n')
  const strict = readSimple(source, line) ?? readYaml(source, line)
  if (strict) return strict

  const [first = '', ...rest] = lines
  const raw = source.trim()
  const opening =
    /^\s*(?:#\s|#?$)/.test(first) && depth < MAX_DEPTH ? rest.find((text) => !isFiller(text)) : undefined
  if (opening !== undefined && ITEM.test(opening)) {
    const items = splitItems(rest, line + 1, report).map((item) => readItem(item, report, depth + 1))
    return { type: 'list', items, raw, line }
  }
  if (opening !== undefined && KEY.test(opening)) {
    const read = (entry: RawField): Field => ({ ...entry, value: readEntry(entry, report, depth + 1) })
    return { type: 'mapping', fields: splitEntries(rest, line + 1).map(read), raw, line }
  }
  // A line that is not indented cannot go on with this value, unless a bracket or quote is still open.
  const stray =
    /^\s*[[{"']/.test(first) && !/[\]}"']\s*$/.test(first)
      ? -1
      : rest.findIndex((text) => indentOf(text) === 0 && !isFiller(text))
  if (stray >= 0) {
    report('warning', line + stray + 1, message('strayInHeader'))
    return readEntry({ key: '', line, lines: lines.slice(0, stray + 1) }, report, depth)
  }
  report('warning', line, message('valueNotYaml'))
  return lenientText(lines, line)
}

function readItem(item: RawField, report: Report, depth: number): Value {
  const [first = '', ...rest] = item.lines
  if (!/^\s*[\w-]+:(?:\s|$)/.test(first)) return readEntry(item, report, depth)
  const mapping = readEntry(
    { ...item, line: item.line - 1, lines: ['', `${item.key}  ${first.trim()}`, ...rest] },
    report,
    depth,
  )
  return { ...mapping, line: item.line }
}
