/**
 * The one way to a verdict. A rulebook and a finished event go in, and findings come out: each new match, and
 * each condition that could not be judged. `redact` then makes them fit to show, and `decide` says what to do.
 */
import { isMatch } from '../conditions/kind.ts'
import { yieldToEventLoop } from '../event-loop.ts'
import type { Event } from '../events/event.ts'
import { withinLimits } from '../limits/index.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import { withRole } from '../rules/stream.ts'
import { find } from './find.ts'
import { byRule, type Finding } from './finding.ts'
import { newMatches, type Wants } from './matches.ts'
import { unmetObligations } from './obligations.ts'
import { isReformat } from './reformat.ts'
import type { Rulebook } from './rulebook.ts'

export type { Wants }

/** One call can hold thousands of strings, and the host has other things to do meanwhile. */
const EVENTS_AT_A_TIME = 100

/** What a rule with a question has found only decides that the question is to be asked. */
async function withQuestions(book: Rulebook, event: Event, findings: Finding[]): Promise<Finding[]> {
  const results: Finding[][] = []
  for (const [rule, own] of byRule(findings)) {
    const [condition] = book.obliging.has(rule) ? [] : withRole(rule.stream, 'asks')
    if (condition && isReformat(event)) continue
    results.push(
      condition && own.some(isMatch)
        ? await find(book, event, [{ tester: book.testerOf(condition), conditions: [condition] }])
        : own,
    )
  }
  return results.flat()
}

export async function judge(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]> {
  const { obliging, asking } = book
  const firesByItself: Wants = (rule, condition) => !obliging.has(rule) && wants?.(rule, condition) !== false
  const found = await newMatches(book, event, obliging.size > 0 ? firesByItself : wants)
  const all = event.pasts ? [...found, ...(await unmetObligations(book, event, wants))] : found
  const findings = book.limited.length > 0 ? await withinLimits('verdict', all, book.globs) : all
  return asking.size > 0 ? withQuestions(book, event, findings) : findings
}

/** The rules that allow a change whatever it holds, because of the branch that it is on or the command that made it. */
export async function rulesAllowing(book: Rulebook, event: Event): Promise<EnforcedRule[]> {
  const asIfBroken = book.limited.flatMap((rule) =>
    rule.stream.conditions.slice(0, 1).map((condition) => ({ rule, event, condition })),
  )
  const standing = byRule(await withinLimits('verdict', asIfBroken, book.globs))
  return book.limited.filter((rule) => !standing.has(rule))
}

/** For the events of one call. A rule that has fired on a file is not tried on that file again. */
export async function judgeAll(
  book: Rulebook,
  events: readonly Event[],
  wants?: (event: Event) => Wants,
  sift?: (findings: Finding[]) => Promise<Finding[]>,
): Promise<Finding[]> {
  const findings: Finding[] = []
  const firedOn = new Map<string | undefined, Set<EnforcedRule>>()
  for (const [at, event] of events.entries()) {
    if (at % EVENTS_AT_A_TIME === EVENTS_AT_A_TIME - 1) await yieldToEventLoop()
    const fired = firedOn.get(event.paths[0]) ?? new Set()
    firedOn.set(event.paths[0], fired)
    const isWanted = wants?.(event)
    const all = await judge(
      book,
      event,
      fired.size === 0
        ? isWanted
        : (rule, condition) => !fired.has(rule) && isWanted?.(rule, condition) !== false,
    )
    const found = sift && all.length > 0 ? await sift(all) : all
    findings.push(...firstOfEachRule(found))
    for (const { rule } of found.filter(isMatch)) fired.add(rule)
  }
  return findings
}

/** Each rule's first hit or, if it has none, its first failure. Where one command owes several things, all stay. */
export function firstOfEachRule(findings: readonly Finding[]): Finding[] {
  const firsts = new Map<EnforcedRule, Finding>()
  for (const finding of findings) {
    const known = firsts.get(finding.rule)
    if (!known || (!isMatch(known) && isMatch(finding))) firsts.set(finding.rule, finding)
  }
  return [...firsts.values()].flatMap((first) =>
    isMatch(first) && first.owing
      ? findings.filter((one) => one.rule === first.rule && isMatch(one) && one.span === first.span)
      : first,
  )
}
