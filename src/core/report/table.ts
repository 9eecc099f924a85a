import type * as StringWidth from 'string-width'
import { onDemand } from '../on-demand.ts'
import { printable } from '../text.ts'
import type { Style } from './style.ts'

const stringWidth = onDemand<typeof StringWidth>('string-width')
const widthOf = (text: string): number => stringWidth().default(text)

/** How a table's row and someone's own text are indented. `/omfg undo` reads a rule back from a stored reply. */
export const ROW = '  '
export const VERBATIM = '    '

/** The widest that a column is padded to, so that one long cell does not push every other row's cells along. */
const MAX_COLUMN = 32

/** Rows whose columns line up, in Chinese too. A column that is empty in every row is left out. */
export function tableLines(titles: string[], rows: string[][], style: Style): string[] {
  const columns = [...titles.keys()].filter((at) => rows.some((row) => row[at]))
  const cells = [titles.map((title) => title.toUpperCase()), ...rows].map((row) =>
    columns.map((at) => printable(row[at] || '-')),
  )
  const widths = columns.map((_, at) =>
    Math.min(
      MAX_COLUMN,
      cells.reduce((most, row) => Math.max(most, widthOf(row[at] ?? '')), 0),
    ),
  )
  const padded = (cell: string, at: number) => {
    if (at === columns.length - 1) return cell
    // Two spaces in a row would end the cell.
    const text = cell.trim().replace(/ {2,}/g, ' ')
    return text + ' '.repeat(Math.max(0, (widths[at] ?? 0) - widthOf(text)))
  }
  const [header = '', ...lines] = cells.map((row) => ROW + row.map(padded).join('  '))
  return rows.length > 0 ? [style.dim(header), ...lines] : []
}

/** Indents someone's own text, such as a rule's body, and leaves it otherwise as it is. */
export const verbatim = (text: string): string[] =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => VERBATIM + line)
