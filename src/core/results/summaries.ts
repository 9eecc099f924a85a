/**
 * Finds the runners' summaries in a command's output, in one pass. One regex looks at how each line opens. Only a
 * line that opens as some summary does is cleared of colour, and matched against the few patterns that open so.
 */
import { groupBy } from '../groups.ts'
import { lazily } from '../on-demand.ts'
import { withoutBom } from '../text.ts'
import { type Runner, RUNNERS } from './runners.ts'

export interface Summary {
  runner: Runner
  says: 'passed' | 'failed' | 'empty'
}

/** One pattern of a runner. */
interface Form {
  opening: string
  pattern: RegExp
  kind: Summary['says'] | 'emptyAhead'
  summary: Summary
  /** What the same runner says when no test ran. */
  empty: Summary
}

/** The rest of a longer line is not read. */
const MAX_LINE = 500
/** Further than this from both ends of an output, only the lines that speak of a failure are read. */
const EDGE = 128 * 1024
/** Enough to find each test runner's failure, and any failure that comes with a pass. More words slow the search. */
const FAILURE_WORD = /fail|FAIL|Fail|rror|ERRO|cancelled|interrupted|Aborted|Exception|Jest:|ESLint/g
/** From here on, the list holds only the latest summary of each kind. */
const MAX_IN_ORDER = 100

/** A terminal's escape: a colour or a move of the cursor, a character set, or a title, link or progress bar. */
const ESCAPE = String.raw`\x1B(?:\[[0-?]*[@-~]|\(B|\][^\x07\x1B\r\n]*(?:\x07|\x1B\\))`
const ESCAPES = `(?:${ESCAPE})*`
/** What a task runner or a compiler puts before a line. A line may have two. */
const PREFIX = [
  // mise and concurrently: `[test] `. A word in capitals is the level of a log line.
  String.raw`${ESCAPES}\[[a-z\d@][^\]\r\n]*\]${ESCAPES} `,
  String.raw`[\w@./\x1B][^\s:]*(?:${[
    // turbo: `web:test: `
    String.raw`:[a-z][\w:-]*: `,
    // pnpm -r and bun --filter: `packages/web test: `. Other names of scripts would look like prose.
    String.raw` ${ESCAPES}(?:test|lint|type|check|e2e)[\w:-]*${ESCAPES}: `,
    // Compilers: `a.ts(1,2): ` and `a.ts:1:2 - `
    String.raw`: (?<=\d\): )|(?::${ESCAPES}\d+${ESCAPES}){2} - `,
  ].join('|')})`,
].join('|')
/** What may stand before a summary's first word: indentation, a rule of `=` or `-`, and the `[` of `[INFO]`. */
const MARGIN = String.raw`[ =-]*(?:(?:${ESCAPE}|\u2009|\[(?![a-z\d@]))[ =-]*)*`

/** A pattern's first `\d`, word or symbol. */
const OPENING = /\\[d?]|(?<![\\{])\b\w+|[^ -~]|#/
const NUMBER = 'a number'

/** The build spells a symbol such as `✖` as an escape. */
const withSymbols = (source: string): string =>
  source.replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))

const patterns = lazily(() => {
  /** By the word or symbol that they open with. */
  const forms = groupBy<string, Form>(
    RUNNERS.flatMap((runner) => {
      const empty: Summary = { runner, says: 'empty' }
      return (['failed', 'empty', 'emptyAhead', 'passed'] as const).flatMap((kind) => {
        const summary: Summary = kind === 'failed' || kind === 'passed' ? { runner, says: kind } : empty
        return (runner[kind] ?? []).map(({ source }) => ({
          opening: OPENING.exec(withSymbols(source))?.[0] ?? '',
          pattern: new RegExp(`^(?:${source})`),
          kind,
          summary,
          empty,
        }))
      })
    }),
    ({ opening }) => (/^(?:\\d|\d)/.test(opening) ? NUMBER : opening.replace('\\', '')),
  )
  const words = [...forms.keys()].filter((key) => key !== NUMBER)
  /** Looking at one character first spares most lines the list of words. */
  const initial = `(?=[\\d${words.map((word) => word[0]).join('')}])`
  const candidate = new RegExp(
    String.raw`((?:(?:${PREFIX})(?:${PREFIX})?)?)${MARGIN}${initial}(?:(${words.join('|').replace('?', '\\?')})(?!\w)|\d+[ %\x1B])`,
    'y',
  )
  return { forms, candidate }
})
const ANY_ESCAPE = new RegExp(ESCAPE, 'g')

export const withoutEscapes = (text: string): string =>
  text.includes('\x1B') ? text.replace(ANY_ESCAPE, '') : text

/** The form of summary that the line from `start` to `end` has, if any. */
function formOf(text: string, start: number, end: number): Form | undefined {
  if (end - start > MAX_LINE) return formOf(text.slice(start, start + MAX_LINE), 0, MAX_LINE)
  const { forms, candidate } = patterns()
  candidate.lastIndex = start
  const match = candidate.exec(text)
  if (!match) return undefined
  const line = withoutEscapes(text.slice(start + (match[1]?.length ?? 0), end)).trimEnd()
  return forms.get(match[2] ?? NUMBER)?.find(({ pattern }) => pattern.test(line))
}

/** A carriage return ends a line too, since progress is drawn over with one. `indexOf` is faster than a regex. */
function forEachForm(text: string, visit: (form: Form) => void): void {
  const next = (character: string, from: number) => (text.indexOf(character, from) + 1 || text.length + 1) - 1
  for (let start = 0, feed = -1, carriage = -1; start < text.length;) {
    if (start > EDGE && start < text.length - EDGE) {
      FAILURE_WORD.lastIndex = start
      const at = Math.min(FAILURE_WORD.exec(text)?.index ?? Infinity, text.length - EDGE)
      const from = Math.max(start, at - MAX_LINE)
      start = from + text.slice(from, at).lastIndexOf('\n') + 1
    }
    if (feed < start) feed = next('\n', start)
    if (carriage < start) carriage = next('\r', start)
    const end = Math.min(feed, carriage)
    const form = end > start && formOf(text, start, end)
    if (form) visit(form)
    start = end + 1
  }
}

/** The runners' summaries in a command's output, in order. A run of equal summaries is given once. */
export function summariesIn(output: string): Summary[] {
  const found: Summary[] = []
  const ranNothing = new Set<Runner>()
  forEachForm(withoutBom(output), ({ kind, summary: said, empty }) => {
    const summary = ranNothing.delete(said.runner) && kind === 'passed' ? empty : said
    if (kind === 'emptyAhead') ranNothing.add(said.runner)
    if (summary === found.at(-1)) return
    const earlier = found.indexOf(summary, MAX_IN_ORDER)
    if (earlier >= 0) found.splice(earlier, 1)
    found.push(summary)
  })
  return found
}
