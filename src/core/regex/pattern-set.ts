import { CacheLimit } from './automaton.ts'
import { MAX_LISTS } from './literals.ts'
import { Pattern } from './pattern.ts'
import { parsePattern, type SetCache } from './syntax.ts'
import { type Word, WordFinder } from './word-finder.ts'

/** Patterns that share their caches, and one search for all their literals. Each is compiled when it is first selected. */
export class PatternSet {
  private readonly sources: string[]
  private readonly patterns = new Map<number, Pattern>()
  private readonly sets: SetCache = new Map()
  private readonly limit = new CacheLimit()
  private readonly literals: Word[] = []
  private words?: WordFinder

  constructor(sources: string[]) {
    this.sources = sources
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
