import { fold } from './literals.ts'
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

/** A row has a column for each ASCII character as it comes, and then one for each folded character. */
const ASCII = 128
const ROW = 2 * ASCII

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

  /** Moves the cursor to the end of the next word, or else to `end`. Every character of every text passes through here. */
  seek(cursor: Cursor, units: Uint16Array, end: number): boolean {
    let { position } = cursor
    let state = Math.abs(cursor.state)
    let { table } = this
    while (position < end) {
      const unit = units[position++] as number
      const column = unit < ASCII ? unit : ASCII + fold(unit)
      const known = table[state + column] as number
      if (known > 0) {
        state = known
        continue
      }
      const next = known || this.follow(state, fold(unit))
      table = this.table
      table[state + column] = next
      state = next
      if (state < 0) break
    }
    cursor.state = state
    cursor.position = position
    return state < 0
  }

  private follow(state: number, symbol: number): number {
    const row = Math.abs(state)
    const known = this.table[row + ASCII + symbol]
    const node = this.nodes[row / ROW]
    if (known || !node) return known ?? 0
    const shorter = node.fallback === undefined ? state : this.follow(node.fallback, symbol)
    const words = node.longer.get(symbol)
    const next = words ? this.add(words, node.depth + 1, shorter) : shorter
    return (this.table[row + ASCII + symbol] = next)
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
