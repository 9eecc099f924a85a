/**
 * Sessions store our words in English, whatever the app's language is then or later. So they are translated as
 * they are drawn, by the phrases in `chinese.ts`. Words that no phrase covers stay as they are.
 */
import { CHINESE } from './chinese.ts'

/** Matching many holes against a long text would be slow, and no phrase of ours is this long. */
const MAX_LENGTH = 600
const HOLE = /(\{[#~]?\})/

const HOLE_PATTERNS: Record<string, string> = { '{}': '(.+?)', '{~}': '(.+?)', '{#}': '(\\d+)' }

const PHRASES = Object.entries(CHINESE)
  .map(([english, chinese]) => {
    const pieces = english.split(HOLE)
    const source = pieces.map(
      (piece) =>
        HOLE_PATTERNS[piece] ?? piece.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll('\\(s\\)', 's?'),
    )
    return {
      pattern: new RegExp(`^${source.join('')}$`),
      holes: pieces.filter((piece) => HOLE.test(piece)),
      chinese,
      size: english.length,
    }
  })
  // The more a phrase spells out, the likelier it is the one that was meant.
  .sort((a, b) => b.size - a.size)

function byPhrase(text: string): string | undefined {
  for (const { pattern, holes, chinese } of PHRASES) {
    const found = pattern.exec(text)
    if (!found) continue
    return chinese.replace(/\$(\d)/g, (_, at: string) => {
      const filling = found[Number(at)] ?? ''
      return holes[Number(at) - 1] === '{~}' ? inChinese(filling) : filling
    })
  }
  return undefined
}

/** A list such as `3 rules active, no problems.`, if all of it is ours. */
function byClauses(text: string): string | undefined {
  const clauses = text
    .replace(/\.$/, '')
    .split(', ')
    .map((clause) => (/^[\d.]+ K?B$/.test(clause) ? clause : byPhrase(clause)))
  return clauses.includes(undefined) ? undefined : clauses.join('，') + (text.endsWith('.') ? '。' : '')
}

export function inChinese(text: string): string {
  if (text.length > MAX_LENGTH) return text
  const [, first, rest] = /^(.+?[.?]) (?=[A-Z\d/])(.+)$/.exec(text) ?? []
  const start = first && (byPhrase(first) ?? byClauses(first))
  return start && rest ? start + inChinese(rest) : (byPhrase(text) ?? byClauses(text) ?? text)
}
