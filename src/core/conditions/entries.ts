/** Reading the entries under a key. `condition` is shared by two kinds: regular expressions and globs. */
import { message, type Message } from '../../messages/index.ts'
import { globProblem } from '../globs.ts'
import type { Header } from '../header/header.ts'
import type { Value } from '../header/value.ts'
import type { Report } from '../problem.ts'
import { byteLength } from '../text.ts'

const MAX_PATTERN_BYTES = 16 * 1024

export const entriesOf = (values: Value[]): Value[] =>
  values.flatMap((value) => (value.type === 'list' ? value.items : [value]))

export function isWithinLimit({ raw, line }: Value, report: Report): boolean {
  if (byteLength(raw) > MAX_PATTERN_BYTES) report('error', line, message('patternTooLong'))
  return byteLength(raw) <= MAX_PATTERN_BYTES
}

/** The valid globs under a key. Each broken one is reported. */
export const readGlobs = (header: Header, key: string, values?: Value[]): string[] =>
  header.words(key, values).flatMap(({ text, line }) => {
    const problem = globProblem(text)
    if (problem) header.report('error', line, message('globIgnored', text, problem))
    return problem ? [] : text
  })

export const isFileGlob = (text: string): boolean =>
  /^\*\.|\/\*|\*\//.test(text) && !/\.\*|[\\^$+()|]|\/\*+\s|\s\*+\//.test(text)

/** `[0-9]` and `[—–]` are lists to YAML, and character classes to their author. */
function isCharacterClass(value: Value): boolean {
  const [only, other] = value.type === 'list' && value.raw.startsWith('[') ? value.items : []
  return !other && only?.type === 'text' && !only.quoted && /^\^|^(?:\S-\S)+$|^[^\p{L}\d]+$/u.test(only.text)
}

function patternText(value: Value): string {
  if (value.type !== 'text') return value.raw
  // A block of text ends in a line break that its author does not mean, and "\b" is a backspace to YAML.
  return (/^[|>]/.test(value.raw) ? value.text.trimEnd() : value.text).replaceAll('\b', '\\b')
}

/** The patterns that `isMine` picks, less those in which `problemOf` finds a fault. */
export function readPatterns(
  values: Value[],
  report: Report,
  isMine: (text: string) => boolean,
  problemOf: (text: string, line: number) => Message | undefined,
): { value: string; text: string; line: number }[] {
  return values
    .flatMap((value) => (isCharacterClass(value) ? [value] : entriesOf([value])))
    .flatMap((value) => {
      const [text, line] = [patternText(value), value.line]
      if (!isMine(text) || !isWithinLimit(value, report)) return []
      const problem = problemOf(text, line)
      if (problem) report('error', line, message('brokenCondition', problem))
      return problem ? [] : [{ value: text, text, line }]
    })
}
