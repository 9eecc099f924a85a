/**
 * Judges `removed`. A change breaks such a rule if it leaves a file with fewer matches. The lines that the file
 * has lost say which matches those are, less one for each new line, which is taken for a rewording. Whether a
 * match has moved to another file is for `moves.ts` to say.
 */
import { kindOf } from '../conditions/index.ts'
import { type Condition, isMatch } from '../conditions/kind.ts'
import { changeEvent, type Event } from '../events/event.ts'
import { lineAround } from '../events/exceptions.ts'
import { visibleStart } from '../excerpt.ts'
import { spansOfParts } from '../languages/parts.ts'
import { lazily } from '../on-demand.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import { withUnixLines } from '../text.ts'
import { alterationsIn } from './alterations.ts'
import { findInParts, type Wants } from './find.ts'
import { type Finding, type Hit, matchedText } from './finding.ts'
import type { Rulebook } from './rulebook.ts'
import { blockOf, type Site, siteOf, withoutLines } from './sites.ts'

/** How much of the text from a match's start on shows which lost match a new one rewords. */
const TELLING_LENGTH = 300
/** Each new line is compared with each lost one, so past this many pairs they are taken in order. */
const MAX_PAIRS = 10_000

type Counted = Site & { hit: Hit }

/** A `removed` with `before` stops no change. It is judged on what the changes add up to. */
export const isJudgedLate = (condition: Condition): boolean =>
  condition.due !== undefined && kindOf(condition).isAboutRemovals === true

/** One version of a file. A deletion is in no scope, so it is taken to be made by any tool. */
function versionOf(event: Event, paths: readonly string[], text = ''): Event {
  const { tree, isFragment, tool, scopes } = event
  const version = { ...changeEvent({ paths, text: withUnixLines(text) }), tree, isFragment }
  return event.text === undefined ? version : { ...version, tool, scopes }
}

/** A match that is moved out of the project is lost to the project. */
export const covers = (book: Rulebook, rule: EnforcedRule, event: Event, paths = event.paths): boolean =>
  !paths.at(-1)?.startsWith('../') && !book.missOf(rule, versionOf(event, paths))

/** Counts one condition's matches in the versions of a changed file. */
export class Count {
  failure?: Finding
  private readonly book: Rulebook
  private readonly condition: Condition
  private readonly event: Event

  constructor(book: Rulebook, condition: Condition, event: Event) {
    this.book = book
    this.condition = condition
    this.event = event
  }

  async matchesIn(text: string | undefined, paths = this.event.paths): Promise<Hit[]> {
    const { book, condition, event } = this
    if (!text || !covers(book, book.ruleOf(condition), event, paths)) return []
    const batch = { tester: book.testerOf(condition), conditions: [condition] }
    const found = await findInParts(book, versionOf(event, paths, text), [batch])
    this.failure ??= found.find((finding) => !isMatch(finding))
    if (kindOf(condition).comparesTexts) return found.filter(isMatch)
    // Two entries may find the same thing.
    const starts = new Map(found.filter(isMatch).map((hit) => [startOf(hit), hit]))
    return [...starts].sort(([a], [b]) => a - b).map(([, hit]) => hit)
  }

  /** A match's text, less what the rule's `in` leaves out. */
  async textOf(hit: Hit): Promise<string> {
    const [{ parts }, { paths, text = '', isFragment }] = [hit.rule.stream, hit.event]
    const spans = parts && (await spansOfParts(this.book.parser, { paths, text, isFragment }, parts))
    const { start = 0, end = 0 } = hit.span ?? {}
    if (!spans) return matchedText(hit)
    return spans.map((span) => text.slice(Math.max(start, span.start), Math.min(end, span.end))).join('')
  }

  /** The matches before the change that this file answers for. After a rename, the new file does. */
  async matchesBefore(): Promise<Hit[]> {
    const { book, condition, event } = this
    const { laterPaths, formerPaths, before, readBefore } = event
    if (laterPaths && covers(book, book.ruleOf(condition), event, laterPaths)) return []
    return this.matchesIn(before ?? (await readBefore?.()), formerPaths)
  }
}

