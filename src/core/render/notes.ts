import { byteLength, counted } from '../text.ts'
import { escapeAttribute } from './escape.ts'

/** One line that names as many of `paths` as fit in `room` bytes and counts the rest. */
function note(reason: string, paths: string[], count: number, room: number): string {
  if (count === 0) return ''
  const names: string[] = []
  for (const path of paths) {
    const name = escapeAttribute(path)
    room -= byteLength(name) + 2
    if (names.length === count || room < 0) break
    names.push(name)
  }
  const more = names.length < count ? ` and ${count - names.length} more` : ''
  const list = names.length > 0 ? `${names.join(', ')}${more}` : counted(count, 'file')
  return `Left out, ${reason}: ${list}.\n`
}

/**
 * The notes that end the block, with up to `room` bytes of names in each. The first `droppedCount` of the
 * `candidates` did not fit. Passing a count keeps the search for a fit linear.
 */
export function renderNotes(
  oversized: string[],
  candidates: string[],
  droppedCount: number,
  room: number,
): string {
  const notes =
    note('too large to read', oversized, oversized.length, room) +
    note('over the size budget', candidates, droppedCount, room)
  return notes && `\n${notes}`
}
