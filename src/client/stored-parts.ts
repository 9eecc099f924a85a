import { isEmphasized, isMarked, type TextLine, type ReportPart } from '../contract.ts'
import { inLanguage, type Text } from '../messages/index.ts'

/** Whether a text can be worded in both languages. Throws for a message that is not in the table. */
export const isWorded = (text: Text): boolean =>
  typeof inLanguage('en', text) === 'string' && typeof inLanguage('zh', text) === 'string'

const isDrawableLine = (line: TextLine): boolean =>
  typeof line.depth === 'number' &&
  ('code' in line
    ? line.code.every((row) => typeof row === 'string')
    : line.spans.every((span) => isWorded(isEmphasized(span) ? span.text : span)))

function isDrawable(part: ReportPart): boolean {
  if (part.type === 'outline') return part.lines.every(isDrawableLine)
  if (part.type === 'verbatim') return typeof part.text === 'string'
  if (part.type !== 'table') return ['text', 'heading'].includes(part.type) && isWorded(part.text)
  return (
    part.columns.every(({ title = '' }) => isWorded(title)) &&
    part.rows.every((row) => row.every((cell) => isWorded(isMarked(cell) ? cell.text : cell)))
  )
}

/** The stored parts of a reply, if all can be drawn. They may be damaged, or hold a later release's messages. */
export function drawableParts(stored: unknown): ReportPart[] | undefined {
  try {
    const parts = stored as ReportPart[]
    return parts.length > 0 && parts.every(isDrawable) ? parts : undefined
  } catch {
    return undefined
  }
}
