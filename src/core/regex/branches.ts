import { MATCHED, type Thread, Threads } from './threads.ts'

/** A lookaround that the text has not settled yet. It holds if one of its branches matches or, negated, if none does. */
export interface Guard {
  id: number
  negate: boolean
  branches: Branch[]
}

/** A thread that counts only if all of its guards turn out to hold. */
export interface GuardedThread {
  id: number
  thread: Thread
  guards: Guard[]
}

export type Branch = Thread | GuardedThread

export const NO_GUARDS: Guard[] = []

const byId = (a: { id: number }, b: { id: number }): number => a.id - b.id

export function idsOf(items: { id: number }[]): string {
  let ids = ''
  for (const { id } of items) ids += `${id},`
  return ids
}

export const hasMatched = (branches: Branch[]): boolean => branches[0] === MATCHED

/** Gives equal branches and guards one identity, so that the automaton's states recur. */
export class Branches {
  readonly threads: Threads
  private readonly guarded = new Map<string, GuardedThread>()
  private readonly guards = new Map<string, Guard>()
  private readonly newId: () => number

  constructor(newId: () => number) {
    this.newId = newId
    this.threads = new Threads(newId)
  }

  branch(thread: Thread, guards: Guard[]): Branch {
    if (guards.length === 0) return thread
    const sorted = guards.length === 1 ? guards : [...new Set(guards)].sort(byId)
    const key = `${thread.id}:${idsOf(sorted)}`
    let branch = this.guarded.get(key)
    if (!branch) this.guarded.set(key, (branch = { id: this.newId(), thread, guards: sorted }))
    return branch
  }

  /** The guard, or its value if that is settled. */
  guard(negate: boolean, branches: Branch[]): Guard | boolean {
    if (branches.length === 0) return negate
    if (hasMatched(branches)) return !negate
    const key = (negate ? '!' : '') + idsOf(branches)
    let guard = this.guards.get(key)
    if (!guard) this.guards.set(key, (guard = { id: this.newId(), negate, branches }))
    return guard
  }
}

/** Sorted, and without the branches that another makes redundant. */
export function simplify(branches: Branch[]): Branch[] {
  if (branches.length < 2) return branches
  if (branches.includes(MATCHED)) return [MATCHED]
  const best = new Map<string | number, { branch: Branch; rank: number }>()
  for (const branch of branches) {
    const { family, rank } = 'thread' in branch ? branch.thread : branch
    const key =
      family === undefined ? branch.id : 'thread' in branch ? `${family}:${idsOf(branch.guards)}` : family
    if (rank > (best.get(key)?.rank ?? -Infinity)) best.set(key, { branch, rank })
  }
  return Array.from(best.values(), ({ branch }) => branch).sort(byId)
}
