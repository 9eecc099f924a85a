import type { StreamRule } from '../rules/rule.ts'
import { isFirstHalf } from '../text.ts'
import { type Finding, newSince, NO_FINDINGS } from './finding.ts'
import type { Check, Matcher } from './matcher.ts'
import { type Outcome, Scanner } from '../regex/scanner.ts'
import type { Channel } from './target.ts'
import { findPatterns, findQueries, regexFindings } from './whole-text.ts'

/** Lets a caller leave out rules, or single conditions, that it has no use for. */
export type Wants = (rule: StreamRule, condition?: Check) => boolean

/**
 * One text as it streams. It reports what matches whatever the file: whether a rule applies to that
 * file is for the caller to say, since a call may name its file last.
 */
export class TextWatcher {
  readonly channel: Channel
  text = ''
  private halfCharacter = ''
  private readonly matcher: Matcher
  private readonly wants: Wants
  private readonly patterns: number[]
  private readonly scanner: Scanner | undefined

  constructor(matcher: Matcher, channel: Channel, wants: Wants) {
    this.matcher = matcher
    this.channel = channel
    this.wants = wants
    this.patterns = matcher.patternsFor(channel, (check) => wants(check.rule, check))
    this.scanner = this.patterns.length > 0 ? new Scanner(matcher.set, this.patterns) : undefined
  }

  push(piece: string): readonly Finding[] {
    this.text += piece
    // A match that ended on the first half of a character could not be quoted whole.
    const ready = this.halfCharacter + piece
    this.halfCharacter = isFirstHalf(ready, ready.length - 1) ? ready.slice(-1) : ''
    return this.report(this.scanner?.push(this.halfCharacter ? ready.slice(0, -1) : ready))
  }

  /** Ends the text, and reports what that settles at once. */
  close(): readonly Finding[] {
    const rest = this.halfCharacter
    this.halfCharacter = ''
    return this.report(this.scanner?.close(rest))
  }

  /** Ends the text, and reports all that is left. */
  async end(paths: readonly string[]): Promise<Finding[]> {
    const rest = this.report(await this.scanner?.end(this.halfCharacter))
    return [...rest, ...(await findQueries(this.matcher, this.channel, paths, this.text, this.wants))]
  }

  /** Whether it is quick to tell that the pattern behind a finding has no match in another text. */
  isAbsentFrom(otherText: string, { condition }: Finding): boolean {
    const scanner = new Scanner(
      this.matcher.set,
      this.patterns.filter((index) => this.matcher.patterns[index] === condition),
    )
    return scanner.close(otherText).length === 0 && scanner.isDone
  }

  /** For an edit whose text has `findings`: those that are the edit's own doing. */
  async addedSince(
    oldText: string,
    findings: readonly Finding[],
    paths: readonly string[],
  ): Promise<Finding[]> {
    const { matcher, channel } = this
    const suspects = new Set(findings.map(({ condition }) => condition.value))
    const rules = new Set(findings.map(({ rule }) => rule))
    const patterns = this.patterns.filter((index) => suspects.has(matcher.patterns[index]?.value ?? ''))
    const everyMatch = async (text: string) => [
      ...(await findPatterns(matcher, channel, patterns, text)),
      ...(await findQueries(matcher, channel, paths, text, (rule) => rules.has(rule))),
    ]
    return newSince(await everyMatch(oldText), await everyMatch(this.text))
  }

  private report(outcomes: readonly Outcome[] | undefined): readonly Finding[] {
    return outcomes?.length ? regexFindings(this.matcher, this.channel, outcomes, this.text) : NO_FINDINGS
  }
}
