import { EMPTY, type Tree } from './tree.ts'

/** What is left of a pattern to match: `node`, of which `done` items or rounds are behind us, and then `rest`. */
export interface Thread {
  id: number
  node: Tree
  done: number
  rest: Thread | undefined
  /** Threads of one family differ only in a repeat's count, and the highest rank matches all that the others do. */
  family: string | undefined
  rank: number
  /** The threads that this one turns into without reading a character. */
  forks: Thread[] | undefined
}

const terminal = (id: number): Thread => ({
  id,
  node: EMPTY,
  done: 0,
  rest: undefined,
  family: undefined,
  rank: 0,
  forks: [],
})

/** A match, whatever follows. */
export const MATCHED = terminal(0)
/** The end of a lookbehind's body, which counts only at the position where it is reached. */
export const ARRIVED = terminal(1)
/** A thread whose fate depends on a character that is not there yet. */
export const UNDECIDED = terminal(2)

/** A nondeterministic automaton, unfolded as the text needs it, so that `{10000}` costs nothing in advance. */
export class Threads {
  private readonly known = new Map<Tree, Map<number, Thread>>()
  private readonly firstIds = new Map<Tree, number>()
  private readonly newId: () => number

  constructor(newId: () => number) {
    this.newId = newId
  }

  of(node: Tree, rest: Thread, done = 0): Thread {
    if (node.type === 'group') return this.of(node.body, rest)
    let ofNode = this.known.get(node)
    if (!ofNode) this.known.set(node, (ofNode = new Map()))
    const key = done === 0 ? rest.id : done * 2 ** 30 + rest.id
    let thread = ofNode.get(key)
    if (!thread) {
      thread = { id: this.newId(), node, done, rest, family: undefined, rank: 0, forks: undefined }
      this.assignFamily(thread, rest)
      ofNode.set(key, thread)
    }
    return thread
  }

  forksOf(thread: Thread): Thread[] {
    return (thread.forks ??= this.unfold(thread, thread.rest ?? MATCHED))
  }

  private unfold({ node, done }: Thread, rest: Thread): Thread[] {
    if (node.type === 'choice') return node.options.map((option) => this.of(option, rest))
    if (node.type === 'sequence') {
      const item = node.items[done]
      return [
        item ? this.of(item, done + 1 < node.items.length ? this.of(node, rest, done + 1) : rest) : rest,
      ]
    }
    if (node.type !== 'repeat') return []
    const forks = done >= node.min ? [rest] : []
    if (done < node.max) {
      const rounds = node.max === Infinity ? Math.min(done + 1, node.min) : done + 1
      forks.push(this.of(node.body, rounds === node.max ? rest : this.of(node, rest, rounds)))
    }
    return forks
  }

  private assignFamily(thread: Thread, rest: Thread): void {
    const { node, done } = thread
    const counts = node.type === 'repeat' && (node.min > 1 || (node.max > 1 && node.max < Infinity))
    if (!counts && rest.family === undefined) return
    if (!this.firstIds.has(node)) this.firstIds.set(node, thread.id)
    const name = this.firstIds.get(node)
    if (!counts) {
      thread.family = `${name}.${done} ${rest.family}`
      thread.rank = rest.rank
    } else if (node.max === Infinity || rest === MATCHED) {
      // Only the minimum matters, so the thread that is furthest along is the best.
      thread.family = `${name}+${rest.id}`
      thread.rank = done
    } else if (done >= node.min) {
      // Only the maximum matters, so the youngest is.
      thread.family = `${name}-${rest.id}`
      thread.rank = -done
    }
  }
}
