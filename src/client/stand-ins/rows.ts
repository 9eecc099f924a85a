/** Makes a row of ours from several of a session's events. */
import type { EventMatch, RowDefinition, SessionEvent } from '../host.ts'

interface StandInRow<Data> {
  data: Data
  /** The event that the row stands beside, and how far after that event, in parts of one step. */
  at: EventMatch
  offset: number
  /** A later host folds a finished turn's steps away, but not rows of the level `turn`. */
  groupTree?: 'turn'
}

/** Events with the same id make one row. The host throws if a row that was once made is taken away. */
export const standInRows = <Data>(
  kind: string,
  idOf: (event: SessionEvent) => string | undefined,
  rowOf: (matches: EventMatch[]) => StandInRow<Data> | undefined,
): RowDefinition<null> => ({
  kind,
  target: 'chat',
  match(event) {
    const id = idOf(event)
    // The page may hold only a session's later events, so no event can be counted on to start a row.
    return id === undefined ? null : { id, role: 'update' }
  },
  start: () => null,
  update: () => null,
  buildViewNode({ key, id, matches }) {
    const row = rowOf(matches)
    if (!row) return null
    const { data, at, offset, groupTree } = row
    const place = { anchorSeq: at.event.seq + offset, location: at.location, groupTree }
    return { key, id, kind, target: 'chat', visibility: 'visible', ...place, data }
  },
})
