/** The file tools of MCP servers, in the shapes of the protocol's reference server. */
import { withUnixLines } from '../text.ts'
import { otherStrings, readOnlyTool } from './any-tool.ts'
import { findLines, replaceFirst } from './edits.ts'
import { type Arguments, asArguments, BOTH_SCOPES, reading, stringOf, type Tool } from './tool.ts'

const CHANGE = { type: 'change', scopes: BOTH_SCOPES } as const

const pathIn = (args: Arguments): string | undefined => stringOf(args.path ?? args.file_path)

/** The server takes the first place that has the text, or else the first whose lines differ only in indentation. */
function replaceLoosely(text: string, old: string, replacement: string): string | undefined {
  const exact = replaceFirst(text, old, replacement)
  if (exact !== undefined) return exact
  const [lines, wanted] = [text.split('\n'), old.split('\n')]
  const at = findLines(lines, wanted, 0)
  return at < 0 ? undefined : lines.toSpliced(at, wanted.length, replacement).join('\n')
}

export const mcpWrite: Tool = {
  name: /(?:^|__)write_file$/,
  changesFiles: true,
  acts: (args) =>
    typeof args.content === 'string'
      ? [
          { ...CHANGE, path: pathIn(args), text: args.content },
          ...otherStrings(args, pathIn(args), /^content$/),
        ]
      : undefined,
  sample: (content, path) => ({ path, content }),
}

export const mcpEdit: Tool = {
  name: /(?:^|__)edit_file$/,
  changesFiles: true,
  acts(args) {
    const listed: unknown[] = Array.isArray(args.edits) ? args.edits : [args]
    const edits = listed
      .map(asArguments)
      .flatMap(({ oldText, newText }) =>
        typeof oldText === 'string' && typeof newText === 'string'
          ? [{ old: withUnixLines(oldText), replacement: withUnixLines(newText) }]
          : [],
      )
    if (edits.length === 0) return undefined
    const others = otherStrings(args, pathIn(args), /^(?:edits|oldText|newText)$/)
    if (args.dryRun === true) return [{ type: 'read', scopes: [], path: pathIn(args) }, ...others]
    function apply(before: string): string | undefined {
      let text: string | undefined = before
      for (const { old, replacement } of edits)
        text = text === undefined ? text : replaceLoosely(text, old, replacement)
      return text
    }
    const text = edits.map(({ replacement }) => replacement).join('\n')
    return [
      { ...CHANGE, path: pathIn(args), text, replaces: edits.map(({ old }) => old).join('\n'), apply },
      ...others,
    ]
  },
  withoutRemoved: (key, value) => (key === 'oldText' ? '' : value),
  sample: (newText, path) => ({ path, edits: [{ oldText: '', newText }] }),
}

export const mcpMove: Tool = {
  name: /(?:^|__)move_file$/,
  changesFiles: true,
  acts(args) {
    const { source, destination } = args
    if (typeof source !== 'string' || typeof destination !== 'string') return undefined
    return [
      { ...CHANGE, path: destination, movedFrom: source, apply: (before) => before },
      { ...CHANGE, path: source, deletes: true },
      ...otherStrings(args, undefined, /^$/),
    ]
  },
  sample: (_text, destination = 'file') => ({ source: destination, destination }),
}

export const mcpRead: Tool = {
  ...readOnlyTool(/(?:^|__)read_(?:(?:text_|media_)?file|multiple_files)$/),
  effects: (args) =>
    [pathIn(args), args.paths]
      .flat()
      .flatMap((path) => stringOf(path) ?? [])
      .map((path) => reading(path, false)),
}
