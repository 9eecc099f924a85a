/** What rules did in recorded sessions, by the messages that we left there. */
import { frameKey, framesIn } from '../render/frames.ts'
import type { Rule } from '../rules/rule.ts'
import { dateOf, type Sessions, Tally } from './tally.ts'

export interface RuleStats {
  name: string
  path: string
  fired: number
  /** How often the model went through regardless, or finished with the rule not met. */
  letThrough: number
  lastFired: string | null
}

export interface Stats {
  rules: RuleStats[]
  summary: Tally['summary']
}

// Stored sessions hold these exact words, so the patterns must go on matching them.
const LET_THROUGH = /^<system-reminder>\nThe rule (.*), given above, matched again\./
const ASKED = /^The rule (.*?) asks about /gm
const LEFT_UNDONE = /^<system-reminder reason="unfinished"[^\n]*\nYour last turn ended/

export async function statsOf(rules: readonly Rule[], sessions: Sessions, since?: number): Promise<Stats> {
  const rows = rules.map(({ name, path }): RuleStats => ({
    name,
    path,
    fired: 0,
    letThrough: 0,
    lastFired: null,
  }))
  const byFrame = new Map(
    rules.flatMap((rule, at) =>
      (['rule_violation', 'unfinished'] as const).map(
        (reason) => [frameKey(reason, rule), rows[at]] as const,
      ),
    ),
  )
  const tally = new Tally(since)
  for await (const { steps } of tally.each(sessions)) {
    for await (const step of steps) {
      if (!tally.counts(step)) continue
      const date = dateOf(step.time) ?? ''
      function count(row: RuleStats | undefined, key: 'fired' | 'letThrough'): void {
        if (!row) return
        row[key]++
        if (date > (row.lastFired ?? '')) row.lastFired = date
      }
      const named = (name?: string) => rows.findLast((row) => row.name === name)
      if (step.type === 'approval')
        for (const [, name] of step.reason.matchAll(ASKED)) count(named(name), 'fired')
      if (step.type !== 'notice') continue
      count(named(LET_THROUGH.exec(step.text)?.[1]), 'letThrough')
      for (const key of framesIn(step.text))
        count(byFrame.get(key), LEFT_UNDONE.test(step.text) ? 'letThrough' : 'fired')
    }
  }
  return {
    rules: rows.sort((a, b) => b.fired + b.letThrough - a.fired - a.letThrough),
    summary: tally.summary,
  }
}
