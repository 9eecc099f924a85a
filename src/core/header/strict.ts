import type * as Yaml from 'yaml'
import type { ParsedNode } from 'yaml'
import { onDemand } from '../on-demand.ts'
import type { Value } from './value.ts'

const PREFIX = 'key: '

const yaml = onDemand<typeof Yaml>('yaml')

/** What follows a key's colon, read as YAML. Nothing if it is not valid, or uses tags, anchors or aliases. */
export function readYaml(source: string, firstLine: number): Value | undefined {
  const { isMap, isScalar, isSeq, LineCounter, parseDocument } = yaml()
  const text = `${PREFIX}${source}\n`
  const lineCounter = new LineCounter()
  const lineOf = (node: ParsedNode) => firstLine + lineCounter.linePos(node.range[0]).line - 1

  function convert(node: ParsedNode | null, line: number): Value {
    if (node === null) return { type: 'text', text: '', quoted: false, typed: null, raw: '', line }
    if (node.tag || node.anchor) throw new SyntaxError('a tag or an anchor')
    const place = { line: lineOf(node), raw: text.slice(node.range[0], node.range[1]).trim() }
    if (isSeq(node))
      return { ...place, type: 'list', items: node.items.map((item) => convert(item, place.line)) }
    if (isMap(node)) {
      const fields = node.items.map(({ key, value }) => ({
        key: String(key),
        line: lineOf(key),
        value: convert(value, lineOf(key)),
      }))
      return { ...place, type: 'mapping', fields }
    }
    if (!isScalar(node)) throw new SyntaxError('an alias')
    // `#fff` and `#include` are text to their author, and a comment to YAML.
    if (node.type === 'PLAIN' && /^[ \t]*#[^\s#]/.test(text.slice(node.range[1])))
      throw new SyntaxError('a comment')
    return { ...place, type: 'text', text: node.source, quoted: node.type !== 'PLAIN', typed: node.value }
  }

  try {
    const { errors, contents } = parseDocument(text, { lineCounter, uniqueKeys: false, prettyErrors: false })
    if (errors.length > 0 || !isMap(contents) || contents.items.length !== 1) return undefined
    return convert(contents.items[0]?.value ?? null, firstLine)
  } catch {
    return undefined
  }
}
