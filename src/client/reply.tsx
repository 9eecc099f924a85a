/** Draws a reply. Everything in it is put into the page as text, so nothing from a rule file is ever HTML. */
import { useSay } from './language.ts'
import { type Part, partsOf } from './read-reply.ts'

/** What is in these columns is the user's own, and is never translated. */
const USERS_COLUMNS = new Set(['Rule', 'About', 'Agents', 'Place', 'Key', 'Value', 'Part'])
/** These may be long, and get a line of their own in a narrow window. */
const WIDE_COLUMNS = new Set(['About', 'Problem', 'Left undone', 'Value', 'Why'])

function Table({ titles, rows }: Extract<Part, { type: 'table' }>) {
  const say = useSay()
  return (
    <table data-plain={titles ? undefined : ''}>
      {titles && (
        <thead>
          <tr>
            {titles.map((title) => (
              <th key={title} scope="col">
                {say(title)}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>
            {row.map((cell, column) => {
              const title = titles?.[column]
              const isUsers = title ? USERS_COLUMNS.has(title) : column === 0 && row.length > 1
              return (
                <td
                  key={column}
                  data-title={title && /^\d+$/.test(cell) ? say(title) : undefined}
                  data-wide={(title ? WIDE_COLUMNS.has(title) : column === row.length - 1) || undefined}
                  data-bad={(!isUsers && /^(?:error|degraded|unhealthy)$/.test(cell)) || undefined}
                >
                  {cell === '-' && title !== 'Value' ? '' : isUsers ? cell : say(cell)}
                </td>
              )
            })}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function Reply({ text }: { text: string }) {
  const say = useSay()
  return (
    <div className="ar-reply">
      {partsOf(text).map((part, at) => {
        if (part.type === 'table') return <Table key={at} {...part} />
        if (part.type === 'verbatim') return <pre key={at}>{part.text}</pre>
        return part.type === 'heading' ? <h3 key={at}>{say(part.text)}</h3> : <p key={at}>{say(part.text)}</p>
      })}
    </div>
  )
}
