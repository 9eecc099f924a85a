/** Runs conditions on one event's text. */
import { inParts } from '../conditions/in.ts'
import { kindOf } from '../conditions/index.ts'
import type { Condition } from '../conditions/kind.ts'
import type { Event } from '../events/event.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import { byRule, type Finding } from './finding.ts'
import type { Batch, Rulebook } from './rulebook.ts'

/** Lets a caller leave out rules, or single conditions, that it has no use for. */
export type Wants = (rule: EnforcedRule, condition: Condition) => boolean

export async function find(book: Rulebook, event: Event, batches: Batch[]): Promise<Finding[]> {
  // Last kind first: a syntax tree is built on another thread while the patterns run on this one.
  const testing = batches.toReversed().map(({ tester, conditions }) => tester.test(event, conditions))
  const results =
    testing.length > 1 ? (await Promise.all(testing.reverse())).flat() : ((await testing[0]) ?? [])
  return results.map((result) => ({ rule: book.ruleOf(result.condition), event, ...result }))
}

/** The same, less the matches that a rule's `in` leaves out. */
export async function findInParts(book: Rulebook, event: Event, batches: Batch[]): Promise<Finding[]> {
  const findings = await find(book, event, batches)
  if (!findings.some(({ rule }) => rule.stream.parts)) return findings
  const kept = new Set<Finding>()
  for (const [{ stream }, own] of byRule(findings))
    for (const finding of await inParts(book.parser, event, stream.parts, own)) kept.add(finding)
  return findings.filter((finding) => kept.has(finding) || !kindOf(finding.condition).takesParts)
}
