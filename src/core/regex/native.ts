/** The native RegExp, for what costs our own search too much. It cannot be paused, so it gets a time limit. */
import { type Context, createContext, Script } from 'node:vm'
import type { Span } from './candidates.ts'
import { readDialect } from './dialect.ts'

/** With one slice of other work, this is the longest that the event loop is held. */
const TIME_LIMIT_MS = 120

let timed: { context: Context; script: Script } | undefined

function matchesIn(pattern: string, text: string, atMost: number): Span[] {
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

/** Nothing if it runs out of time or stack, or if this Node does not know the pattern's syntax. */
export function nativeMatches(pattern: string, text: string, atMost: number): Span[] | undefined {
  const { context, script } = (timed ??= { context: createContext(), script: new Script('work()') })
  context.work = () => matchesIn(pattern, text, atMost)
  try {
    return script.runInContext(context, { timeout: TIME_LIMIT_MS }) as Span[]
  } catch {
    return undefined
  } finally {
    context.work = undefined
  }
}
