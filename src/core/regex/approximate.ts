import { NativeSet } from './char-set.ts'
import { EMPTY, mapChildren, NEVER, nodesOf, type Tree } from './tree.ts'

const MAX_COPIED_NODES = 64

/**
 * A pattern without backreferences that matches wherever `tree` does, and perhaps elsewhere.
 * The automaton runs this one, and the backtracker confirms what it finds.
 */
export function withoutBackreferences(tree: Tree, unicode: boolean): Tree {
  const groups = new Map(
    nodesOf(tree).flatMap((node) => (node.type === 'group' ? [[node.index, node.body]] : [])),
  )
  const anyCharacter: Tree = { type: 'char', set: new NativeSet('[^]', { ignoreCase: false, unicode }) }
  const anything: Tree = { type: 'repeat', body: anyCharacter, min: 0, max: Infinity, greedy: true }

  /** What a group can capture. Its assertions held where it stood, and say nothing about the copy. */
  function captured(node: Tree, ignoreCase: boolean): Tree {
    if (node.type === 'backreference') return anything
    if (node.type === 'char') return ignoreCase && !node.set.flags.ignoreCase ? anyCharacter : { ...node }
    const consumes =
      node.type === 'sequence' || node.type === 'choice' || node.type === 'repeat' || node.type === 'group'
    return consumes ? mapChildren(node, (child) => captured(child, ignoreCase)) : EMPTY
  }

  function widen(node: Tree, negated: boolean): Tree {
    if (node.type !== 'backreference') {
      return mapChildren(node, (child) => widen(child, negated !== (node.type === 'look' && node.negate)))
    }
    // Under a negation, matching less is what lets the whole match more.
    if (negated) return NEVER
    const copies = node.groups.map((index) => {
      const body = groups.get(index)
      return body && nodesOf(body).length <= MAX_COPIED_NODES
        ? captured(body, node.flags.ignoreCase)
        : anything
    })
    // A group that took no part matches the empty text.
    return { type: 'choice', options: [...copies, EMPTY] }
  }

  return widen(tree, false)
}
