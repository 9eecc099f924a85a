import type { Span } from '../events/event.ts'
import { commandsIn, type ShellSyntax } from './parse.ts'

/** In a line that is still streaming, anything after one of these words may turn out to be a search pattern. */
const MAY_SEARCH = /\b(?:[ef]?grep|rg|ag|g?sed|perl)\b| -[SG]|\b(?:sls|[Ss]elect-[Ss]tring)\b/

/** The parts of a line that say what to look for or to remove, such as the pattern of a `grep`. */
export function searchesIn(line: string, syntax: ShellSyntax, isUnfinished: boolean): Span[] {
  const start = line.search(MAY_SEARCH)
  if (start < 0) return []
  if (isUnfinished) return [{ start, end: line.length }]
  return commandsIn(line, syntax).flatMap((command) => command.program.searchesFor?.(command) ?? [])
}
