import { parseDocument } from 'yaml'
import { Config } from '../core/config.ts'
import { note } from './output.ts'
import { readNamed, sourceText } from './read-file.ts'

const EXPRESSION = '\0!!js'

interface Row {
  id?: unknown
  config?: unknown
  disabled?: unknown
  insert?: unknown
}

/** The `agents-rules` rows of a `cordis.patch.yml`, in order. */
function readRows(path: string): Row[] {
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

/** The last file that has a config for the plugin decides. */
export function configIn(files: string[]): { config: Config; configFile?: string } {
  let written: unknown
  let configFile: string | undefined
  for (const file of files) {
    for (const row of readRows(file)) {
      if (row.disabled === true) note(`${file} disables the plugin, so sessions get no rules.`)
      if (row.config !== undefined) [written, configFile] = [row.config, file]
    }
  }
  const result = Config['~standard'].validate(written)
  if ('issues' in result)
    throw new Error(`${configFile}: ${result.issues.map(({ message }) => message).join('; ')}`)
  return { config: result.value, configFile }
}
