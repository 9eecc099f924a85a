import { FOLDED } from './literals.ts'
import { addTo } from '../groups.ts'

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

/** A row has a column for each folded character. */
const ROW = 128

/**
 * Moves the cursor over the characters whose transition is known and ends no word. Nearly every character of
 * every text passes through here, and V8 makes the loop twice as fast if it calls nothing.
 */
function passKnown(cursor: Cursor, table: Int32Array, units: Uint16Array, end: number): void {
  const folded = FOLDED
  let state = Math.abs(cursor.state) | 0
  let position = cursor.position | 0
  for (; position < end; position++) {
    const next = table[state + (folded[units[position] as number] as number)] as number
    if (next <= 0) break
    state = next
  }
  cursor.state = state
  cursor.position = position
}

/**
 * An Aho–Corasick automaton over folded characters, built only as far as the text leads into it.
 * A state is the offset of its row in `table`, negated if words end there.
 */
export class WordFinder {
  /** Transitions found so far. 0 is none: the first row is unused. */
  private table = new Int32Array(64 * ROW)
  readonly start: number
  private readonly nodes: (Node | undefined)[] = [undefined]

  constructor(words: Word[]) {
    this.start = this.add(words, 0, undefined)
  }

  /** The owners of the words that end in this state. */
  ownersAt(state: number): number[] {
    return this.nodes[Math.abs(state) / ROW]?.owners ?? []
  }

  /** Moves the cursor to the end of the next word, or else to `end`. */
  seek(cursor: Cursor, units: Uint16Array, end: number): boolean {
    while (cursor.position < end) {
      passKnown(cursor, this.table, units, end)
      if (cursor.position === end) break
      cursor.state = this.follow(cursor.state, FOLDED[units[cursor.position++] as number] as number)
      if (cursor.state < 0) return true
    }
    return false
  }

  private follow(state: number, symbol: number): number {
    const row = Math.abs(state)
    const known = this.table[row + symbol]
    const node = this.nodes[row / ROW]
    if (known || !node) return known ?? 0
    const shorter = node.fallback === undefined ? state : this.follow(node.fallback, symbol)
    const words = node.longer.get(symbol)
    const next = words ? this.add(words, node.depth + 1, shorter) : shorter
    return (this.table[row + symbol] = next)
  }

  private add(words: Word[], depth: number, fallback: number | undefined): number {
    const longer = new Map<number, Word[]>()
    const owners = new Set(this.ownersAt(fallback ?? 0))
    for (const word of words) {
      const symbol = word.text.charCodeAt(depth)
      if (word.text.length === depth) owners.add(word.owner)
      else addTo(longer, symbol, word)
    }
    const row = (this.nodes.push({ longer, depth, fallback, owners: [...owners] }) - 1) * ROW
    if (row === this.table.length) {
      const larger = new Int32Array(row * 2)
      larger.set(this.table)
      this.table = larger
    }
    return owners.size > 0 ? -row : row
  }
}
