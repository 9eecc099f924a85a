/** `in` narrows a rule to some parts of a file, such as its comments. */
import { message } from '../../messages/index.ts'
import type { Event, Span } from '../events/event.ts'
import type { Header } from '../header/header.ts'
import { extensionsOf, listOfExtensions } from '../languages/files.ts'
import { hasParts, type Part, PARTS, spansOfParts } from '../languages/parts.ts'
import type { AstParser } from './ast/parser.ts'
import { type ConditionKind, isMatch, type ConditionResult } from './kind.ts'

/** The parts of a file that a rule's `in` names. Gives nothing if the rule is about the whole file. */
export function readParts(header: Header, kinds: ConditionKind[]): Part[] | undefined {
  const words = header.words('in')
  if (!words[0]) return undefined
  if (!kinds.some(({ takesParts, role }) => takesParts || role === 'obliges')) {
    header.report('warning', words[0].line, message('keyNeeds', 'in', message('needsTextCondition')))
    return undefined
  }
  const parts = words.map(({ text, line }) => {
    const word = text.toLowerCase()
    const part = PARTS.find((one) => one === word || one === `${word}s`)
    if (!part) header.report('warning', line, message('unknownPart', message('list', [...PARTS]), text))
    return part
  })
  // With a mistyped word left out, the rule would miss what its author wants found.
  return parts.every((part) => part !== undefined) ? [...new Set(parts)] : undefined
}

/** Warns of the files that a rule's globs name, and whose parts cannot be told apart. */
export function checkGrammars(globs: string[], header: Header, parser: AstParser): void {
  const named = globs.filter((glob) => !glob.startsWith('!')).flatMap((glob) => extensionsOf(glob))
  const lacking = new Set(named.filter((extension) => extension && !hasParts(parser, extension)))
  if (lacking.size > 0)
    header.report(
      'warning',
      header.lineOf('in') ?? 1,
      message('partsNotToldApart', listOfExtensions([...lacking])),
    )
}

/** `spans` are in order, and do not overlap. */
function isInSpans(spans: Span[], offset: number): boolean {
  let [low, high] = [0, spans.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if ((spans[middle]?.end ?? 0) <= offset) low = middle + 1
    else high = middle
  }
  return (spans[low]?.start ?? Infinity) <= offset
}

/**
 * Leaves out the matches in a changed file that start outside `parts`. White space does not count as a match's
 * start, so that `^\s*#` finds a comment. The file is parsed only if there is a match.
 */
export async function inParts<T extends ConditionResult>(
  parser: AstParser,
  { type, paths, text = '', isFragment }: Event,
  parts: readonly Part[] | undefined,
  results: T[],
): Promise<T[]> {
  const placeOf = (result: ConditionResult) =>
    isMatch(result) && result.within === undefined ? result.span : undefined
  if (!parts || type !== 'change' || !results.some(placeOf)) return results
  const spans = await spansOfParts(parser, { paths, text, isFragment }, parts)
  return results.filter((result) => {
    const span = placeOf(result)
    if (!spans || !span) return true
    return isInSpans(spans, span.start + Math.max(0, text.slice(span.start, span.end).search(/\S/)))
  })
}
