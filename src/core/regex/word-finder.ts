import { fold } from './literals.ts'

export interface Word {
  text: string
  owner: number
}

interface Node {
  /** The words that start with this node's text and go on, by their next character. */
  longer: Map<number, Word[]>
  depth: number
  /** The state of the longest proper suffix that also starts a word. */
  fallback: number | undefined
  owners: number[]
}

/** How far one text has been read. */
export interface Cursor {
  state: number
  position: number
}

const SYMBOLS = 128
const FOLDED_ASCII = Uint8Array.from({ length: SYMBOLS }, (_, unit) => fold(unit))

/**
 * An Aho–Corasick automaton over folded characters, built only as far as the text leads into it.
 * A state is the offset of its row in `table`, plus 1 if words end there.
 */
export class WordFinder {
  /** Transitions found so far. 0 is none: the first row is unused. */
  private table = new Int32Array(64 * SYMBOLS)
  readonly start: number
  private readonly nodes: (Node | undefined)[] = [undefined]

  constructor(words: Word[]) {
    this.start = this.add(words, 0, undefined)
  }

  /** The owners of the words that end in this state. */
  ownersAt(state: number): number[] {
    return this.nodes[state >> 7]?.owners ?? []
  }

  /** Moves the cursor to the end of the next word, or else to `end`. Every character of every text passes through here. */
  seek(cursor: Cursor, units: Uint16Array, end: number): boolean {
    let { state, position } = cursor
    if (position === end) return false
    let { table } = this
    do {
      const unit = units[position++] as number
      const symbol = unit < SYMBOLS ? (FOLDED_ASCII[unit] as number) : fold(unit)
      const known = table[(state & ~1) + symbol] as number
      if (known !== 0) state = known
      else {
        state = this.follow(state, symbol) | 0
        table = this.table
      }
    } while (position < end && (state & 1) === 0)
    cursor.state = state
    cursor.position = position
    return (state & 1) === 1
  }

  private follow(state: number, symbol: number): number {
    const known = this.table[(state & ~1) + symbol]
    const node = this.nodes[state >> 7]
    if (known || !node) return known ?? 0
    const shorter = node.fallback === undefined ? state : this.follow(node.fallback, symbol)
    const words = node.longer.get(symbol)
    const next = words ? this.add(words, node.depth + 1, shorter) : shorter
    return (this.table[(state & ~1) + symbol] = next)
  }

  private add(words: Word[], depth: number, fallback: number | undefined): number {
    const longer = new Map<number, Word[]>()
    const owners = new Set(this.ownersAt(fallback ?? 0))
    for (const word of words) {
      const symbol = word.text.charCodeAt(depth)
      if (word.text.length === depth) owners.add(word.owner)
      else if (!longer.get(symbol)?.push(word)) longer.set(symbol, [word])
    }
    const row = (this.nodes.push({ longer, depth, fallback, owners: [...owners] }) - 1) * SYMBOLS
    if (row === this.table.length) {
      const larger = new Int32Array(row * 2)
      larger.set(this.table)
      this.table = larger
    }
    return row + Number(owners.size > 0)
  }
}
