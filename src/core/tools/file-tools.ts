/** The host's own tools for files. */
import { OTHER_FILE_TOOLS } from '../events/event.ts'
import { withUnixLines } from '../text.ts'
import { readOnlyTool } from './any-tool.ts'
import { insertAfterLine, replaceEach, replaceOnly } from './edits.ts'
import { type Act, BOTH_SCOPES, reading, stringOf, type Tool } from './tool.ts'

const writing = (path: unknown, text: unknown): Act => ({
  type: 'change',
  scopes: ['write'],
  path: stringOf(path),
  text: stringOf(text) ?? '',
})

function replacing(path: unknown, old: unknown, replacement: unknown, replace = replaceOnly): Act {
  const [replaces, text = ''] = [stringOf(old), stringOf(replacement)]
  const apply = (before: string) => replace(before, withUnixLines(replaces ?? ''), withUnixLines(text))
  return { type: 'change', scopes: ['edit'], path: stringOf(path), text, replaces, apply }
}

const inserting = (path: unknown, line: unknown, text: unknown): Act => ({
  ...writing(path, text),
  scopes: ['edit'],
  apply: (before) => insertAfterLine(before, line, stringOf(text) ?? ''),
})

export const writeTool: Tool = {
  name: /^write$/,
  changesFiles: true,
  acts: (args) => [writing(args.file_path, args.content)],
  sample: (content, file_path) => ({ file_path, content }),
}

/** No real tool has this name. It stands for whichever file tool a rule's scope names. */
export const ANY_FILE_TOOL = 'file tool'

export const anyFileTool: Tool = {
  ...writeTool,
  name: new RegExp(`^${ANY_FILE_TOOL}$`),
  acts: (args) => [{ ...writing(args.file_path, args.content), scopes: [...BOTH_SCOPES, OTHER_FILE_TOOLS] }],
}

export const editTool: Tool = {
  name: /^edit$/,
  changesFiles: true,
  acts: (args) => [
    replacing(args.file_path, args.old_string, args.new_string, args.replace_all ? replaceEach : replaceOnly),
  ],
  withoutRemoved: (key, value) => (key === 'old_string' ? '' : value),
  sample: (new_string, file_path) => ({ file_path, new_string }),
}

export const strReplaceEditor: Tool = {
  name: /^str_replace_editor$/,
  changesFiles: true,
  acts(args) {
    // The command may be the last argument to arrive, and until then the text's key stands in for it.
    const command = args.command ?? ('file_text' in args ? 'create' : 'new_str' in args && 'str_replace')
    if (command === 'create') return [writing(args.path, args.file_text)]
    if (command === 'str_replace') return [replacing(args.path, args.old_str, args.new_str)]
    if (command === 'insert') return [inserting(args.path, args.insert_line, args.new_str)]
    return command === 'view' ? [{ type: 'read', scopes: ['read'], path: stringOf(args.path) }] : []
  },
  withoutRemoved: (key, value) => (key === 'old_str' ? '' : value),
  sample: (new_str, path) => ({ path, new_str }),
}

export const readTool: Tool = {
  name: /^read(?:_image)?$/,
  isReadOnly: true,
  acts(args) {
    const path = stringOf(args.file_path)
    return [{ type: 'read', scopes: [], spared: 'by-rules-with-globs', path, text: path }]
  },
  sample: (text) => ({ file_path: text }),
}

export const grep: Tool = {
  ...readOnlyTool(/^grep$/, 'always'),
  async *effects({ path }, workspace) {
    const presence = typeof path === 'string' ? await workspace.presenceOf(path) : undefined
    if (presence?.exists && !presence.isFolder) yield reading(String(path), true)
  },
}
