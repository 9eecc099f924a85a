/** What rules did in recorded sessions, by the messages that we left there or by our hooks' log. */
import type { CardOutcome } from '../../contract.ts'
import { readFrames } from '../../read-frames.ts'
import { rulesOfOldApproval } from '../../read-old-frames.ts'
import type { Rule } from '../rules/rule.ts'
import { dateOf, type RecordedSessions, Tally } from './tally.ts'

interface RuleStats {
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

const WENT_THROUGH: (CardOutcome | 'ask')[] = ['let-through', 'left-undone', 'fail']

export async function statsOf(
  rules: readonly Rule[],
  sessions: RecordedSessions,
  since?: number,
): Promise<Stats> {
  const rows = rules.map(({ name, path }): RuleStats => ({
    name,
    path,
    fired: 0,
    letThrough: 0,
    lastFired: null,
  }))
  // Older approvals and some older frames name no path.
  const rowOf = (name?: string, path?: string) =>
    rows.findLast((row) => row.name === name && row.path === (path ?? row.path))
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
      if (step.type === 'approval')
        for (const name of rulesOfOldApproval(step.reason)) count(rowOf(name), 'fired')
      const firings = step.type === 'notice' ? readFrames(step.text) : step.type === 'firing' ? [step] : []
      for (const { outcome, rule, path } of firings)
        if (outcome !== 'given')
          count(rowOf(rule, path), WENT_THROUGH.includes(outcome) ? 'letThrough' : 'fired')
    }
  }
  return {
    rules: rows.sort((a, b) => b.fired + b.letThrough - a.fired - a.letThrough),
    summary: tally.summary,
  }
}
