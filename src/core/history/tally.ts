import type { Recorded } from './recorded.ts'

export interface RecordedSession {
  /** The session's file, or its id. */
  name: string
  steps: AsyncIterable<Recorded> | Iterable<Recorded>
}

export type RecordedSessions = AsyncIterable<RecordedSession> | Iterable<RecordedSession>

export const dateOf = (time?: number): string | undefined =>
  time === undefined ? undefined : (new Date(time).toJSON() ?? undefined)

/** Counts sessions and their steps from `since` on. Each counts once, however many copies or forks share it. */
export class Tally {
  readonly summary = { sessions: 0, calls: 0 }
  /** The id of the session that is being read or, if its record has none, its name. */
  session = ''
  private readonly seenSessions = new Set<string>()
  private readonly seenSteps = new Set<string>()
  private readonly since: number

  constructor(since = -Infinity) {
    this.since = since
  }

  async *each(sessions: RecordedSessions): AsyncGenerator<RecordedSession> {
    for await (const session of sessions) {
      this.session = session.name
      yield session
    }
  }

  counts(step: Recorded): boolean {
    const { seenSteps } = this
    const { type, id, time = -Infinity } = step
    if (step.type === 'start') this.session = step.session ?? this.session
    if (type === 'start' || time < this.since) return false
    this.summary.sessions = this.seenSessions.add(this.session).size
    if (seenSteps.size === seenSteps.add(`${type} ${id}`).size) return false
    if (type === 'call' || type === 'judged-call') this.summary.calls++
    return true
  }
}
