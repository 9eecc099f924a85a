/** What a rule's conditions find in one event that is new, before any question or obligation comes into it. */
import { isMatch } from '../conditions/kind.ts'
import type { Event } from '../events/event.ts'
import { withinLimits } from '../limits/index.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import { withRole } from '../rules/stream.ts'
import { excusedAmong, stillExcused } from './excuses.ts'
import { find, findInParts, type Wants } from './find.ts'
import { byRule, type Finding, type Hit } from './finding.ts'
import { newMatchFinder } from './new-matches.ts'
import { removalsIn } from './removals.ts'
import { type Batch, only, type Rulebook } from './rulebook.ts'
import { sparedTest } from './scope.ts'

export type { Wants }

/** A rule's findings, if each of its narrowing conditions holds. They are asked in order, until one does not. */
async function narrow(
  book: Rulebook,
  rule: EnforcedRule,
  event: Event,
  found: Finding[],
  wants?: Wants,
): Promise<Finding[]> {
  const standsAlone = !rule.stream.hasTrigger && event.effect !== 'delete' && !book.missOf(rule, event)
  if (!standsAlone && !found.some(isMatch)) return found
  let first: Finding | undefined
  for (const condition of withRole(rule.stream, 'narrows')) {
    if (wants?.(rule, condition) === false) return []
    const [finding] = await find(book, event, [{ tester: book.testerOf(condition), conditions: [condition] }])
    if (!finding || !isMatch(finding)) return finding ? [finding] : []
    first ??= finding
  }
  if (!standsAlone) return found
  // A question that stands alone is about every output in its scope.
  const [question] = withRole(rule.stream, 'asks').filter((condition) => wants?.(rule, condition) !== false)
  return first ? [first] : question ? [{ rule, event, condition: question, isNew: true }] : []
}

/** What holds of an event's text, whatever was there before. */
async function findNarrowed(book: Rulebook, event: Event, all: Batch[], wants?: Wants): Promise<Finding[]> {
  const batches = wants ? only(all, (condition) => wants(book.ruleOf(condition), condition)) : all
  const isSpared = sparedTest(event)
  const findings = (await findInParts(book, event, batches)).filter((finding) => !isSpared(finding))
  if (book.deferred.size === 0) return findings
  const own = byRule(await withinLimits('match', findings, book.globs))
  const narrowing = [...book.deferred].map((rule) => narrow(book, rule, event, own.get(rule) ?? [], wants))
  const narrowed = (await Promise.all(narrowing)).flat()
  return [...findings.filter(({ rule }) => !book.deferred.has(rule)), ...narrowed]
}

const mayBeOld = (finding: Finding): finding is Hit => isMatch(finding) && !finding.isNew

/** Leaves out what the file had before a change. Only the rules that match now are tried on the old text. */
async function onlyNew(
  book: Rulebook,
  event: Event,
  findings: Finding[],
  excused: Finding[],
  before = event.before,
  paths = event.formerPaths ?? event.paths,
): Promise<Finding[]> {
  const { text = '' } = event
  const suspects = new Set(findings.filter(mayBeOld).map(({ rule }) => rule))
  if (before === undefined || suspects.size === 0) return findings
  const exceptions = event.exceptions && { counts: event.exceptions.counts }
  const earlier = { ...event, paths, text: before, before, written: undefined, json: undefined, exceptions }
  const had = await findNarrowed(book, earlier, book.forEvent(earlier), (rule) => suspects.has(rule))
  const wasExcused = excusedAmong(earlier, had)
  const commented = stillExcused(wasExcused, before, text)
  const newAmong = newMatchFinder(before, text)
  return [...byRule(findings)].flatMap(([rule, own]) => {
    const ofRule = (some: Finding[]) => some.filter((finding) => finding.rule === rule)
    const old = ofRule(had).filter((finding) => !wasExcused.has(finding))
    const unpaired = newAmong(old.filter(isMatch), own.filter(mayBeOld))
    // Wrapping a line can part a match from its exception. That match is old, but only where it stood.
    const later = [...ofRule(excused).filter(isMatch), ...unpaired]
    const left = newAmong(ofRule(commented).filter(isMatch), later, { mayMove: false })
    const fresh = left.filter((hit) => !excused.includes(hit))
    // Without a verdict on the old text, there is no telling whether a match is new.
    const unknown = fresh.length > 0 && old.find((finding) => !isMatch(finding))
    return [...(unknown ? [{ ...unknown, event }] : fresh), ...own.filter((finding) => !mayBeOld(finding))]
  })
}

async function addedMatches(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]> {
  const all = await findNarrowed(book, event, [...book.forPaths(event), ...book.forEvent(event)], wants)
  if (all.length === 0) return all
  const exceptions = excusedAmong(event, all)
  const [findings, excused] = [all.filter((finding) => !exceptions.has(finding)), [...exceptions.keys()]]
  if (findings.length === 0 || (event.before === undefined && !event.otherBefores)) return findings
  // Each earlier text is paired with all of the matches, since a pairing may take any of several that are alike.
  const others = await Promise.all(
    (event.otherBefores ?? []).map((before) => onlyNew(book, event, findings, excused, before, event.paths)),
  )
  const sets = others.map((list) => new Set(list))
  return (await onlyNew(book, event, findings, excused)).filter(
    (finding) => !isMatch(finding) || sets.every((set) => set.has(finding)),
  )
}

/** The matches that an event adds and, for the rules with `removed`, those that it takes away. */
export async function newMatches(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]> {
  const findings = await addedMatches(book, event, wants)
  if (book.removals.length === 0) return findings
  for (const [rule, own] of byRule(
    await withinLimits('match', await removalsIn(book, event, wants), book.globs),
  ))
    findings.push(...(await narrow(book, rule, event, own, wants)))
  return findings
}
