/** Cuts a text into parts, for an agent that takes only so much context from one hook. */
import { isFirstHalf } from '../text.ts'

const LABEL_ROOM = 200
/** A part ends at a line's end, unless that would waste more of its room than this. */
const MAX_WASTE = 1500

/** Each part has at most `maxLength` characters. The agent may show them in any order, so they are numbered. */
export function partsOf(text: string, maxLength: number): string[] {
  if (text.length <= maxLength) return [text]
  const [room, pieces] = [maxLength - LABEL_ROOM, [] as string[]]
  for (let rest = text; rest !== '';) {
    const lineEnd = rest.lastIndexOf('\n', room - 1) + 1
    const wholeCharacters = isFirstHalf(rest, room - 1) ? room - 1 : room
    const end = rest.length > room && lineEnd >= room - MAX_WASTE ? lineEnd : wholeCharacters
    pieces.push(rest.slice(0, end))
    rest = rest.slice(end)
  }
  return pieces.map(
    (piece, at) =>
      `[Part ${at + 1} of ${pieces.length} of one message about rules. Read the parts in that order.]\n${piece}`,
  )
}
