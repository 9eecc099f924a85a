import type { Span } from '../events/event.ts'
import { commandsIn, type ShellSyntax } from './parse.ts'

/** Until the line is finished, all that follows one of these may be such a part. */
const MAY_SEARCH = /\b(?:[ef]?grep|rg|ag|g?sed|perl)\b| -[SG]|\b(?:sls|[Ss]elect-[Ss]tring)\b/

/** The parts of a line that say what to look for or to remove, such as the pattern of a `grep`. */
export function searchesIn(line: string, syntax: ShellSyntax, isUnfinished: boolean): Span[] {
  const start = line.search(MAY_SEARCH)
  if (start < 0) return []
  if (isUnfinished) return [{ start, end: line.length }]
  return commandsIn(line, syntax).flatMap((command) => command.program.searchesFor?.(command) ?? [])
}
