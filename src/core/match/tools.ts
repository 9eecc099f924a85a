/** How to read one of the host's tools. */
export interface ToolShape {
  /** The arguments that are matched, each with the scope name that it goes by. Absent: every string. */
  texts?: ReadonlyMap<string, string>
  /** The argument that holds the text that an edit replaces. */
  oldText?: string
  /** The arguments that can name the file. */
  paths: string[]
}

const SHELL: ToolShape = { texts: new Map([['command', 'bash']]), paths: [] }
const OTHER: ToolShape = { paths: ['file_path', 'path'] }

const SHAPES = new Map<string, ToolShape>([
  ['write', { texts: new Map([['content', 'write']]), paths: ['file_path'] }],
  ['edit', { texts: new Map([['new_string', 'edit']]), oldText: 'old_string', paths: ['file_path'] }],
  [
    'str_replace_editor',
    {
      texts: new Map([
        ['file_text', 'write'],
        ['new_str', 'edit'],
      ]),
      oldText: 'old_str',
      paths: ['path'],
    },
  ],
  ['bash', SHELL],
  ['pwsh', SHELL],
])

const EDITOR_COMMANDS = new Map([
  ['create', 'write'],
  ['str_replace', 'edit'],
  ['insert', 'edit'],
  ['view', 'read'],
])

/** Left out of a plain `tool` scope, so that the model can search for what is banned and plan its removal. */
const ONLY_BY_NAME = new Set(['grep', 'glob', 'todo_write', 'run_code'])

export const shapeOf = (tool: string): ToolShape => SHAPES.get(tool) ?? OTHER

/** The scope name of a whole call. For `str_replace_editor` it is not known until its `command` is. */
export function actionOf(tool: string, command?: string): string | undefined {
  if (tool === 'str_replace_editor') return command === undefined ? undefined : EDITOR_COMMANDS.get(command)
  return tool === 'pwsh' ? 'bash' : tool
}

export const changesFile = (action: string | undefined): boolean => action === 'write' || action === 'edit'

export const isWatchedByDefault = (tool: string): boolean => !ONLY_BY_NAME.has(tool)

/** The arguments of a call that has this text and this file. */
export function callFor(
  { tool = '', action }: { tool?: string; action?: string },
  text: string,
  path?: string,
): Record<string, string> {
  const { texts, paths } = shapeOf(tool)
  const key = [...(texts ?? [])].find(([, name]) => name === action)?.[0] ?? 'text'
  return { ...(path !== undefined && paths[0] !== undefined && { [paths[0]]: path }), [key]: text }
}
