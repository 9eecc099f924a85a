/** How often rules would have fired in recorded sessions. */
import { inEnglish, type Text } from '../../messages/index.ts'
import type { AstParser } from '../conditions/ast/parser.ts'
import type { Config } from '../config.ts'
import type { Files } from '../events/files.ts'
import { byRule } from '../judge/finding.ts'
import type { Violation } from '../judge/redact.ts'
import { Rulebook } from '../judge/rulebook.ts'
import { frameKey, framesIn } from '../render/frames.ts'
import { describeViolation } from '../render/violations.ts'
import { asChosen, isEnforcedRule, type Rule, type EnforcedRule } from '../rules/rule.ts'
import { WORDS } from '../scan/samples.ts'
import { Player } from './player.ts'
import type { Stamp } from './recorded.ts'
import { dateOf, type RecordedSessions, Tally } from './tally.ts'

export interface ShownHit {
  session: string
  /** The line of the session's file, from 1. */
  line?: number
  date?: string
  tool?: string
  file?: string
  command?: string
  /** What matched and where, in one line. */
  text: string
  [WORDS]: Text
  excerpt: string[]
}

export interface RuleHits {
  name: string
  path: string
  /** How many calls, replies and turns match, whatever the repeat mode. */
  hits: number
  sessions: number
  /** How many calls, replies and turns got no verdict, as under a rule with a question. */
  unjudged: number
  /**
   * How many replies the rule interrupted at the time. What matched was never stored, so those cannot be judged
   * again.
   */
  cutOff: number
  samples: ShownHit[]
}

export interface Replay {
  rules: RuleHits[]
  /** `unreadCalls` were made, or may have been, but their record does not show with what. */
  summary: Tally['summary'] & { unreadCalls: number; skipped?: number; unreadable?: number }
}

export interface ReplayOptions {
  /** All of the project's rules, which say what is secret. */
  book: Rulebook
  parser: AstParser
  config: Config
  /** The project's files, for its scripts and packages. */
  today?: Files
  since?: number
  maxSamples?: number
}

const sampleOf = (violation: Violation, session: string, { time, line }: Stamp): ShownHit => ({
  session,
  line,
  date: dateOf(time),
  tool: violation.tool,
  file: violation.file,
  command: violation.commandLine,
  text: inEnglish(describeViolation(violation)),
  [WORDS]: describeViolation(violation),
  excerpt: violation.excerpt(),
})

/**
 * The tried rules, each turned on, and a rulebook of them. The book also has the rules with `redact` from `all`, so
 * that secrets stay hidden.
 */
export function turnedOn(
  tried: readonly Rule[],
  all: Rulebook,
  parser: AstParser,
): { rules: EnforcedRule[]; book: Rulebook } {
  const rules = tried.map((rule) => (rule.stream ? asChosen(rule) : rule)).filter(isEnforcedRule)
  const secretRules = all.secretRules.filter((rule) => !tried.includes(rule))
  // No other plugin's condition is asked about the past.
  return { rules, book: new Rulebook([...rules, ...secretRules], all.root, { parser }) }
}

/** Plays each session under the tried rules. In the result, the rule with the most hits comes first. */
export async function replaySessions(
  tried: readonly Rule[],
  sessions: RecordedSessions,
  options: ReplayOptions,
): Promise<Replay> {
  const { book: all, parser, config, since, maxSamples = 3 } = options
  const { rules, book } = turnedOn(tried, all, parser)
  const totals = new Map<Rule, RuleHits>(
    rules.map((rule) => [
      rule,
      { name: rule.name, path: rule.path, hits: 0, sessions: 0, unjudged: 0, cutOff: 0, samples: [] },
    ]),
  )
  const byFrame = new Map([...totals].map(([rule, total]) => [frameKey('rule_violation', rule), total]))
  const tally = new Tally(since)
  const firedIn = new Map([...totals.values()].map((total) => [total, new Set<string>()]))
  let unreadCalls = 0
  for await (const { name, steps } of tally.each(sessions)) {
    const player = new Player(book, config, options.today)
    for await (const step of steps) {
      // A step that does not count is still played, for what it leaves behind.
      const verdict = await player.play(step)
      if (!tally.counts(step)) continue
      if (step.type === 'unread-call') unreadCalls++
      if (step.type === 'notice' && step.text.startsWith('<system-interrupt '))
        for (const total of framesIn(step.text).flatMap((key) => byFrame.get(key) ?? [])) total.cutOff++
      if (!verdict) continue
      for (const [rule, own] of byRule(verdict.violations)) {
        const [total, hit] = [totals.get(rule), own.find(({ failure }) => failure === undefined)]
        if (total) total[hit ? 'hits' : 'unjudged']++
        if (!total || !hit) continue
        total.sessions = firedIn.get(total)?.add(tally.session).size ?? 0
        if (total.samples.length < maxSamples) total.samples.push(sampleOf(hit, name, step))
      }
    }
  }
  return {
    rules: [...totals.values()].sort((a, b) => b.hits - a.hits),
    summary: { ...tally.summary, unreadCalls },
  }
}
