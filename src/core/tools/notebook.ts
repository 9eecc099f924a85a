import { withUnixLines } from '../text.ts'
import { type Arguments, asArguments, parseArguments, stringOf, type Tool } from './tool.ts'

/** A cell is named by its id or, as `cell-0`, by its place. Its source is a text or a list of lines. */
function sourceOf(notebook: string, id: unknown): string | undefined {
  const { cells } = asArguments(parseArguments(notebook))
  const all: Arguments[] = Array.isArray(cells) ? cells.map(asArguments) : []
  const cell = all.find((one) => one.id === id) ?? all.find((_, at) => id === `cell-${at}`)
  return cell && withUnixLines([cell.source].flat().map(stringOf).join(''))
}

/** Claude Code's tool for Jupyter notebooks. The cell is judged as its own text, which the file holds only as JSON. */
export const notebookEdit: Tool = {
  name: /^notebookedit$/,
  changesFiles: true,
  acts: ({ file_path, cell_id: id, edit_mode: mode, new_source: source }) => [
    {
      type: 'change',
      scopes: ['edit'],
      path: stringOf(file_path),
      text: mode === 'delete' ? '' : (stringOf(source) ?? ''),
      replacesIn: (notebook) => (mode === 'insert' ? undefined : sourceOf(notebook, id)),
      apply: () => undefined,
    },
  ],
  sample: (new_source, file_path) => ({ file_path, new_source }),
}
