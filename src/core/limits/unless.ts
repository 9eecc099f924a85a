import { message } from '../../messages/index.ts'
import { type Condition, type Failure, isMatch } from '../conditions/kind.ts'
import { readRegexes, regex, searchText } from '../conditions/regex.ts'
import { lineAround } from '../events/exceptions.ts'
import { lineOfHit } from '../judge/excuses.ts'
import type { Finding } from '../judge/finding.ts'
import { type LimitKind, unjudged } from './kind.ts'

/** `unless`: a match is excused if its line or the one above matches, as a linter's own suppression does. */
export const unless: LimitKind<Condition<string>[]> = {
  key: 'unless',
  narrows: {
    test: ({ takesParts, isAboutCommands, comparesTexts, role }) =>
      !role && !comparesTexts && !!(takesParts || isAboutCommands),
    keys: message('needsMatches'),
  },
  read(header) {
    const values = header.all('unless')
    const isPattern = values.every(({ type, raw }) => type !== 'mapping' && !/^(?:true|false)$/i.test(raw))
    const patterns = readRegexes(isPattern ? values : [], (_severity, line, words) =>
      header.report('warning', line, words),
    )
    if (patterns.length > 0) return patterns.map((pattern) => ({ ...pattern, kind: regex.name }))
    const words = message('unlessExcusesNothing')
    header.report('warning', header.lineOf('unless') ?? 1, words)
    return undefined
  },
  stage: 'match',
  async keep(patterns, findings) {
    // A removed match stood on a line of the old text.
    const placed = findings.map((finding) => (isMatch(finding) ? (finding.gone ?? finding) : undefined))
    const lines = placed.map((hit) => hit && lineOfHit(hit))
    const starts = new Set(lines.map((line) => line?.start))
    const kept: Finding[] = []
    for (const [at, finding] of findings.entries()) {
      const [line, text = ''] = [lines[at], placed[at]?.within ?? placed[at]?.event.text]
      const above = line && line.start > 0 ? lineAround(text, line.start - 1) : undefined
      let isExcused: boolean | Failure = false
      // A suppression on a line that has a match of its own is meant for that line alone.
      for (const span of [line, starts.has(above?.start) ? undefined : above])
        if (span && isExcused === false)
          isExcused = await searchText(patterns, text.slice(span.start, span.end).replace(/\r$/, ''))
      if (isExcused !== true) kept.push(isExcused ? unjudged(finding, isExcused.failure) : finding)
    }
    return kept
  },
}
