/** Outlines the markup of a page or a component. No grammar here reads Vue's or Svelte's expressions. */
import { isComponent, isHarmlessAttribute } from './harmless.ts'
import type { Outline } from './outline.ts'

const braces = (depth: number): string =>
  String.raw`\{(?:[^{}]${depth > 0 ? `|${braces(depth - 1)}` : ''})*(?:\}|$)`
/** Each of these also ends at the text's end, so that nothing is searched twice. */
const EXPRESSION = String.raw`${braces(6)}|<[%?][^]*?(?:[%?]>|$)`
const QUOTED = `"[^"]*"?|'[^']*'?`
const TOKEN = new RegExp(
  String.raw`(?<comment><!--[^]*?(?:-->|$))|${EXPRESSION}|<(?<slash>\/?)(?<tag>[a-z][\w.:-]*)(?<attributes>(?:${QUOTED}|${EXPRESSION}|[^>])*)>?|(?<words>[^<{\s][^<{]*)`,
  'gi',
)
const ATTRIBUTE = new RegExp(
  String.raw`${EXPRESSION}|(?<name>[^\s=/{]+)(?:\s*=\s*(?<value>${QUOTED}|${EXPRESSION}|\S+))?`,
  'g',
)
const HOLDS_CODE = /^(?:[@:#(*[]|v-|x-|on)/

/** Gives the text of the page's style sheets, at the offsets that they have in the page. */
export function outlinePage(text: string, { marks, cuts }: Outline): string {
  const tokens = new RegExp(TOKEN)
  /** For each tag name, whether each element that is still open was cut. */
  const open = new Map<string, boolean[]>()
  let styles = ''
  for (let match; (match = tokens.exec(text));) {
    const { comment, slash, tag = '', attributes = '', words } = match.groups ?? {}
    const span = { start: match.index, end: tokens.lastIndex }
    if (comment || words) marks.push({ ...span, kind: comment ? 'comments' : 'text' })
    if (comment || words || (slash && open.get(tag)?.pop())) cuts.push(span)
    if (!tag || slash) continue

    let isIdle = !isComponent(tag)
    for (const { 0: whole, index, groups } of attributes.matchAll(ATTRIBUTE)) {
      const { name = whole, value = '' } = groups ?? {}
      const start = span.start + 1 + tag.length + index
      const end = start + whole.length
      if (/^["']/.test(value) && !HOLDS_CODE.test(name)) {
        marks.push({ start: end - value.length, end, kind: 'strings' })
        for (const hole of value.matchAll(new RegExp(EXPRESSION, 'g'))) {
          const at = end - value.length + hole.index
          marks.push({ start: at, end: at + hole[0].length, kind: 'code' })
        }
      }
      if (isHarmlessAttribute(tag, name, value)) cuts.push({ start, end })
      else isIdle = false
    }
    if (isIdle) cuts.push(span)
    if (attributes.endsWith('/')) continue
    if (!open.has(tag)) open.set(tag, [])
    open.get(tag)?.push(isIdle)

    // A script is outlined by its own grammar, and so is a style sheet. Pug is left as code.
    if (!/^(?:script|style)$/i.test(tag) && !/\blang=["']?pug/.test(attributes)) continue
    const closing = new RegExp(`</${tag}|$`, 'gi')
    closing.lastIndex = span.end
    tokens.lastIndex = closing.exec(text)?.index ?? text.length
    if (tag.toLowerCase() !== 'style') continue
    styles = styles.padEnd(span.end) + text.slice(span.end, tokens.lastIndex)
    cuts.push({ start: span.end, end: tokens.lastIndex })
  }
  return styles
}
