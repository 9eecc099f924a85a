import type { Automaton, State } from './automaton.ts'
import type { Meter } from './meter.ts'
import type { Pattern } from './pattern.ts'
import { type TextBuffer, widthOf } from './text-buffer.ts'

export interface Span {
  start: number
  end: number
  /** The match is somewhere in here: locating it would have cost too much. */
  rough?: true
}

/** `asleep`: nothing can happen until one of the pattern's literals arrives. `hungry`: it needs the next character. */
export type Pause = 'asleep' | 'hungry' | 'busy' | 'over'

const CHARACTERS_PER_RUN = 16_384

/** Runs a pattern's automaton over a growing text, skipping the stretches that are far from its literals. */
export class Candidates {
  private readonly pattern: Pattern
  private readonly automaton: Automaton
  private readonly unicode: boolean
  private readonly reach: number | undefined
  private readonly text: TextBuffer
  private readonly meter: Meter
  /** Where literals end. Those before `nextLiteral` are behind us. */
  private readonly literalEnds: readonly number[]
  private nextLiteral = 0
  private lookedBackFrom = 0
  /** Absent when the automaton has to start over at `position`. */
  private state: State | undefined
  private lastStart?: { position: number; state: State }
  private position = 0
  /** No match that is still to be found starts before this. */
  private idleAt = 0

  constructor(pattern: Pattern, text: TextBuffer, literalEnds: readonly number[], meter: Meter) {
    this.literalEnds = literalEnds
    this.pattern = pattern
    this.automaton = pattern.automaton
    this.unicode = pattern.syntax.unicode
    this.reach = pattern.literals[0]?.reach
    this.text = text
    this.meter = meter
  }

  /** How much text the attempts that are under way have taken. */
  get attemptLength(): number {
    return this.state?.idle === false ? this.position - this.idleAt : 0
  }

  /** Goes on with the matches that start at `position` or later. */
  resumeAt(position: number): void {
    this.position = position
    this.state = undefined
    while (this.nextLiteral > 0 && (this.literalEnds[this.nextLiteral - 1] ?? 0) > position)
      this.nextLiteral--
  }

  /** A span in which a match starts, as soon as that is certain. Otherwise, why there is none for now. */
  next(stopAt: number): Span | Pause {
    const { text, meter, automaton } = this
    const readable = text.readable(this.unicode)
    for (;;) {
      let wakeUntil = Infinity
      if (this.reach !== undefined) {
        wakeUntil = this.nextLiteralEnd()
        if (!this.state || this.state.idle) {
          if (wakeUntil === 0) return text.finished ? 'over' : 'asleep'
          const earliest = this.earliestStart(wakeUntil, this.reach)
          if (earliest - automaton.memory > this.position) this.resumeAt(earliest)
        }
      }
      if (this.position > readable) return text.finished ? 'over' : 'hungry'
      meter.beginStep()
      const state = (this.state ??= this.startOver())
      const atEnd = this.position === readable
      if (state.matchesAtEnd && ((atEnd && text.finished) || automaton.isCertain(state, meter))) {
        return { start: this.idleAt, end: this.position }
      }
      if (atEnd) return text.finished ? 'over' : 'hungry'
      if (meter.spent > stopAt) return 'busy'
      this.run(state, Math.min(readable, this.position + CHARACTERS_PER_RUN), wakeUntil, stopAt)
    }
  }

  /** 0 if there is none yet. Reading past an array's end would slow V8 down for good. */
  private nextLiteralEnd(): number {
    for (; this.nextLiteral < this.literalEnds.length; this.nextLiteral++) {
      const end = this.literalEnds[this.nextLiteral] ?? 0
      if (end > this.position) return end
    }
    return 0
  }

  private earliestStart(literalEnd: number, reach: number): number {
    // Each literal is looked back from once, or the look would be repeated at every pause on the way to it.
    if (reach < Infinity || literalEnd === this.lookedBackFrom) return literalEnd - reach
    this.lookedBackFrom = literalEnd
    const { units } = this.text
    let start = literalEnd
    while (start > this.position && !this.pattern.isBarrier(units[start - 1] ?? 0)) start--
    return start
  }

  /** The hot loop. It stops at `limit`, where a match may be, or where the pattern may sleep. */
  private run(from: State, limit: number, wakeUntil: number, stopAt: number): void {
    const { automaton, meter, text } = this
    const { units } = text
    const { ascii } = automaton.alphabet
    let { position, idleAt } = this
    let state = from
    while (position < limit) {
      const unit = units[position] ?? 0
      const known = unit < 128 ? state.next[ascii[unit] ?? 0] : undefined
      if (known) {
        state = known
        position++
      } else {
        const code = text.after(position, this.unicode)
        meter.beginStep()
        state = automaton.next(state, code, meter)
        position += widthOf(code)
        if (meter.spent > stopAt) limit = position
      }
      if (state.matchesAtEnd && state.certain !== false) limit = position
      if (state.idle) {
        idleAt = position
        if (position >= wakeUntil) break
      }
    }
    meter.spent += (position - this.position) / 2
    this.state = state
    this.position = position
    this.idleAt = idleAt
  }

  /** The idle state at `position`, found by replaying as much text as the lookbehinds can see. */
  private startOver(): State {
    const { automaton, text, meter, unicode } = this
    if (unicode && text.splitsPair(this.position)) this.position++
    this.idleAt = this.position
    let at = Math.max(0, this.position - automaton.memory)
    if (unicode && text.splitsPair(at)) at--
    const { lastStart } = this
    // Going on from the last start keeps a lookbehind without a bound from replaying the whole text each time.
    const goesOn = lastStart !== undefined && lastStart.position >= at && lastStart.position <= this.position
    if (goesOn) at = lastStart.position
    let state = goesOn ? lastStart.state : automaton.start(text.before(at, unicode), meter)
    while (at < this.position) {
      const code = text.after(at, unicode)
      meter.spend(0.25)
      state = automaton.next(state, code, meter)
      at += widthOf(code)
    }
    this.lastStart = { position: at, state: automaton.withoutAttempts(state, meter) }
    return this.lastStart.state
  }
}
