import { lazily } from './on-demand.ts'
import { printable } from './text.ts'

const CONTEXT_BEFORE = 60
const MAX_WIDTH = 140
const wideCharacter = lazily(
  () =>
    /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}\u3000-\u303F\uFF01-\uFF60\p{Emoji_Presentation}]/gu,
)

const shown = (text: string): string => printable(text.replaceAll('\t', '  ').toWellFormed())
const widthOf = (text: string): number => text.replace(wideCharacter(), '..').length

/** The line on which a match starts, shortened around it, and a second line that points at the match. */
export function excerpt(text: string, start: number, end: number): [source: string, pointer: string] {
  const from = Math.max(0, start - CONTEXT_BEFORE)
  const before = text.slice(from, start).split('\n').at(-1) ?? ''
  const [after = ''] = text.slice(start, start + MAX_WIDTH - before.length).split('\n', 1)
  const lead = (from > 0 && before.length === CONTEXT_BEFORE ? '…' : '') + shown(before.trimStart())
  const tail = before.length + after.length === MAX_WIDTH ? '…' : ''
  return [
    lead + shown(after) + tail,
    ' '.repeat(widthOf(lead)) + '^'.repeat(Math.max(1, widthOf(shown(after.slice(0, end - start))))),
  ]
}

/** A match such as `\n\s*TODO` is pointed at where it becomes visible. */
export const visibleStart = (start: number, matched: string): number =>
  start + (/^\s*\n\s*(?=\S)/.exec(matched)?.[0].length ?? 0)

/** Lines and columns, from 1. The text is read once, and only as far as the offsets that are asked for. */
export function locator(text: string): (offset: number) => { line: number; column: number } {
  const starts = [0]
  let next = text.indexOf('\n')
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf('\n', next + 1)) starts.push(next + 1)
    let [low, high] = [0, starts.length]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if ((starts[middle] ?? 0) <= offset) low = middle
      else high = middle
    }
    return { line: low + 1, column: offset - (starts[low] ?? 0) + 1 }
  }
}
