/** Draws the parts of a reply. Everything is put into the page as text, so nothing from a rule file is ever HTML. */
import { type Column, isEmphasized, isMarked, type TextLine, type ReportPart } from '../contract.ts'
import { useWords } from './language.ts'

/** In a table with more columns than this, a wide cell gets a line of its own. */
const MAX_SIDE_BY_SIDE = 4

/** The first column is as wide in every table, so that the tables of one reply line up. */
const trackOf = ({ isWide }: Column, at: number): string =>
  isWide ? 'minmax(16em, 1fr)' : at === 0 ? 'minmax(0, 28%)' : 'fit-content(18em)'

function Table({ columns, rows }: Extract<ReportPart, { type: 'table' }>) {
  const words = useWords()
  const shown = [...columns.entries()].filter(([at]) => rows.some((row) => row[at]))
  const hasTitles = columns.some(({ title }) => title)
  const isCrowded = shown.length > MAX_SIDE_BY_SIDE
  const tracks = shown.flatMap(([, column], at) => (isCrowded && column.isWide ? [] : trackOf(column, at)))
  // An empty track takes what is left over, so that the lines between the rows reach the edge.
  if (isCrowded || !shown.some(([, { isWide }]) => isWide)) tracks.push('minmax(0, 1fr)')
  return (
    <table
      data-crowded={isCrowded || undefined}
      style={{ gridTemplateColumns: shown.length > 1 ? tracks.join(' ') : '100%' }}
    >
      {hasTitles && (
        <thead>
          <tr>
            {shown.map(([at, { title = '', isWide }]) => (
              <th key={at} scope="col" data-wide={isWide || undefined}>
                {words(title)}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {shown.map(([at, { title, isWide }]) => {
              const cell = row[at] ?? ''
              const text = words(isMarked(cell) ? cell.text : cell)
              return (
                <td
                  key={at}
                  // In a narrow window there is no header, and a number or a date alone would say nothing.
                  data-title={title && /^\d[\d-]*$/.test(text) ? words(title) : undefined}
                  data-wide={isWide || undefined}
                  data-bad={isMarked(cell) || undefined}
                >
                  {text}
                </td>
              )
            })}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function OutlineLine({ line }: { line: TextLine }) {
  const words = useWords()
  const style = { marginInlineStart: `${line.depth}em` }
  if ('code' in line)
    return (
      line.code.length > 0 && (
        <pre style={style} tabIndex={0}>
          {line.code.join('\n')}
        </pre>
      )
    )
  return (
    <p style={style}>
      {line.spans.map((span, at) => (
        <span key={at} data-emphasis={isEmphasized(span) ? span.emphasis : undefined}>
          {words(isEmphasized(span) ? span.text : span)}
        </span>
      ))}
    </p>
  )
}

export function Parts({ parts }: { parts: ReportPart[] }) {
  const words = useWords()
  return (
    <div className="ar-reply">
      {parts.map((part, at) => {
        if (part.type === 'table') return part.rows.length > 0 && <Table key={at} {...part} />
        if (part.type === 'verbatim') return <pre key={at}>{part.text}</pre>
        if (part.type === 'outline')
          return (
            <div key={at} className="ar-outline">
              {part.lines.map((line, index) => (
                <OutlineLine key={index} line={line} />
              ))}
            </div>
          )
        const Element = part.type === 'heading' ? 'h3' : 'p'
        return <Element key={at}>{words(part.text)}</Element>
      })}
    </div>
  )
}
