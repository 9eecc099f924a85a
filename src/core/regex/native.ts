/** The native RegExp, for where our own search would cost more. It cannot be paused, so it gets a time limit. */
import { type Context, createContext, Script } from 'node:vm'
import type { Span } from './candidates.ts'
import { readDialect } from './dialect.ts'

let timed: { context: Context; script: Script } | undefined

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

/** Nothing if the work runs out of time or stack, or if this Node does not know a pattern's syntax. */
export function withinTime<T>(milliseconds: number, work: () => T): T | undefined {
  const { context, script } = (timed ??= { context: createContext(), script: new Script('work()') })
  context.work = work
  try {
    return script.runInContext(context, { timeout: milliseconds }) as T
  } catch {
    return undefined
  } finally {
    context.work = undefined
  }
}
