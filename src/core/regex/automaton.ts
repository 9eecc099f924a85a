import { Alphabet } from './alphabet.ts'
import { assertionKind } from './assertions.ts'
import { type Branch, Branches, hasMatched, idsOf } from './branches.ts'
import type { Meter } from './meter.ts'
import { type Position, Step, UNSEEN } from './step.ts'
import { EDGE } from './text-buffer.ts'
import { MATCHED } from './threads.ts'
import { type Look, maxLength, nodesOf, type Tree } from './tree.ts'

const COST_PER_STATE = 300
const COST_PER_FULL_ALPHABET_ATOM = 15_000
const MAX_PROOF_STATES = 16
const MAX_PROOF_ATOMS = 64
/** In threads, guards and states, for all the patterns of one set. It comes to about 40 MB. */
const MAX_CACHED = 120_000

const ASCII = Array.from({ length: 128 }, (_, code) => code)

export interface State extends Position {
  /** Transitions found so far, by character class. */
  next: (State | undefined)[]
  /** No attempt at a match is under way. */
  idle: boolean
  /** The text matches if it ends here. */
  matchesAtEnd: boolean
  /** The text matches however it goes on. Worked out on demand. */
  certain: boolean | undefined
}

/** Bounds the memory of many automata together, by making all of them start over. */
export class CacheLimit {
  private used = 0
  private readonly resets: (() => void)[] = []

  join(reset: () => void): void {
    this.resets.push(reset)
  }

  count(items: number): void {
    this.used += items
  }

  enforce(): void {
    if (this.used <= MAX_CACHED) return
    this.used = 0
    for (const reset of this.resets) reset()
  }
}

/** A deterministic automaton for one pattern without backreferences, built as the text needs it. */
export class Automaton {
  readonly alphabet: Alphabet
  /** How far back the lookbehinds can see. */
  readonly memory: number
  private readonly tree: Tree
  private readonly unicode: boolean
  private readonly lookbehinds: Look[]
  private readonly seesPrevious: boolean
  private readonly limit: CacheLimit
  private store: Branches
  private states = new Map<string, State>()
  private rare?: number[]
  // Ids go on counting after a reset, because a search may still hold an older state.
  private lastId = 2

  constructor(tree: Tree, unicode: boolean, limit: CacheLimit) {
    const nodes = nodesOf(tree)
    this.tree = tree
    this.unicode = unicode
    this.limit = limit
    this.alphabet = new Alphabet([
      ...new Set(nodes.filter((node) => node.type === 'char').map(({ set }) => set)),
    ])
    this.lookbehinds = nodes.filter((node): node is Look => node.type === 'look' && node.behind)
    this.memory = this.lookbehinds.reduce((sum, look) => sum + maxLength(look.body), 0)
    this.seesPrevious = nodes.some(({ type }) => type === 'start' || type === 'boundary')
    const newStore = () =>
      new Branches(() => {
        limit.count(1)
        return ++this.lastId
      })
    this.store = newStore()
    limit.join(() => {
      this.store = newStore()
      this.states = new Map()
    })
  }

  /** The state with nothing under way, after the character `previous`. */
  start(previous: number, meter: Meter): State {
    return this.stateOf(
      [],
      this.lookbehinds.map(() => []),
      previous,
      meter,
    )
  }

  /** The same position with its attempts at a match forgotten, but not what the lookbehinds have seen. */
  withoutAttempts(state: State, meter: Meter): State {
    return state.idle ? state : this.stateOf([], state.behind, state.previous, meter)
  }

  next(state: State, code: number, meter: Meter): State {
    let characterClass = this.alphabet.classOf(code)
    if (characterClass === 0) {
      meter.spend(this.alphabet.size * 4)
      characterClass = this.alphabet.place(code)
    }
    return (state.next[characterClass] ??= this.follow(state, code, meter))
  }

  isCertain(state: State, meter: Meter): boolean {
    if (!state.matchesAtEnd) return false
    return (state.certain ??= this.matchesBefore(state, UNSEEN, meter) || this.cannotEscape(state, meter))
  }

  /** Proves that no continuation fails, as after `(?m)TODO.*$`, by visiting all that can follow if that is little. */
  private cannotEscape(state: State, meter: Meter): boolean {
    if (this.unicode || this.alphabet.size > MAX_PROOF_ATOMS) return false
    const alwaysMatches = (codes: number[]) => {
      const reached = new Set([state])
      for (const from of reached) {
        if (reached.size > MAX_PROOF_STATES || from.branches.length > MAX_PROOF_ATOMS) return false
        if (hasMatched(from.branches)) continue
        for (const code of codes) {
          const to = this.next(from, code, meter)
          if (!to.matchesAtEnd) return false
          reached.add(to)
        }
      }
      return true
    }
    if (!alwaysMatches(ASCII)) return false
    if (!this.rare) meter.spend(this.alphabet.size * COST_PER_FULL_ALPHABET_ATOM)
    return alwaysMatches([...ASCII, ...(this.rare ??= this.alphabet.beyondAscii())])
  }

  private attempts(position: Position): Branch[] {
    return [...position.branches, this.store.threads.of(this.tree, MATCHED)]
  }

  private matchesBefore(position: Position, code: number, meter: Meter): boolean {
    return hasMatched(
      new Step(this.store, this.lookbehinds, position, code, meter).advance(this.attempts(position)),
    )
  }

  private follow(state: State, code: number, meter: Meter): State {
    this.limit.enforce()
    const step = new Step(this.store, this.lookbehinds, state, code, meter)
    const behind = this.lookbehinds.map((look) => step.advance(step.attemptsBehind(look)))
    return this.stateOf(step.advance(this.attempts(state)), behind, code, meter)
  }

  private stateOf(branches: Branch[], behind: Branch[][], code: number, meter: Meter): State {
    const previous = this.seesPrevious ? assertionKind(code) : EDGE
    let key = `${previous}|${idsOf(branches)}`
    for (const attempts of behind) key += `|${idsOf(attempts)}`
    let state = this.states.get(key)
    if (!state) {
      meter.spend(COST_PER_STATE)
      this.limit.count(1 + key.length / 64)
      const matchesAtEnd = this.matchesBefore({ branches, behind, previous }, EDGE, meter)
      state = {
        branches,
        behind,
        previous,
        next: [],
        idle: branches.length === 0,
        matchesAtEnd,
        certain: undefined,
      }
      this.states.set(key, state)
    }
    return state
  }
}
