export const byteLength = (text: string): number => Buffer.byteLength(text)

/** The longest start of `text` that fits in `maxBytes` of UTF-8 without splitting a character. */
export function cutToBytes(text: string, maxBytes: number): string {
  const room = new Uint8Array(Math.max(0, Math.min(maxBytes, text.length * 3)))
  return text.slice(0, new TextEncoder().encodeInto(text, room).read)
}

/** The line, from 1, that holds the character at `index`. */
export const lineAt = (text: string, index: number): number => text.slice(0, index).split('\n').length

/** One line that is safe on a terminal: control and direction characters are spelled out. */
export function printable(text: string): string {
  return text
    .toWellFormed()
    .replace(
      /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
      (character) => ({ '\n': '\\n', '\t': '\\t' })[character] ?? `\\u${hex(character)}`,
    )
}

export const hex = (character: string): string =>
  (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')

export { counted } from '../messages/wording.ts'

/** At most `maxLength` UTF-16 code units, the last an ellipsis if any were cut. */
export function clip(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/[\uD800-\uDBFF]$/, '')}…`
}

export const sizeText = (bytes: number): string =>
  bytes < 1024 ? `${bytes} B` : `${Number((bytes / 1024).toFixed(1))} KB`

/** Whether the UTF-16 code unit at `index` is the first of a pair. */
export const isFirstHalf = (text: string, index: number): boolean =>
  (text.charCodeAt(index) & 0xfc00) === 0xd800

/** Widens a span that begins or ends in the middle of a character. */
export function wholeCharacters(text: string, { start, end }: { start: number; end: number }) {
  const splits = (index: number) => (text.codePointAt(index - 1) ?? 0) > 0xffff
  return { start: splits(start) ? start - 1 : start, end: splits(end) ? end + 1 : end }
}

export const withUnixLines = (text: string): string => text.replaceAll('\r\n', '\n')

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, '')
