/** Reads a Markdown file of instructions, such as AGENTS.md. */
import type { Nodes } from 'mdast'
import { splitHeader } from '../header/split.ts'
import { withinTime } from '../within-time.ts'

/** The parser can take minutes over a long nested list, so a limit on the size is not enough. */
export const MAX_SECONDS = 5

/** A list item, a paragraph or a row of a table. */
export interface Instruction {
  line: number
  /** On one line, with no markup but the backticks around code. */
  text: string
}

/** One block of the file. A heading, a code block and a table's head are in no instruction. */
export interface Passage {
  text: string
  source: string
  instruction?: Instruction
}

const COMMENT = /<!--[^]*?(?:-->|$)/g
const TAGS_AT_LINE_ENDS = /^[ \t]*(?:<\/?[a-z][^<>]*>)+|<\/[a-z][^<>]*>[ \t]*$/gim
const ONLY_IMPORTS = /^(?:@\S+\s*)+$/
/** Chinese and Japanese put no space where a line was wrapped. */
const WRAP_IN_CJK = /(?<=[\u3000-\u9FFF\uFF00-\uFFEF])\n(?=[\u3000-\u9FFF\uFF00-\uFFEF])/g

const lineBreaksOf = (text: string): string => text.replace(/[^\n]/g, '')
const sourceOf = ({ position }: Nodes, markdown: string): string =>
  markdown.slice(position?.start.offset, position?.end.offset)

function plainText(node: Nodes, markdown: string): string {
  if (node.type === 'inlineCode') return `\`${node.value}\``
  if (node.type === 'break') return '\n'
  // In a sentence, `<name>` is more often a placeholder than a tag.
  if (node.type === 'html') return node.value.replace(COMMENT, '').replace(/^<br\s*\/?>$/i, '\n')
  // Markdown does not take `**注意：**不要` for emphasis, though its author did.
  if (node.type === 'text') return node.value.replace(/\*\*([^\s*/.][^*]*)\*\*/g, '$1')
  if (!('children' in node)) return 'value' in node ? node.value : ''
  const inner = node.children
    .map((child) => plainText(child, markdown))
    .join(node.type === 'tableRow' ? ' | ' : '')
  // Markdown finds emphasis in `src/*.ts, lib/*.ts` and in `__init__.py`.
  const isPath =
    /^[./].*[./]$/s.test(inner) || markdown.startsWith('_.py', (node.position?.end.offset ?? 1) - 1)
  return isPath && /emphasis|strong/.test(node.type) ? sourceOf(node, markdown) : inner
}

/** Loads the parser, which few commands need. Nothing if the parser runs out of time or stack. */
export async function passagesOf(fileText: string): Promise<Passage[] | undefined> {
  const [{ fromMarkdown }, { gfmTable }, { gfmTableFromMarkdown }] = await Promise.all([
    import('mdast-util-from-markdown'),
    import('micromark-extension-gfm-table'),
    import('mdast-util-gfm-table'),
  ])
  const passages: Passage[] = []

  function read(markdown: string, firstLine: number, disabled: string[] = []): void {
    const lineOf = ({ position }: Nodes) => firstLine + (position?.start.line ?? 1) - 1
    function visit(node: Nodes, parent?: Nodes, item?: Instruction): void {
      // People wrap instructions in tags such as `<important>`, where Markdown sees one block of HTML.
      if (node.type === 'html') {
        const inner = node.value.replace(COMMENT, lineBreaksOf).replace(TAGS_AT_LINE_ENDS, lineBreaksOf)
        return read(inner, lineOf(node), ['htmlFlow', 'codeIndented'])
      }
      if (!/^(?:paragraph|tableRow|heading|code)$/.test(node.type)) {
        const own = node.type === 'listItem' ? { line: lineOf(node), text: '' } : undefined
        for (const child of 'children' in node ? node.children : []) visit(child, node, own)
        return
      }
      const text = plainText(node, markdown).replace(WRAP_IN_CJK, '').replace(/\s+/g, ' ').trim()
      const instructs =
        (node.type === 'paragraph' || (parent?.type === 'table' && parent.children[0] !== node)) &&
        /[\p{L}\p{N}]/u.test(text) &&
        !ONLY_IMPORTS.test(text)
      const instruction = instructs ? (item ?? { line: lineOf(node), text: '' }) : undefined
      if (instruction) instruction.text = `${instruction.text} ${text}`.trim()
      passages.push({ text, source: sourceOf(node, markdown).replace(COMMENT, ''), instruction })
    }
    const extensions = [gfmTable(), { disable: { null: disabled } }]
    visit(fromMarkdown(markdown, { extensions, mdastExtensions: [gfmTableFromMarkdown()] }))
  }

  const { body } = splitHeader(fileText)
  return withinTime(MAX_SECONDS * 1000, () => {
    read(body.text, body.line)
    return passages
  })
}
