/** Keeps from Markdown's parser the texts that crash the process. */
import { message, WordedError } from '../../messages/index.ts'

/** The markers of quotes and lists that start a line, and the indentation before them. */
const MARKERS = /^\uFEFF?(?:[ \t]*(?:>|(?:[-+*]|\d+[.)])(?!\S))){1,250}/gm
/** The parser overruns a buffer at 255 open blocks, and each block takes a column or more. */
const MAX_COLUMNS = 240

/** The text to parse, at the same offsets. The grammar misreads a last line that has no line break. */
export function safeMarkdown(text: string): string {
  for (const [markers] of text.matchAll(MARKERS))
    if (markers.replaceAll('\t', '    ').length > MAX_COLUMNS)
      throw new WordedError(message('markdownTooDeep'))
  // The parser looks up the character after a digit in a table of 256, which an emoji overshoots by far.
  return text.replace(/(?<=\d)[\u{10000}-\u{10FFFF}]/gu, '??') + (text.endsWith('\n') ? '' : '\n')
}
