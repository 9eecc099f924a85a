import { resolve } from 'node:path'
import { treeRows } from '../core/conditions/ast/tree.ts'
import { changeEvent } from '../core/events/event.ts'
import { MAX_FILE_BYTES } from '../core/events/files.ts'
import { projectPath } from '../core/globs.ts'
import { isSendable } from '../core/judge/redact.ts'
import { codeIn, WITH_SCRIPTS } from '../core/languages/files.ts'
import { counted, lineAt } from '../core/text.ts'
import { astParser, fieldsOf } from '../node/ast-grep.ts'
import { localFileSystem } from '../node/files.ts'
import { note, print } from './output.ts'
import { loadRules, openProject, type ProjectOptions } from './project.ts'
import { sourceIfText } from '../core/source-text.ts'
import { readNamed } from './read-file.ts'
import { WordedError } from '../messages/index.ts'

const MAX_ROWS = 2000

export async function tree(place: string, options: ProjectOptions): Promise<void> {
  // A column may follow, as `scan` prints one.
  const [, name = place, digits] = /^(.+?):(\d+)(?::\d+)?$/s.exec(place) ?? []
  const line = digits === undefined ? undefined : Number(digits)
  const project = await openProject(options)
  const file = resolve(project.place.cwd, name)
  if (((await localFileSystem.inspect(file))?.size ?? 0) > MAX_FILE_BYTES)
    throw new Error(`${name} is over the limit of 5 MiB. Copy the part that matters to a smaller file.`)
  const text = sourceIfText(readNamed(file))
  if (text === undefined) throw new Error(`${name} is binary, since it holds a NUL character`)
  const lineCount = lineAt(text, text.length - 1)
  if (line !== undefined && (line < 1 || line > lineCount))
    throw new Error(`${name} has ${counted(lineCount, 'line')}, so there is no line ${line}`)
  const codes = codeIn([name], text)
  if (codes.length === 0)
    throw new Error(
      `${WITH_SCRIPTS.test(name) ? `${name} has no script` : `there is no grammar for ${name}`}, so an astCondition skips it. Use a condition there.`,
    )

  const { book } = await loadRules(project)
  const showsText = await isSendable(book, [
    changeEvent({ paths: [projectPath(file, project.place.root)], text }),
  ])
  if (!showsText) note('The text of the nodes is withheld, as a redact rule matches in this file.')
  const rows: string[] = []
  for (const { language, text: code } of codes) {
    if (!astParser.has(language)) throw new WordedError(astParser.whyMissing(language))
    const view = { text, fields: fieldsOf(language), showsText, line }
    for (const row of treeRows(astParser.parse(language, code), view)) if (rows.push(row) > MAX_ROWS) break
  }
  await print(rows.slice(0, MAX_ROWS))
  if (rows.length === 0) note(`No node that a rule can match is on line ${line}.`)
  if (rows.length > MAX_ROWS)
    note(
      `Stopped after ${MAX_ROWS} nodes.${line ? '' : ` For those of one line, run \`tree ${name}:LINE\`.`}`,
    )
}
