import { yieldToEventLoop } from '../event-loop.ts'
import type { Span } from './candidates.ts'
import { MAX_LISTS } from './literals.ts'
import { SLICE } from './meter.ts'
import { type PatternSet, type Selection, UNWANTED } from './pattern-set.ts'
import { Search } from './search.ts'
import { TextBuffer } from './text-buffer.ts'
import type { Cursor, WordFinder } from './word-finder.ts'

/** What became of one pattern: its matches, or that it could not be judged in bounded time. */
export interface Outcome {
  pattern: number
  spans: Span[]
  gaveUp: boolean
}

interface Running {
  pattern: number
  search: Search
  awake: boolean
}

const NOTHING: readonly Outcome[] = []

/** Some of a set's patterns on one growing text. No call works for much longer than a slice. */
export class Scanner {
  /** Whether the last call left no work for the next. */
  private isCaughtUp = true
  private readonly set: PatternSet
  private readonly words: WordFinder
  private readonly findsAll: boolean
  private readonly text = new TextBuffer()
  private readonly cursor: Cursor
  private readonly missing: Uint8Array
  /** By pattern: where the words of its first list end, and its search once it has been woken. */
  private readonly sightings = new Map<number, { ends: number[]; running?: Running }>()
  private awake: Running[] = []

  constructor(set: PatternSet, { missing, wordless, words }: Selection, findsAll = false) {
    this.set = set
    this.words = words
    this.findsAll = findsAll
    this.cursor = { state: words.start, position: 0 }
    this.missing = missing.slice()
    for (const pattern of wordless) this.wake(pattern)
  }

  /** Work that does not fit in this call is left for the next. */
  push(piece: string): readonly Outcome[] {
    this.append(piece)
    return this.awake.length === 0 ? NOTHING : this.work()
  }

  /** Ends the text, and does one call's worth of the work that is left. */
  close(lastPiece = ''): readonly Outcome[] {
    this.text.finished = true
    return this.push(lastPiece)
  }

  /** The length of the longest match that has begun and is not decided yet. It is unbounded while there is work left.
   * Asking may use up an outcome, so it is for a scanner that is then thrown away. */
  longestAttempt(): number {
    // A match can be well under way before the pattern's other words come.
    for (const pattern of this.text.finished ? [] : this.sightings.keys())
      if (this.missing[pattern] !== UNWANTED) this.wake(pattern)
    if (this.work().length > 0 || !this.isCaughtUp) return Infinity
    return Math.max(0, ...this.awake.map(({ search }) => search.attemptLength))
  }

  get textSoFar(): string {
    return this.text.toString()
  }

  get isDone(): boolean {
    return this.text.finished && this.awake.length === 0
  }

  /** Ends the text, and does all the work that is left, yielding to the event loop between slices. */
  async end(lastPiece = ''): Promise<Outcome[]> {
    // A full slice has the event loop's turn on both sides, since the caller may run another scanner straight away.
    if (!this.isCaughtUp) await yieldToEventLoop()
    const outcomes = [...this.close(lastPiece)]
    while (!this.isDone || !this.isCaughtUp) {
      await yieldToEventLoop()
      outcomes.push(...this.work())
    }
    // One that finds all is given its whole text here, and is asked nothing more.
    if (this.findsAll) this.text.letGo()
    return outcomes
  }

  private append(piece: string): void {
    const { text, cursor, words } = this
    text.append(piece)
    while (words.seek(cursor, text.units, text.length))
      this.sawWords(words.ownersAt(cursor.state), cursor.position)
  }

  private sawWords(owners: number[], end: number): void {
    const { missing } = this
    for (const owner of owners) {
      const rank = owner % MAX_LISTS
      const pattern = (owner - rank) / MAX_LISTS
      const before = missing[pattern] ?? UNWANTED
      const after = before & ~(1 << rank)
      if (before === UNWANTED || (rank > 0 && after === before)) continue
      missing[pattern] = after
      if (rank === 0) this.sightingOf(pattern).ends.push(end)
      if (after === 0) this.wake(pattern)
    }
  }

  private sightingOf(pattern: number) {
    let sighting = this.sightings.get(pattern)
    if (!sighting) this.sightings.set(pattern, (sighting = { ends: [], running: undefined }))
    return sighting
  }

  private wake(pattern: number): void {
    const sighting = this.sightingOf(pattern)
    const running = (sighting.running ??= {
      pattern,
      search: new Search(this.set.compiled(pattern), this.text, sighting.ends, this.findsAll),
      awake: false,
    })
    if (!running.awake) this.awake.push(running)
    running.awake = true
  }

  private work(): readonly Outcome[] {
    const { awake } = this
    let outcomes = NOTHING
    let left = SLICE
    let isBusy = false
    let kept = 0
    let index = 0
    for (; index < awake.length && left > 0; index++) {
      const running = awake[index]
      if (!running) break
      const { pattern, search } = running
      const before = search.meter.spent
      const pause = search.advance(left)
      left -= search.meter.spent - before
      isBusy ||= pause === 'busy'
      if (pause === 'asleep') running.awake = false
      else if (pause !== 'over') awake[kept++] = running
      else {
        this.missing[pattern] = UNWANTED
        const { found: spans, gaveUp } = search
        if (gaveUp || spans.length > 0) outcomes = [...outcomes, { pattern, spans, gaveUp }]
      }
    }
    this.isCaughtUp = left > 0 && !isBusy
    // Those that got no turn go first next time, so that a costly pattern cannot starve them.
    if (index < awake.length) this.awake = [...awake.slice(index), ...awake.slice(0, kept)]
    else while (awake.length > kept) awake.pop()
    return outcomes
  }
}
