/** The native RegExp, for where our own search would cost more. It cannot be paused, so it gets a time limit. */
import type { Span } from './candidates.ts'
import { readDialect } from './dialect.ts'

/** To be called only within a time limit. */
export function nativeMatches(pattern: string, text: string, atMost: number): Span[] {
  const { source, ignoreCase, multiline, dotAll, unicode } = readDialect(pattern)
  const flags = ['g', ignoreCase && 'i', multiline && 'm', dotAll && 's', unicode && 'u']
    .filter(Boolean)
    .join('')
  const spans: Span[] = []
  for (const { index, 0: matched } of text.matchAll(new RegExp(source, flags))) {
    if (spans.push({ start: index, end: index + matched.length }) === atMost) break
  }
  return spans
}
