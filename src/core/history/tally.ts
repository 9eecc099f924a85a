import type { Recorded } from './recorded.ts'

export interface Session {
  /** Its file, or its id. */
  name: string
  steps: AsyncIterable<Recorded> | Iterable<Recorded>
}

export type Sessions = AsyncIterable<Session> | Iterable<Session>

export const dateOf = (time?: number): string | undefined =>
  time === undefined ? undefined : (new Date(time).toJSON() ?? undefined)

/** Counts the sessions that are late enough, and each of their steps once, however many forks share it. */
export class Tally {
  readonly summary = { sessions: 0, calls: 0 }
  private readonly seen = new Set<string>()
  private readonly since: number
  private isLateEnough = false

  constructor(since = -Infinity) {
    this.since = since
  }

  async *each(sessions: Sessions): AsyncGenerator<Session> {
    for await (const session of sessions) {
      this.isLateEnough = false
      yield session
      if (this.isLateEnough) this.summary.sessions++
    }
  }

  counts({ type, id, time = -Infinity }: Recorded): boolean {
    const { seen } = this
    if (type === 'start' || time < this.since) return false
    this.isLateEnough = true
    if (seen.size === seen.add(`${type} ${id}`).size) return false
    if (type === 'call') this.summary.calls++
    return true
  }
}
