import { globProblem } from '../globs.ts'
import { escapesIn } from '../regex/dialect.ts'
import { parsePattern } from '../regex/syntax.ts'
import { reasonOf, type Report } from '../problem.ts'
import { byteLength } from '../text.ts'
import type { Header } from '../header/header.ts'
import { toData, type Value } from '../header/value.ts'
import type { AstQuery, Condition } from './rule.ts'

const MAX_PATTERN_BYTES = 16 * 1024
const AST_TEXT_KEYS = /^(?:pattern|context|selector|kind|regex|field|matches)$/
const AST_KEYS =
  /^(?:pattern|kind|regex|nthChild|range|inside|has|precedes|follows|all|any|not|matches|rule|constraints|utils)$/

/** Why a query is broken in every language, if it is. */
export type AstCheck = (query: AstQuery) => string | undefined

const entriesOf = (values: Value[]): Value[] =>
  values.flatMap((value) => (value.type === 'list' ? value.items : [value]))

function isWithinLimit({ raw, line }: Value, report: Report): boolean {
  if (byteLength(raw) > MAX_PATTERN_BYTES)
    report('error', line, 'This pattern is over 16 KiB, so it is ignored. Split it.')
  return byteLength(raw) <= MAX_PATTERN_BYTES
}

const isFileGlob = (text: string): boolean => /^\*\.|\/\*|\*\//.test(text) && !/\.\*|[\\^$+()|]/.test(text)

/** `[0-9]` and `[—–]` are lists to YAML, and character classes to their author. */
function isCharacterClass(value: Value): boolean {
  const [only, other] = value.type === 'list' && value.raw.startsWith('[') ? value.items : []
  return !other && only?.type === 'text' && !only.quoted && /^\^|^(?:\S-\S)+$|^[^\p{L}\d]+$/u.test(only.text)
}

function warnOfOtherDialects(pattern: string, line: number, report: Report): void {
  const foreign = escapesIn(pattern).find((escape) => /^[AZzhKQ]/.test(escape))?.[0]
  const advice = foreign
    ? `In JavaScript \\${foreign} is just the letter ${foreign}. Use ^ and $ for the text's ends, and [ \\t] for blanks.`
    : /^\/.*[\\|+*].*\/[gimsu]*$/.test(pattern)
      ? 'The slashes around this pattern are matched as text. Remove them, and write flags as (?i).'
      : /^[“‘].*[”’]$/.test(pattern)
        ? "The curly quotes around this pattern are matched as text. To quote it, use 'straight' ones."
        : undefined
  if (advice) report('warning', line, advice)
}

function patternText(value: Value): string {
  if (value.type !== 'text') return value.raw
  // A block of text ends in a line break that its author does not mean, and "\b" is a backspace to YAML.
  return (/^[|>]/.test(value.raw) ? value.text.trimEnd() : value.text).replaceAll('\b', '\\b')
}

/** The `condition` entries that are sound: regular expressions, and globs that stand for files. */
export function readConditions(header: Header): { patterns: Condition[]; files: Condition[] } {
  const { report } = header
  const patterns: Condition[] = []
  const files: Condition[] = []
  const values = header
    .all('condition')
    .flatMap((value) => (isCharacterClass(value) ? [value] : entriesOf([value])))
  for (const value of values.filter((entry) => isWithinLimit(entry, report))) {
    const { line } = value
    const text = patternText(value)
    try {
      if (text === '') throw new SyntaxError('it is empty')
      if (isFileGlob(text)) {
        const problem = globProblem(text)
        if (problem) throw new SyntaxError(problem)
        files.push({ value: text, line })
        continue
      }
      parsePattern(text)
      warnOfOtherDialects(text, line, report)
      patterns.push({ value: text, line })
    } catch (error) {
      const reason = reasonOf(error).replace(/^Invalid regular expression: [^]*: /, '')
      report(
        'error',
        line,
        `This condition is broken, so it is ignored: ${reason}. Fix the pattern; a backslash makes a sign plain text.`,
      )
    }
  }
  return { patterns, files }
}

export function readQueries(header: Header, check?: AstCheck): Condition<AstQuery>[] {
  const { report } = header
  return entriesOf(header.all('astCondition'))
    .filter((value) => isWithinLimit(value, report))
    .flatMap((value) => {
      // Unquoted, `{ $A: $A }` and `color: $C` are mappings to YAML.
      const isRuleObject = value.type === 'mapping' && value.fields.some(({ key }) => AST_KEYS.test(key))
      const query = isRuleObject
        ? (toData(value, AST_TEXT_KEYS) as AstQuery)
        : value.type === 'text'
          ? value.text.trim()
          : value.raw
      const problem = check?.(query)
      if (problem) report('error', value.line, `This astCondition is ignored: ${problem}`)
      return problem ? [] : [{ value: query, line: value.line }]
    })
}
