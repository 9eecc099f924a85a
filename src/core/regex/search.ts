import { Backtracker, FAILED } from './backtracker.ts'
import { Candidates, type Pause, type Span } from './candidates.ts'
import { Meter, SLICE, TooCostly } from './meter.ts'
import type { Pattern } from './pattern.ts'
import type { TextBuffer } from './text-buffer.ts'

/** A search may cost this much for each character, beyond a fixed allowance, which keeps it linear. */
const COST_PER_CHARACTER = 1000
const FIXED_ALLOWANCE = 30 * SLICE
/** Retries of unsettled starts are spaced out so that they cost no more than this for each new character. */
const RETRY_COST_PER_CHARACTER = 400

/** One pattern on one growing text. The automaton finds candidates; the backtracker confirms and locates them. */
export class Search {
  readonly found: Span[] = []
  /** The pattern cost too much, so there is no verdict. */
  gaveUp = false
  readonly meter = new Meter()
  private readonly candidates: Candidates
  private readonly pattern: Pattern
  private readonly text: TextBuffer
  private readonly findsAll: boolean
  private builtBacktracker?: Backtracker
  /** Starts to confirm, the next one last. */
  private unconfirmed: number[] = []
  /** Starts whose fate depends on more text. */
  private unsettled: number[] = []
  private retryAtLength = 0
  private waitsForEnd = false

  /** With `findsAll`, which needs a finished text, it goes on after the first match as `matchAll` does. */
  constructor(pattern: Pattern, text: TextBuffer, literalEnds: readonly number[], findsAll: boolean) {
    this.pattern = pattern
    this.text = text
    this.findsAll = findsAll
    this.candidates = new Candidates(pattern, text, literalEnds, this.meter)
  }

  /** Works until the text runs out or about `allowance` is spent. */
  advance(allowance: number): Pause {
    try {
      const pause = this.work(this.meter.spent + allowance)
      if (pause === 'over' || this.meter.spent <= FIXED_ALLOWANCE + this.text.length * COST_PER_CHARACTER)
        return pause
    } catch (error) {
      if (!(error instanceof TooCostly)) throw error
    }
    this.gaveUp = true
    return 'over'
  }

  get attemptLength(): number {
    return this.candidates.attemptLength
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
    while (this.findsAll || this.found.length === 0) {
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
        this.record(this.locate(candidate))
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

  /** Where a match that is known to exist lies. If that is costly to find, the candidate's span has to do. */
  private locate(candidate: Span): Span {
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
    return { ...candidate, rough: true }
  }

  private record(span: Span): void {
    this.found.push(span)
    this.meter.spent += 30
    const resumeAt = Math.max(span.end, span.start + 1)
    while ((this.unconfirmed.at(-1) ?? Infinity) < resumeAt) this.unconfirmed.pop()
    this.candidates.resumeAt(Math.max(resumeAt, (this.unconfirmed[0] ?? 0) + 1))
  }
}
