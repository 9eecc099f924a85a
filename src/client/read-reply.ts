/** Finds the parts of a command's reply, by the indentation that `contract.ts` describes. */
import { ROW, VERBATIM } from '../contract.ts'

export type Part =
  | { type: 'text' | 'heading' | 'verbatim'; text: string }
  | { type: 'table'; titles?: string[]; rows: string[][] }

const HEADER = /^[A-Z]+(?: +[A-Z]+)+$/

/** The last cell takes all that is left, gaps included. */
function cellsOf(row: string, count: number): string[] {
  const pieces = row.split(/( {2,})/)
  const last = (count - 1) * 2
  return [...pieces.slice(0, last).filter((_, at) => at % 2 === 0), pieces.slice(last).join('')].filter(
    Boolean,
  )
}

export function partsOf(reply: string): Part[] {
  const parts: Part[] = []
  const lines = reply.split('\n')
  let open: Part | undefined
  for (const [at, line] of lines.entries()) {
    const previous = open
    if (line.startsWith(VERBATIM)) {
      const text = line.slice(VERBATIM.length)
      if (open?.type === 'verbatim') open.text += `\n${text}`
      else open = { type: 'verbatim', text }
    } else if (line.startsWith(ROW)) {
      const row = line.slice(ROW.length)
      if (open?.type === 'table') open.rows.push(cellsOf(row, open.titles?.length ?? 2))
      else if (HEADER.test(row))
        open = {
          type: 'table',
          titles: row.split(/ {2,}/).map((title) => title[0] + title.slice(1).toLowerCase()),
          rows: [],
        }
      else open = { type: 'table', rows: [cellsOf(row, 2)] }
    } else
      open =
        line === '' ? undefined : { type: lines[at + 1]?.startsWith(ROW) ? 'heading' : 'text', text: line }
    if (open && open !== previous) parts.push(open)
  }
  return parts
}
