/** `apply_patch`: one patch, in Codex's format, that adds, changes, moves and deletes any number of files. */
import { withUnixLines } from '../text.ts'
import { findLines } from './edits.ts'
import { type Act, BOTH_SCOPES, stringOf, type Tool } from './tool.ts'

interface Hunk {
  /** The lines after `@@`, each of which is found in turn before the hunk's own. */
  anchors: string[]
  old: string[]
  replacement: string[]
  isAtEnd: boolean
}

interface FilePatch {
  operation: string
  path: string
  movedTo?: string
  hunks: Hunk[]
}

function addLine({ hunks }: FilePatch, line: string): void {
  let hunk = hunks.at(-1)
  const opens = line.startsWith('@@')
  if (!hunk || (opens && hunk.old.length + hunk.replacement.length > 0))
    hunks.push((hunk = { anchors: [], old: [], replacement: [], isAtEnd: false }))
  if (opens) hunk.anchors.push(...[line.slice(3)].filter((anchor) => anchor.trim() !== ''))
  else if (line.trimEnd() === '*** End of File') hunk.isAtEnd = true
  else {
    if (!line.startsWith('+')) hunk.old.push(line.slice(1))
    if (!line.startsWith('-')) hunk.replacement.push(line.slice(1))
  }
}

function parsePatch(patch: string): FilePatch[] {
  const files: FilePatch[] = []
  for (const line of withUnixLines(patch).split('\n')) {
    const file = files.at(-1)
    // Inside an update, a line that starts with a blank is the file's own, whatever follows.
    const marker = file?.operation === 'Update' ? line.trimEnd() : line.trim()
    const [, operation, path] = /^\*\*\* (Add|Update|Delete) File: (.+)/.exec(marker) ?? []
    if (operation && path) files.push({ operation, path, hunks: [] })
    else if (marker === '*** End Patch') break
    else if (file && marker.startsWith('*** Move to: ')) file.movedTo = marker.slice('*** Move to: '.length)
    else if (file && (line !== '' || file.hunks.length > 0)) addLine(file, line)
  }
  return files
}

function applyHunks(before: string, hunks: Hunk[]): string | undefined {
  const lines = before === '' ? [] : before.replace(/\n$/, '').split('\n')
  const [parts, appended]: [string[][], string[][]] = [[], []]
  let [copied, searchFrom] = [0, 0]
  for (const { anchors, isAtEnd, ...hunk } of hunks) {
    for (const anchor of anchors)
      if ((searchFrom = findLines(lines, [anchor], searchFrom) + 1) === 0) return undefined
    let { old, replacement } = hunk
    if (old.length === 0) {
      appended.push(replacement)
      continue
    }
    const locate = () => findLines(lines, old, Math.max(searchFrom, isAtEnd ? lines.length - old.length : 0))
    let at = locate()
    // A last empty line may only stand for the file's final line break.
    if (at < 0 && old.at(-1) === '') {
      old = old.slice(0, -1)
      if (replacement.at(-1) === '') replacement = replacement.slice(0, -1)
      at = locate()
    }
    if (at < 0) return undefined
    parts.push(lines.slice(copied, at), replacement)
    copied = searchFrom = at + old.length
  }
  return asText([...parts, lines.slice(copied), ...appended].flat())
}

const asText = (lines: string[]): string => lines.map((line) => `${line}\n`).join('')

function actsOn({ operation, path, movedTo, hunks }: FilePatch): Act[] {
  const change = { type: 'change', scopes: BOTH_SCOPES, path } as const
  const text = asText(hunks.flatMap(({ replacement }) => replacement))
  if (operation === 'Add') return [{ ...change, text }]
  if (operation === 'Delete') return [{ ...change, deletes: true }]
  const replaces = asText(hunks.flatMap(({ old }) => old))
  const update = { ...change, text, replaces, apply: (before: string) => applyHunks(before, hunks) }
  if (movedTo === undefined || movedTo === path) return [update]
  return [
    { ...update, path: movedTo, movedFrom: path },
    { ...change, deletes: true },
  ]
}

function actsOfPatch(patch: string): Act[] | undefined {
  const files = parsePatch(patch)
  const linesLike = (pattern: RegExp) => patch.match(pattern)?.join('\n')
  // A unified diff is not applied. Only its added lines and its headings are judged, as plain text.
  if (files.length === 0)
    return /^@@/m.test(patch) ? [{ type: 'argument', scopes: [], text: linesLike(/^[^- ].*/gm) }] : undefined
  // Deleting a file and adding it again is how a patch rewrites one.
  const added = new Set(files.filter(({ operation }) => operation === 'Add').map(({ path }) => path))
  return [
    ...files.filter(({ operation, path }) => operation !== 'Delete' || !added.has(path)).flatMap(actsOn),
    { type: 'argument', scopes: [], spared: 'unless-secret', text: linesLike(/^\*\*\* .*/gm) },
  ]
}

export const applyPatch: Tool = {
  name: /(?:^|__)apply_patch$/,
  changesFiles: true,
  acts: (args) => actsOfPatch(stringOf(args.input ?? args.patch ?? args.patchText) ?? ''),
  withoutRemoved: (_key, value) => stringOf(value)?.replace(/^-.*\n/gm, '') ?? value,
  sample: (text, path = 'file') => ({
    input: `*** Begin Patch\n*** Add File: ${path}\n${text.replace(/^/gm, '+')}\n*** End Patch`,
  }),
}
