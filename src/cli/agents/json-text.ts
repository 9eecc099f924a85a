/**
 * Edits JSON as text, so that `remove` undoes `append` byte for byte. jsonc-parser's own edits reformat the lines
 * around them.
 *
 * An object or a list goes away with its last member, unless it was there, empty, before `append`. Such a one is
 * told from those that we made by a blank line after its opening bracket, or two spaces in a file of one line.
 */
import type { JSONPath, Node } from 'jsonc-parser'
import { jsonc } from '../../core/agents/settings.ts'

const endOf = (node: { offset: number; length: number }) => node.offset + node.length
const splice = (text: string, from: number, to: number, put = '') =>
  text.slice(0, from) + put + text.slice(to)
const nodeAt = (text: string, path: JSONPath) => jsonc().findNodeAtLocation(jsonc().parseTree(text)!, path)!
const indentAt = (text: string, at: number) => /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', at) + 1))![0]

/** The commas and comments between two members. */
function tokensIn(text: string, from: number, to: number) {
  return [...text.slice(from, to).matchAll(/,|\/\/[^\r\n]*|\/\*[^]*?\*\//g)].map(({ 0: token, index }) => ({
    token,
    offset: from + index,
    length: token.length,
  }))
}

function layoutOf(text: string) {
  const root = nodeAt(text, [])
  const [first] = root.children!
  const isOneLine = first !== undefined && !text.slice(root.offset, endOf(root)).includes('\n')
  const gap = isOneLine ? ' ' : text.includes('\r\n') ? '\r\n' : '\n'
  const step = isOneLine ? '' : (first && indentAt(text, first.offset)) || '  '
  return {
    gap,
    step,
    indentOf: (node: Node) => (isOneLine ? '' : indentAt(text, node.offset)),
    print: (value: unknown, indent: string) =>
      JSON.stringify(value, null, step).replaceAll('\n', gap + indent),
  }
}

export function replace(text: string, path: JSONPath, value: unknown): string {
  const [node, { print, indentOf }] = [nodeAt(text, path), layoutOf(text)]
  return splice(text, node.offset, endOf(node), print(value, indentOf(node)))
}

/** Adds a last member to the list at `path`, or with `key` to the object. */
export function append(text: string, path: JSONPath, value: unknown, key?: string): string {
  const [parent, { gap, step, print, indentOf }] = [nodeAt(text, path), layoutOf(text)]
  const last = parent.children!.at(-1)
  const isInline = !last || !text.slice(parent.offset, last.offset).includes('\n')
  const indent = isInline ? indentOf(parent) + step : indentOf(last)
  const member = `${gap}${indent}${key === undefined ? '' : `${JSON.stringify(key)}: `}${print(value, indent)}`
  if (!last) return splice(text, parent.offset + 1, parent.offset + 1, gap + member + gap + indentOf(parent))
  const afterComments = endOf(tokensIn(text, endOf(last), endOf(parent)).at(-1) ?? last)
  return splice(splice(text, afterComments, afterComments, member), endOf(last), endOf(last), ',')
}

/** `keep` is the depth of an object or list on the path that stays even if it is left empty. */
export function remove(text: string, path: JSONPath, keep = -1): string {
  const node = nodeAt(text, path)
  if (!node.parent) return splice(text, node.offset, endOf(node))
  const member = node.parent.type === 'property' ? node.parent : node
  const parent = member.parent!
  const index = parent.children!.indexOf(member)
  const [previous, next] = [parent.children![index - 1], parent.children![index + 1]]
  const start = previous ? endOf(previous) : parent.offset + 1
  const before = tokensIn(text, start, member.offset)
  const after = tokensIn(text, endOf(member), next?.offset ?? endOf(parent))
  let [from, to] = [before.length > 0 ? endOf(before.at(-1)!) : start, endOf(member)]

  if (!previous && !next) {
    const gap = /^(\r?\n| )\1/.exec(text.slice(start, member.offset))?.[1]
    // The indent of the parent's line may have changed since `append`, if a member before the parent has grown.
    const indent = indentAt(text, member.offset).replace(layoutOf(text).step, '')
    const closing = gap === ' ' ? gap : gap && gap + indent
    if (closing && text.startsWith(closing, to)) to += closing.length
    if (!gap && before.length + after.length === 0 && path.length - 1 !== keep)
      return remove(text, path.slice(0, -1), keep)
  }
  const comma = (next ? after : before).find(({ token }) => token === ',')
  const rest = comma && next ? splice(text, comma.offset, endOf(comma)) : text
  // A line comment needs the line break that ends it.
  if (before.at(-1)?.token.startsWith('//') && !/^[\r\n]/.test(rest.slice(to))) from = member.offset
  const removed = splice(rest, from, to)
  return comma && !next ? splice(removed, comma.offset, endOf(comma)) : removed
}
