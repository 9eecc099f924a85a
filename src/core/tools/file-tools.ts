import { type Act, stringOf, type Tool } from './tool.ts'

const writing = (path: unknown, text: unknown): Act => ({
  type: 'change',
  scopes: ['write'],
  path: stringOf(path),
  text: stringOf(text) ?? '',
})

const editing = (path: unknown, text: unknown, replaces?: unknown): Act => ({
  ...writing(path, text),
  scopes: ['edit'],
  replaces: stringOf(replaces),
  isFragment: true,
})

export const write: Tool = {
  name: /^write$/,
  changesFiles: true,
  acts: (args) => [writing(args.file_path, args.content)],
  sample: (content, file_path) => ({ file_path, content }),
}

export const edit: Tool = {
  name: /^edit$/,
  changesFiles: true,
  acts: (args) => [editing(args.file_path, args.new_string, args.old_string)],
  sample: (new_string, file_path) => ({ file_path, new_string }),
}

export const strReplaceEditor: Tool = {
  name: /^str_replace_editor$/,
  changesFiles: true,
  acts(args) {
    // The command may be the last argument to arrive, and until then the text's key stands in for it.
    const command = args.command ?? ('file_text' in args ? 'create' : 'new_str' in args && 'str_replace')
    if (command === 'create') return [writing(args.path, args.file_text)]
    if (command === 'str_replace') return [editing(args.path, args.new_str, args.old_str)]
    if (command === 'insert') return [editing(args.path, args.new_str)]
    return command === 'view' ? [{ type: 'read', scopes: ['read'], path: stringOf(args.path) }] : []
  },
  sample: (new_str, path) => ({ path, new_str }),
}

export const read: Tool = {
  name: /^read$/,
  acts: (args) => [
    { type: 'read', scopes: [], path: stringOf(args.file_path), text: stringOf(args.file_path) },
  ],
  sample: (text) => ({ file_path: text }),
}
