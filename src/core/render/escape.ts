import { FRAME_TAGS } from '../../contract.ts'
import { byteLength, cutToBytes, hex } from '../text.ts'

export const TRUNCATED = '\n[truncated]'

const CLOSING_TAG = new RegExp(String.raw`<(\s*/\s*(?:${FRAME_TAGS}))(?![\w-])(?:(\s*)>)?`, 'gi')

/** Keeps text from closing one of our frames. Everything else stays as written. */
export function escapeText(text: string): string {
  return text.replace(
    CLOSING_TAG,
    (_, name: string, gap?: string) => `&lt;${name}${gap === undefined ? '' : `${gap}&gt;`}`,
  )
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' }

/** Makes text safe between double quotes, and keeps it on one line. */
export function escapeAttribute(value: string): string {
  return value.replace(/[&"<>\p{Cc}\p{Zl}\p{Zp}]/gu, (unit) => ENTITIES[unit] ?? `&#${unit.charCodeAt(0)};`)
}

/** JSON between single quotes, on one line. JSON's own escapes keep it from ending the attribute or the tag. */
export const quoteJson = (value: unknown): string =>
  `'${JSON.stringify(value).replace(/['&<>\p{Cc}\p{Zl}\p{Zp}]/gu, (unit) => `\\u${hex(unit)}`)}'`

/** The longest start of already escaped text that fits in `maxBytes`. */
export function cutEscaped(escaped: string, maxBytes: number): string {
  const start = cutToBytes(escaped, maxBytes)
  // The cut may turn a harmless `</rules>` into `</rule`.
  return escapeText(start) === start ? start : start.slice(0, -1)
}

/** Escaped text in at most `maxBytes`, with a marker if it had to be cut. */
export function fitText(text: string, maxBytes: number): string {
  const escaped = escapeText(text)
  if (byteLength(escaped) <= maxBytes) return escaped
  return maxBytes < TRUNCATED.length ? '' : cutEscaped(escaped, maxBytes - TRUNCATED.length) + TRUNCATED
}
