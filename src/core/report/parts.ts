/** Makes the parts of a report, and writes them as the lines that a terminal shows and that the host stores. */
import {
  type Cell,
  type Emphasis,
  isEmphasized,
  isMarked,
  type TextLine,
  type ReportPart,
  type TextSpan,
} from '../../contract.ts'
import { inEnglish, type Text } from '../../messages/index.ts'
import { printable } from '../text.ts'
import type { Style } from './style.ts'
import { ROW, tableLines, verbatim } from './table.ts'

export const paragraph = (text: Text): ReportPart => ({ type: 'text', text })

export const heading = (text: Text): ReportPart => ({ type: 'heading', text })

export const outline = (...lines: TextLine[]): ReportPart => ({ type: 'outline', lines })

export const line = (depth: number, ...spans: TextSpan[]): TextLine => ({ depth, spans })

export const span = (emphasis: Emphasis, text: Text): TextSpan => ({ text, emphasis })

function rowsOfLine(one: TextLine, style: Style): string[] {
  const written = (own: TextSpan) =>
    isEmphasized(own) ? style[own.emphasis](printable(inEnglish(own.text))) : printable(inEnglish(own))
  const rows = 'code' in one ? one.code : [one.spans.map(written).join('')]
  return rows.map((row) => ROW.repeat(one.depth) + row)
}

const englishOf = (cell: Cell): string => inEnglish(isMarked(cell) ? cell.text : cell)

function linesOfPart(part: ReportPart, style: Style): string[] {
  if (part.type === 'verbatim') return verbatim(part.text)
  if (part.type === 'outline') return part.lines.flatMap((one) => rowsOfLine(one, style))
  if (part.type !== 'table')
    return [(part.type === 'heading' ? style.bold : String)(printable(inEnglish(part.text)))]
  const [titles, rows] = [
    part.columns.map(({ title = '' }) => inEnglish(title)),
    part.rows.map((row) => row.map(englishOf)),
  ]
  return titles.some(Boolean)
    ? tableLines(titles, rows, style)
    : rows.map((row) => ROW + printable(row.join('  ')))
}

/** A blank line goes around each table with its heading, and around each verbatim text and outline. */
export function linesOf(parts: ReportPart[], style: Style): string[] {
  return parts.flatMap((part, at) => {
    const before = parts[at - 1]?.type
    const isJoined = !before || before === 'heading' || (before === 'text' && part.type === 'text')
    return [...(isJoined ? [] : ['']), ...linesOfPart(part, style)]
  })
}
