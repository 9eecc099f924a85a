import { unquote } from './quotes.ts'
import type { Value } from './value.ts'

const PLAIN = /^(?!(?:null|Null|NULL)$)[A-Za-z\u4E00-\u9FFF](?:[^\n#:]|:(?=\S))*$/
const STRING = String.raw`'(?:[^'\n]|'')*'|"(?:[^"\\\n]|\\["\\])*"`
const ONE_STRING = new RegExp(`^(?:${STRING})$`)
const STRING_LIST = new RegExp(String.raw`^\[ *(?:${STRING})(?: *, *(?:${STRING}))* *\]$`)

/**
 * The one-line values that make up most headers, read as YAML would read them. The library takes a hundred
 * times as long for each, and longer to load than all the rest of a session's start.
 */
export function readSimple(source: string, line: number): Value | undefined {
  const raw = source.trim()
  if (/^\s*\n/.test(source)) return undefined
  const quoted = (text: string): Value => ({
    type: 'text',
    text: unquote(text),
    quoted: true,
    raw: text,
    line,
  })
  if (ONE_STRING.test(raw)) return quoted(raw)
  if (STRING_LIST.test(raw))
    return { type: 'list', items: (raw.match(new RegExp(STRING, 'g')) ?? []).map(quoted), raw, line }
  const typed = /^(?:true|false)$/i.test(raw) ? /^t/i.test(raw) : undefined
  return PLAIN.test(raw) ? { type: 'text', text: raw, quoted: false, typed, raw, line } : undefined
}
