import { Backtracker, FAILED } from './backtracker.ts'
import { Candidates, type Pause, type Span } from './candidates.ts'
import { MAX_MATCHES, Meter, SLICE, TooCostly } from './meter.ts'
import { nativeMatches } from './native.ts'
import { withinTime } from '../within-time.ts'
import type { Pattern } from './pattern.ts'
import type { TextBuffer } from './text-buffer.ts'

/** A search may cost this much for each character, beyond a fixed allowance, which keeps it linear. */
const COST_PER_CHARACTER = 1000
const FIXED_ALLOWANCE = 60_000_000
/** Past this on a finished text, the native RegExp is likely to be quicker. */
const SLOW_COST = 500_000
const SLOW_COST_PER_CHARACTER = 10
/** The native RegExp cannot be paused, so it gets a call nearly to itself, and this long. */
const NATIVE_MS = 120
/** Retries of unsettled starts are spaced out so that they cost no more than this for each new character. */
const RETRY_COST_PER_CHARACTER = 400

/**
 * One pattern on one growing text. The automaton finds candidates, and the backtracker confirms and locates them.
 * Where those are slow, the native RegExp gets one try.
 */
export class Search {
  found: Span[] = []
  /** The pattern cost too much, so there is no verdict. */
  gaveUp = false
  readonly meter = new Meter()
  private readonly candidates: Candidates
  private readonly pattern: Pattern
  private readonly text: TextBuffer
  /** How many matches it stops at. */
  private readonly wanted: number
  private builtBacktracker?: Backtracker
  /** Starts to confirm, the next one last. */
  private unconfirmed: number[] = []
  /** Starts whose fate depends on more text. */
  private unsettled: number[] = []
  /** A match that was too costly to locate. It waits for the native RegExp. */
  private unlocated: Span | undefined
  private retryAtLength = 0
  private waitsForEnd = false
  private isExhausted = false
  private hasAskedNative = false

  /** With `findsAll`, which needs a finished text, it goes on after the first match as `matchAll` does. */
  constructor(pattern: Pattern, text: TextBuffer, literalEnds: readonly number[], findsAll: boolean) {
    this.pattern = pattern
    this.text = text
    this.wanted = findsAll ? MAX_MATCHES : 1
    this.candidates = new Candidates(pattern, text, literalEnds, this.meter)
  }

  /** Works until the text runs out or about `allowance` is spent. */
  advance(allowance: number): Pause {
    const { meter, text, pattern } = this
    if (this.unlocated || (text.finished && !this.hasAskedNative && (this.isSlow || pattern.prefersNative))) {
      // Other patterns have had much of this call's time.
      if (allowance < SLICE / 2) return 'busy'
      if (this.unlocated) return this.locateNatively(this.unlocated)
      pattern.prefersNative = this.askNative()
      return pattern.prefersNative ? 'over' : 'busy'
    }
    if (this.leavesItToNative) return 'hungry'
    this.gaveUp = this.isExhausted
    if (this.gaveUp) return 'over'
    try {
      const pause = this.work(meter.spent + allowance)
      if (pause === 'over' || meter.spent <= FIXED_ALLOWANCE + text.length * COST_PER_CHARACTER) return pause
    } catch (error) {
      if (!(error instanceof TooCostly)) throw error
    }
    this.isExhausted = true
    return 'busy'
  }

  private get isSlow(): boolean {
    return this.isExhausted || this.meter.spent > SLOW_COST + this.text.length * SLOW_COST_PER_CHARACTER
  }

  /** The native RegExp cannot tell what more text would change, so it is asked only at the end. */
  private get leavesItToNative(): boolean {
    return !this.text.finished && (this.isExhausted || (this.pattern.prefersNative && this.isSlow))
  }

