import { holds } from './assertions.ts'
import { type Branch, type Branches, type Guard, NO_GUARDS, simplify } from './branches.ts'
import type { Meter } from './meter.ts'
import { EDGE } from './text-buffer.ts'
import { ARRIVED, MATCHED, type Thread, UNDECIDED } from './threads.ts'
import type { Look } from './tree.ts'

/** Stands for the next character while it is not known. */
export const UNSEEN = -2

const COST_PER_BRANCH = 20
const COST_PER_GUARD = 60

/** The automaton's position in the text. */
export interface Position {
  /** The attempts at a match that are under way. */
  branches: Branch[]
  /** For each lookbehind, the attempts at its body that are under way. */
  behind: Branch[][]
  previous: number
}

/** Moves branches over one character. Lookarounds that it does not settle go along as guards. */
export class Step {
  private readonly store: Branches
  private readonly lookbehinds: Look[]
  private readonly from: Position
  private readonly code: number
  private readonly meter: Meter
  private moved?: Map<Guard | Look, Guard | boolean>

  constructor(store: Branches, lookbehinds: Look[], from: Position, code: number, meter: Meter) {
    this.store = store
    this.lookbehinds = lookbehinds
    this.from = from
    this.code = code
    this.meter = meter
  }

  /** The attempts at a lookbehind's body, one starting here among them. */
  attemptsBehind(look: Look): Branch[] {
    return [
      ...(this.from.behind[this.lookbehinds.indexOf(look)] ?? []),
      this.store.threads.of(look.body, ARRIVED),
    ]
  }

  /** With `arriving`, asks instead which attempts at a lookbehind's body end before the character. */
  advance(branches: Branch[], arriving = false): Branch[] {
    const { store, code } = this
    const after: Branch[] = []
    // Guards are moved first, so every guard in `reached` already speaks of the text after the character.
    const reached = new Set<Branch>()
    for (const branch of branches) {
      const guards = 'thread' in branch ? this.moveGuards(branch.guards) : NO_GUARDS
      if (guards) reached.add(store.branch('thread' in branch ? branch.thread : branch, guards))
    }

    for (const branch of reached) {
      const thread: Thread = 'thread' in branch ? branch.thread : branch
      const guards = 'thread' in branch ? branch.guards : NO_GUARDS
      const { node, rest } = thread
      this.meter.spend(COST_PER_BRANCH + guards.length * COST_PER_GUARD)
      if (!rest) {
        if (thread === MATCHED || arriving) after.push(store.branch(MATCHED, guards))
      } else if (node.type === 'char') {
        if (arriving || code === EDGE) continue
        if (code === UNSEEN) after.push(UNDECIDED)
        else if (node.set.has(code)) after.push(store.branch(rest, guards))
      } else if (node.type === 'start' || node.type === 'end' || node.type === 'boundary') {
        if (code === UNSEEN && node.type !== 'start') after.push(UNDECIDED)
        else if (holds(node, this.from.previous, code)) reached.add(store.branch(rest, guards))
      } else if (node.type === 'look') {
        const guard = this.move(node)
        if (guard) reached.add(store.branch(rest, guard === true ? guards : [...guards, guard]))
      } else {
        for (const fork of store.threads.forksOf(thread)) reached.add(store.branch(fork, guards))
      }
    }
    return simplify(after)
  }

  /** The guards that are still open, or nothing if one has failed. */
  private moveGuards(guards: Guard[]): Guard[] | undefined {
    const open: Guard[] = []
    for (const guard of guards) {
      const moved = this.move(guard)
      if (moved === false) return undefined
      if (moved !== true) open.push(moved)
    }
    return open
  }

  private move(item: Guard | Look): Guard | boolean {
    let moved = (this.moved ??= new Map()).get(item)
    if (moved === undefined) {
      const branches =
        'branches' in item
          ? this.advance(item.branches)
          : item.behind
            ? this.advance(this.attemptsBehind(item), true)
            : this.advance([this.store.threads.of(item.body, MATCHED)])
      this.moved.set(item, (moved = this.store.guard(item.negate, branches)))
    }
    return moved
  }
}
