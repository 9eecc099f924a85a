import { CacheLimit } from './automaton.ts'
import { MAX_LISTS } from './literals.ts'
import { MAX_MATCHES } from './meter.ts'
import { nativeMatches } from './native.ts'
import { withinTime } from '../within-time.ts'
import { Pattern } from './pattern.ts'
import type { Outcome } from './scanner.ts'
import { parsePattern, type SetCache } from './syntax.ts'
import { type Word, WordFinder } from './word-finder.ts'

/** Compiling is not worth it for this many texts of up to this length, which is all that a hook or many commands have. */
const FIRST_TEXTS = 16
const FIRST_TEXT_LENGTH = 65_536
const FIRST_TEXT_MS = 20

/** Patterns that share their caches, and one search for all their literals. Each is compiled when it is first selected. */
export class PatternSet {
  private readonly sources: string[]
  private readonly patterns = new Map<number, Pattern>()
  private readonly sets: SetCache = new Map()
  private readonly limit = new CacheLimit()
  private readonly literals: Word[] = []
  private words?: WordFinder
  private firstTextsLeft = FIRST_TEXTS

  constructor(sources: string[]) {
    this.sources = sources
  }

  /** What a scanner would find in a finished text, if the native RegExp can say so before one could be built. */
  withoutCompiling(wanted: () => number[], text: string): Outcome[] | undefined {
    if (this.patterns.size > 0 || text.length > FIRST_TEXT_LENGTH || this.firstTextsLeft-- <= 0)
      return undefined
    const outcomeOf = (pattern: number): Outcome => ({
      pattern,
      spans: nativeMatches(this.sources[pattern] ?? '', text, MAX_MATCHES),
      gaveUp: false,
    })
    return withinTime(FIRST_TEXT_MS, () => wanted().map(outcomeOf))?.filter(({ spans }) => spans.length > 0)
  }

  select(wanted: Iterable<number>): Selection {
    const [missing, wordless]: [Uint8Array, number[]] = [
      new Uint8Array(this.sources.length).fill(UNWANTED),
      [],
    ]
    for (const pattern of wanted) {
      const lists = this.compiled(pattern).literals.length
      missing[pattern] = 2 ** lists - 1
      if (lists === 0) wordless.push(pattern)
    }
    return { missing, wordless, words: (this.words ??= new WordFinder([...this.literals])) }
  }

  compiled(index: number): Pattern {
    let pattern = this.patterns.get(index)
    if (pattern) return pattern
    const source = this.sources[index] ?? ''
    this.patterns.set(index, (pattern = new Pattern(source, parsePattern(source, this.sets), this.limit)))
    pattern.literals.forEach(({ words }, rank) => {
      for (const text of words) this.literals.push({ text, owner: index * MAX_LISTS + rank })
    })
    this.words = undefined
    return pattern
  }
}

/** Some of a set's patterns, ready for any number of scanners. */
export interface Selection {
  /** By pattern: a bit for each of its lists of literals from which no word has been seen. */
  missing: Uint8Array
  wordless: number[]
  words: WordFinder
}

export const UNWANTED = 0xff