  /** Whether it gave a verdict on the text so far, which is then the search's own. */
  private askNative(): boolean {
    const text = this.text.toString()
    const spans = withinTime(NATIVE_MS, () => nativeMatches(this.pattern.source, text, this.wanted))
    this.hasAskedNative = true
    // It may have taken long, so nothing else is done in this call.
    this.meter.spent += SLICE
    if (spans) this.found = spans
    return spans !== undefined
  }

  private locateNatively(roughSpan: Span): Pause {
    this.unlocated = undefined
    if (this.askNative()) return 'over'
    this.record(roughSpan)
    return this.found.length < this.wanted ? 'busy' : 'over'
  }

  get attemptLength(): number {
    return this.leavesItToNative || this.waitsForEnd ? Infinity : this.candidates.attemptLength
  }

  private get backtracker(): Backtracker {
    const { pattern } = this
    return (this.builtBacktracker ??= new Backtracker(
      pattern.program,
      this.text,
      pattern.syntax.unicode,
      this.meter,
    ))
  }

  private work(stopAt: number): Pause {
    const { text } = this
    if (this.unsettled.length > 0 && (text.finished || text.length >= this.retryAtLength)) {
      this.unconfirmed = this.unconfirmed.concat(this.unsettled.reverse())
      this.unsettled = []
    }
    while (this.found.length < this.wanted) {
      if (this.waitsForEnd && !text.finished) return 'hungry'
      if (this.meter.spent > stopAt) return 'busy'
      const start = this.unconfirmed.pop()
      if (start !== undefined) {
        this.confirm(start)
        continue
      }
      const candidate = this.candidates.next(stopAt)
      if (typeof candidate === 'string')
        return candidate === 'asleep' && this.unsettled.length > 0 ? 'hungry' : candidate
      if (this.pattern.syntax.hasBackreference) {
        for (let at = candidate.end; at >= candidate.start; at--) this.unconfirmed.push(at)
        this.candidates.resumeAt(candidate.end + 1)
      } else {
        const span = this.locate(candidate) ?? { ...candidate, rough: true }
        if (span.rough && !this.hasAskedNative) {
          this.unlocated = span
          return 'busy'
        }
        this.record(span)
      }
    }
    return 'over'
  }

  private canStartAt(position: number): boolean {
    return !(this.pattern.syntax.unicode && this.text.splitsPair(position))
  }

  private confirm(start: number): void {
    if (!this.canStartAt(start)) return
    const before = this.meter.spent
    this.meter.beginStep()
    let end: number
    try {
      end = this.backtracker.attempt(start)
    } catch (error) {
      if (this.text.finished || !(error instanceof TooCostly)) throw error
      // Ruling out every match that is certain already can cost far more than finding one in the finished text.
      this.unconfirmed.push(start)
      this.waitsForEnd = true
      return
    }
    if (end !== FAILED) return this.record({ start, end })
    if (!this.backtracker.neededMore) return
    const wait = (this.meter.spent - before) / RETRY_COST_PER_CHARACTER
    this.retryAtLength = (this.unsettled.length === 0 ? this.text.length : this.retryAtLength) + wait
    this.unsettled.push(start)
  }

  /** Where a match that is known to exist lies. Nothing if that is costly to find. */
  private locate(candidate: Span): Span | undefined {
    this.meter.beginStep()
    try {
      for (const asFinished of [this.text.finished, true]) {
        for (let start = candidate.start; start <= this.text.length; start++) {
          const end = this.canStartAt(start) ? this.backtracker.attempt(start, asFinished) : FAILED
          if (end !== FAILED) return { start, end }
        }
      }
    } catch (error) {
      if (!(error instanceof TooCostly)) throw error
    }
    return undefined
  }

  private record(span: Span): void {
    this.found.push(span)
    this.meter.spent += 30
    const resumeAt = Math.max(span.end, span.start + 1)
    while ((this.unconfirmed.at(-1) ?? Infinity) < resumeAt) this.unconfirmed.pop()
    this.candidates.resumeAt(Math.max(resumeAt, (this.unconfirmed[0] ?? 0) + 1))
  }
}
