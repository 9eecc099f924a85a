import type { Match, TextWatch } from '../conditions/kind.ts'
import type { Channel, Event } from '../events/event.ts'
import { lineAround, mayHaveException } from '../events/exceptions.ts'
import { visibleStart } from '../excerpt.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import { isFirstHalf } from '../text.ts'
import { type Hit, NO_HITS } from './finding.ts'
import type { Wants } from './judge.ts'
import { only, type Rulebook } from './rulebook.ts'
import { sparedTest } from './scope.ts'

/** The hits that an event's path makes certain, before there is any text. */
export function glance(book: Rulebook, event: Event, wants: Wants): Hit[] {
  return book
    .forPaths(event)
    .flatMap(({ tester, conditions }) => tester.glance?.(event, conditions) ?? [])
    .map((match) => ({ ...match, rule: book.ruleOf(match.condition), event }))
    .filter(({ rule, condition }) => wants(rule, condition) && !book.deferred.has(rule))
}

/** A comment may still follow on the match's line. If there is one, the judge decides. */
function mayBeExcused({ rule, span, event: { exceptions, text = '', before } }: Hit): boolean {
  if (!exceptions || !span) return false
  if (!exceptions.counts(rule, { name: rule.name, reason: '' }, true) && !mayHaveException(before))
    return false
  const { start, end } = lineAround(text, visibleStart(span.start, text.slice(span.start, span.end)))
  return (
    end === text.length || mayHaveException(text.slice(lineAround(text, Math.max(0, start - 1)).start, end))
  )
}

/**
 * An early look at the judge's verdict on a text that is still streaming. It gives only hits that the judge is
 * sure to give for the finished text, and leaves all others to the judge.
 */
export class EarlyLook {
  /** Kept only if there is no watch, which has the text anyway. A string of many small pieces is costly to keep. */
  private ownText = ''
  /** Matches in the text that have not been given out. Whether they count depends on the file, which may come last. */
  private held: Match[] = []
  private readonly book: Rulebook
  private readonly watches: TextWatch[]
  private halfCharacter = ''

  /** Without `wants` it only keeps the text. */
  constructor(book: Rulebook, channel: Channel, wants?: Wants) {
    this.book = book
    const batches = wants
      ? only(book.forChannel(channel), (condition) => wants(book.ruleOf(condition), condition))
      : []
    this.watches = batches.flatMap(({ tester, conditions }) => tester.watch?.(conditions) ?? [])
  }

  get text(): string {
    return this.watches[0] ? this.watches[0].text + this.halfCharacter : this.ownText
  }

  get hasMatches(): boolean {
    return this.held.length > 0
  }

  /** Whether the piece brought a match. */
  push(piece: string): boolean {
    const { watches, held } = this
    const count = held.length
    if (watches.length === 0) this.ownText += piece
    const ready =
      this.halfCharacter === '' && !isFirstHalf(piece, piece.length - 1)
        ? piece
        : this.withoutHalfCharacter(piece)
    // This runs for every few characters of every reply, so it makes no iterator.
    for (let at = 0; at < watches.length; at++) {
      const matches = watches[at]?.push(ready)
      if (matches?.length) held.push(...matches)
    }
    return held.length > count
  }

  /** A match that ended on the first half of a character could not be quoted whole. */
  private withoutHalfCharacter(piece: string): string {
    const ready = this.halfCharacter + piece
    this.halfCharacter = isFirstHalf(ready, ready.length - 1) ? ready.slice(-1) : ''
    return this.halfCharacter ? ready.slice(0, -1) : ready
  }

  close(): void {
    for (const watch of this.watches) this.held.push(...watch.close(this.halfCharacter))
    this.halfCharacter = ''
  }

  /** Gives out the matches that are certain, now that this much is known of the event. */
  certain(known: Event): readonly Hit[] {
    if (this.held.length === 0) return NO_HITS
    const { book } = this
    const event = { ...known, text: this.text, isUnfinished: true }
    const isSpared = sparedTest(event)
    const hits = this.held
      .map((match) => ({ ...match, rule: book.ruleOf(match.condition), event }))
      .filter((hit) => !isSpared(hit) && !mayBeExcused(hit))
      .filter(
        ({ rule }) => !book.deferred.has(rule) && !book.missOf(rule, event) && this.hadNoMatch(rule, event),
      )
    this.held = this.held.filter((match) => !hits.some(({ condition }) => condition === match.condition))
    return hits
  }

  /** Spares the judge a second search of this text for what is known not to be in it. */
  async withoutRuledOut(wants: Wants): Promise<Wants> {
    this.close()
    const ruledOut = new Set(
      (await Promise.all(this.watches.map((watch) => watch.ruledOut(this.text)))).flat(),
    )
    return (rule, condition) => !ruledOut.has(condition) && wants(rule, condition)
  }

  /** Whether it is quick to tell that the text before a change had no match that a new one could be paired with. */
  private hadNoMatch(rule: EnforcedRule, event: Event): boolean {
    const { before } = event
    if (before === undefined) return true
    const batches = only(this.book.forEvent(event), (condition) => this.book.ruleOf(condition) === rule)
    return batches.every(({ tester, conditions }) => {
      const watch = tester.watch?.(conditions)
      watch?.close(before)
      return watch?.isClear
    })
  }
}
