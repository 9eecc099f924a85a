import { parseDocument } from 'yaml'
import { readNamed, sourceText } from './read-file.ts'

const EXPRESSION = '\0!!js'

interface Row {
  id?: unknown
  config?: unknown
  disabled?: unknown
  insert?: unknown
}

/** The `agents-rules` rows of a `cordis.patch.yml`, in order. */
export function readRows(path: string): Row[] {
  const customTags = [{ tag: 'tag:yaml.org,2002:js', resolve: () => EXPRESSION }]
  const document = parseDocument(sourceText(readNamed(path)), { customTags })
  if (document.errors[0])
    throw new Error(`${path}: ${document.errors[0].message.split('\n', 1)[0]?.replace(/:$/, '')}`)
  const all = (document.toJS() as unknown) ?? []
  if (!Array.isArray(all))
    throw new Error(
      `${path} is not a cordis.patch.yml: it must be a list of rows, such as "- id: agents-rules"`,
    )
  const rows = (all as (Row | null)[])
    .flatMap((row) => (Array.isArray(row?.insert) ? (row.insert as (Row | null)[]) : [row]))
    .filter((row): row is Row => row?.id === 'agents-rules')
  if (JSON.stringify(rows.map(({ config }) => config)).includes(JSON.stringify(EXPRESSION))) {
    throw new Error(
      `${path}: the agents-rules row uses !!js, which only dsh can evaluate. Pass --config with plain values`,
    )
  }
  return rows
}