const startOf = (hit: Hit): number => visibleStart(hit.span?.start ?? 0, matchedText(hit))

const sitesOf = (hits: Hit[]): Counted[] => hits.map((hit) => ({ ...siteOf(hit), hit }))

function wordsFrom({ hit }: Counted): Set<string> {
  const start = startOf(hit)
  return new Set(hit.event.text?.slice(start, start + TELLING_LENGTH).match(/[\p{L}\p{N}]+/gu))
}

/** Each new line takes out the lost one that it is most like. */
function withoutReworded(lost: Counted[], fresh: Counted[]): Counted[] {
  if (lost.length * fresh.length > MAX_PAIRS) return lost.slice(fresh.length)
  const [olds, news] = [lost.map(wordsFrom), fresh.map(wordsFrom)]
  const pairs = olds.flatMap((old, at) =>
    news.map((words) => {
      const shared = [...words].filter((word) => old.has(word)).length
      return { site: lost[at], words, likeness: shared / Math.max(1, old.size + words.size - shared) }
    }),
  )
  const paired = new Set<unknown>()
  for (const { site, words } of pairs.sort((a, b) => b.likeness - a.likeness))
    if (!paired.has(site) && !paired.has(words)) paired.add(site).add(words)
  return lost.filter((site) => !paired.has(site))
}

/** A pattern such as `it\(` says little, so the rest of the line is quoted with its match. */
function toEndOfLine(hit: Hit): Hit {
  const [start, end] = [startOf(hit), hit.span?.end ?? 0]
  return { ...hit, span: { start, end: lineAround(hit.event.text ?? '', Math.max(start, end - 1)).end } }
}

async function removalsBy(book: Rulebook, condition: Condition, event: Event): Promise<Finding[]> {
  const count = new Count(book, condition, event)
  if (kindOf(condition).comparesTexts) return alterationsIn(count, event)
  const had = await count.matchesBefore()
  const has = had.length > 0 ? await count.matchesIn(event.text) : []
  if (count.failure) return [{ ...count.failure, event }]
  if (has.length >= had.length) return []
  const [old, now] = [sitesOf(had), sitesOf(has)]
  let lost = withoutLines(old, now)
  const fresh = withoutLines(now, old)
  // A line that another version lacks too, such as the one that git has brought in, is not this change's to lose.
  for (const other of event.otherBefores ?? []) {
    const absent = new Set(withoutLines(lost, withoutLines(sitesOf(await count.matchesIn(other)), now)))
    lost = lost.filter((site) => !absent.has(site))
  }
  const rule = book.ruleOf(condition)
  return withoutReworded(lost, fresh).map(({ hit }) => ({
    rule,
    condition,
    event,
    isNew: true,
    gone: { ...toEndOfLine(hit), block: blockOf(hit) },
  }))
}

const conditionsFor = (book: Rulebook, event: Event): Condition[] =>
  event.type === 'change' && (event.text !== undefined || event.effect === 'delete')
    ? book.removals.filter((condition) => covers(book, book.ruleOf(condition), event))
    : []

/** One finding for each match that a change takes out of its file. */
export async function removalsIn(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]> {
  const findings: Finding[] = []
  for (const condition of event.isUnfinished ? [] : conditionsFor(book, event))
    if (wants?.(book.ruleOf(condition), condition) !== false)
      findings.push(...(await removalsBy(book, condition, event)))
  return findings
}

/** The matches on lines that a change has brought into its file. Each may be where a removed match has gone. */
export async function matchesGained(book: Rulebook, event: Event): Promise<Hit[]> {
  const gained: Hit[] = []
  for (const condition of conditionsFor(book, event).filter((one) => !kindOf(one).comparesTexts)) {
    const count = new Count(book, condition, event)
    const now = sitesOf(await count.matchesIn(event.text))
    const had = now.length > 0 ? await count.matchesBefore() : []
    // A block that the file had already has only been given a new first line.
    const oldBlocks = lazily(() => new Set(had.map(blockOf)))
    for (const { hit } of withoutLines(now, sitesOf(had))) {
      const block = blockOf(hit)
      gained.push(block && !oldBlocks().has(block) ? { ...hit, block } : hit)
    }
  }
  return gained
}
