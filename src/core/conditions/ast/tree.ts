/** A syntax tree as text, in the words that a rule object takes. */
import { locator } from '../../excerpt.ts'
import { clip, printable } from '../../text.ts'
import type { SgNode } from './parser.ts'

const MAX_LEAF_LENGTH = 60

interface TreeView {
  /** The whole file, by which lines are counted. */
  text: string
  /** Every field that the grammar has. Each is tried, as ast-grep cannot say which field a node is in. */
  fields: string[]
  showsText: boolean
  /** If given, only the nodes that cover a part of this line are shown. */
  line?: number
}

/** One row for each named node, such as `name: identifier 3 "total"`. */
export function* treeRows(root: SgNode, { text, fields, showsText, line }: TreeView): Generator<string> {
  const locate = locator(text)
  const pending = [{ node: root, indent: '', field: '' }]
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node, indent, field } = next
    const { start, end } = node.range()
    const [first, last] = [locate(start.index).line, locate(Math.max(start.index, end.index - 1)).line]
    if (line !== undefined && (line < first || line > last)) continue
    const children = node.children().filter((child) => child.isNamed())
    const leaf =
      children.length === 0 && showsText ? ` "${printable(clip(node.text(), MAX_LEAF_LENGTH))}"` : ''
    yield `${indent}${field}${String(node.kind())} ${first === last ? first : `${first}-${last}`}${leaf}`
    // `field` answers at once, where `fieldChildren` walks over every child.
    const fieldOf = new Map(
      fields
        .filter((name) => children.length > 0 && node.field(name))
        .flatMap((name) => node.fieldChildren(name).map((child) => [child.id(), `${name}: `] as const)),
    )
    for (const child of children.reverse())
      pending.push({ node: child, indent: `${indent}  `, field: fieldOf.get(child.id()) ?? '' })
  }
}
