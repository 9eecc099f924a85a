/** Outlines source code from its syntax tree. */
import type { NapiConfig } from '@ast-grep/napi'
import type { AstParser, SgNode } from '../conditions/ast/parser.ts'
import { parseCode } from '../conditions/ast/search.ts'
import { yieldToEventLoop } from '../event-loop.ts'
import type { Span } from '../events/event.ts'
import { valueAt } from '../groups.ts'
import type { Code } from './files.ts'
import * as harmless from './harmless.ts'
import type { Language } from './index.ts'
import type { Outline } from './outline.ts'

/** The kinds of node that matter, in all the grammars together, and what a node's text has to match. */
const NODES = {
  comment: [
    'comment line_comment block_comment multiline_comment js_comment hash_bang_line shebang shebang_line marginalia',
  ],
  string: [
    'string template_string string_literal raw_string_literal interpreted_string_literal verbatim_string_literal ' +
      'interpolated_string_expression char_literal character_literal rune_literal encapsed_string heredoc_body ' +
      'nowdoc_body raw_string ansi_c_string string_value string_scalar single_quote_scalar double_quote_scalar ' +
      'block_scalar text line_string_literal multi_line_string_literal',
  ],
  // A string in SQL is data, however much it reads like a message.
  data: ['literal', String.raw`^\w*'`],
  call: [
    'call call_expression macro_invocation method_invocation invocation_expression member_call_expression scoped_call_expression',
    harmless.LOG_CALL,
  ],
  setup: [
    'import_statement import_from_statement import_spec use_declaration import_declaration using_directive import_header ' +
      'assignment short_var_declaration lexical_declaration field_declaration',
    harmless.LOG_SETUP,
  ],
  element: ['jsx_element jsx_self_closing_element'],
  tag: ['jsx_opening_element'],
  text: ['jsx_text html_character_reference'],
  filler: ['jsx_expression', String.raw`^\{\s*(?:["'] ["']|/\*(?:[^*]|\*+[^*/])*\*+/)\s*\}$`],
  error: ['ERROR'],
} satisfies Record<string, [kinds: string, regex?: string]>
type Role = keyof typeof NODES

const ROLES = new Map(
  Object.entries(NODES).flatMap(([role, [kinds]]) => kinds.split(' ').map((kind) => [kind, role as Role])),
)
const PIECE_OF_STRING =
  /content|fragment|escape|_start|_end|delimiter|quote|encoding|nowdoc|str_text|raw_str_part|^character$|comment/
const BLOCK = /block|body|statements|statement_list|compound|program|module|source_file|_case|^then$/
const ENDS_EXPRESSION = /block|body|statement|declaration|program|module|source_file|jsx_\w*element/
/** How far around a string its use is looked for, in characters and in levels of the tree. */
const [SIDE_LENGTH, SIDE_LEVELS] = [60, 8]
const NODES_AT_A_TIME = 200

const queries = new Map<Language, NapiConfig>()

function queryFor(parser: AstParser, language: Language): NapiConfig {
  const empty = parser.parse(language, '')
  const any = Object.values(NODES).flatMap(([kinds, regex]) => {
    // ast-grep refuses a kind that the grammar lacks.
    const known = kinds
      .split(' ')
      .map((kind) => ({ kind }))
      .filter((rule) => {
        try {
          empty.find({ rule })
          return true
        } catch {
          return false
        }
      })
    return known.length > 0 ? [{ all: [{ any: known }, ...(regex ? [{ regex }] : [])] }] : []
  })
  return { rule: { any } }
}

const kindOf = (node?: SgNode | null): string => String(node?.kind() ?? '')

export async function outlineCode(
  parser: AstParser,
  { language, text }: Code,
  { isInTest, isFragment, signal }: { isInTest: boolean; isFragment: boolean; signal: AbortSignal },
  outline: Outline,
): Promise<void> {
  const opening = isFragment && !text.includes('<?') ? (language.opening ?? '') : ''
  const { root, offset } = await parseCode(parser, language, opening + text, isFragment)
  const { marks, cuts } = outline
  const hasClassLists =
    language.extensions.some((one) => /^[jt]sx?$/.test(one)) && harmless.CLASS_LIST.test(text)
  let [isInDocTest, endOfOutput] = [false, -1]

  const inText = (index: number) => Math.max(0, Math.min(text.length, index - offset - opening.length))
  function spanOf(node: SgNode): Span {
    const { start, end } = node.range()
    return { start: inText(start.index), end: inText(end.index) }
  }
  const textOf = ({ start, end }: Span) => text.slice(start, end)

  function sidesOf(string: SgNode): harmless.Sides[] {
    const sides: harmless.Sides[] = []
    for (let node: SgNode | null = string; node && sides.length < SIDE_LEVELS; node = node.parent()) {
      if (node !== string && ENDS_EXPRESSION.test(kindOf(node))) break
      const { start, end } = spanOf(node)
      sides.push({
        before: text.slice(Math.max(0, start - SIDE_LENGTH), start),
        after: text.slice(end, end + SIDE_LENGTH),
      })
    }
    return sides
  }

  function comment(_node: SgNode, span: Span): void {
    const words = textOf(span)
    marks.push({ ...span, kind: 'comments' })
    // Rust runs the examples in its doc comments, and Go checks the lines under `Output:`.
    if (language.name === 'Rust' && /^\/\/[/!] *```/.test(words)) isInDocTest = !isInDocTest
    if (/^\/\/ (?:Unordered o|O)utput:/.test(words) && isInTest) endOfOutput = text.indexOf('\n}', span.end)
    if (!isInDocTest && span.start > endOfOutput && !harmless.DIRECTIVE.test(words))
      cuts.push({ ...span, holds: 'comment', standIn: words.includes('\n') ? '\n' : ' ' })
  }

  function isDocstring(node: SgNode, literal: string): boolean {
    const statement = language.name === 'Python' && /^[ru]?["']/i.test(literal) ? node.parent() : null
    if (kindOf(statement) !== 'expression_statement' || statement?.children().length !== 1) return false
    // A string that is alone in a fragment may well be an argument.
    return !isFragment || kindOf(statement.parent()) === 'block' || /^"""[A-Z][a-z]/.test(literal)
  }

  function string(node: SgNode, span: Span): void {
    const literal = textOf(span)
    if (isDocstring(node, literal)) return comment(node, span)
    if (kindOf(node) === 'string_scalar' && text[span.end] === ':') return
    const children = /[${`]|\\#*\(/.test(literal) ? node.namedChildren() : []
    const holes = children.filter((child) => !PIECE_OF_STRING.test(kindOf(child))).map(spanOf)
    const pieces = [span.start, ...holes.map(({ end }) => end)].map((start, at) => ({
      start,
      end: holes[at]?.start ?? span.end,
    }))
    marks.push({ ...span, kind: 'strings' })
    for (const hole of holes) marks.push({ ...hole, kind: 'code' })

    let known: harmless.Sides[] | undefined
    const sides = () => (known ??= sidesOf(node))
    if (hasClassLists && harmless.isClassList(sides())) {
      for (const piece of pieces) cuts.push({ ...piece, end: piece.end + Number(text[piece.end] === ',') })
    } else if (kindOf(node) !== 'text' && harmless.isWording(pieces.map(textOf).join('0'), sides, isInTest)) {
      for (const piece of pieces)
        cuts.push({
          ...piece,
          holds: 'wording',
          standIn: `"…${textOf(piece).match(harmless.PLACEHOLDER)?.join('') ?? ''}"`,
        })
    }
  }

  function call(node: SgNode, span: Span): void {
    const statement = kindOf(node.parent()) === 'expression_statement' ? (node.parent() ?? node) : node
    const block = statement.parent()
    const code = textOf(span).replace(/"(?:\\.|[^"\\{])*"|'(?:\\.|[^'\\{])*'/g, '')
    if (!BLOCK.test(kindOf(block)) || harmless.HAS_EFFECT.test(code)) return
    const isAlone = language.name === 'Python' && kindOf(block) === 'block' && !block?.child(1)
    cuts.push({ ...spanOf(statement), holds: 'log', standIn: isAlone ? 'pass' : '' })
  }

  /** Cuts a tag's harmless attributes, and the whole tag if nothing else is left of it. */
  function tag(node: SgNode, span: Span): void {
    const name = node.field('name')?.text() ?? ''
    const attributes = node.fieldChildren('attribute').map(spanOf)
    const idle = attributes.filter((attribute) => {
      const [key = '', ...value] = textOf(attribute).split('=')
      return harmless.isHarmlessAttribute(name, key.trim(), value.join('='))
    })
    cuts.push(...idle)
    if (harmless.isComponent(name) || idle.length < attributes.length) return
    const closing = kindOf(node) === 'jsx_opening_element' ? node.parent()?.field('close_tag') : null
    cuts.push(span)
    if (closing && (closing.field('name')?.text() ?? '') === name) cuts.push(spanOf(closing))
  }

  const visitors: Record<Role, (node: SgNode, span: Span) => void> = {
    comment,
    string,
    data: (_node, span) => marks.push({ ...span, kind: 'strings' }),
    call,
    tag,
    setup: (_node, span) => cuts.push({ ...span, holds: 'log setup' }),
    element(node, span) {
      // However little is left of the outermost element, a value stands there.
      if (kindOf(node.parent()) !== 'jsx_element')
        cuts.push(
          { start: span.start, end: span.start, standIn: '< ' },
          { start: span.end, end: span.end, standIn: ' >' },
        )
      if (kindOf(node) !== 'jsx_element') tag(node, span)
    },
    text(node, span) {
      // After a tag that is never closed, the parser takes code for text.
      if (kindOf(node.parent()) !== 'jsx_element') return
      marks.push({ ...span, kind: 'text' })
      cuts.push(span)
    },
    filler(_node, span) {
      marks.push({ ...span, kind: textOf(span).includes('/*') ? 'comments' : 'text' })
      cuts.push(span)
    },
    error: () => void (outline.syntaxErrors += Number(!isFragment && language.name !== 'Css')),
  }
  const nodes = root.findAll(valueAt(queries, language, () => queryFor(parser, language)))
  for (const [at, node] of nodes.entries()) {
    if ((at + 1) % NODES_AT_A_TIME === 0) await yieldToEventLoop()
    signal.throwIfAborted()
    const role = ROLES.get(kindOf(node))
    if (role && node.isNamed()) visitors[role](node, spanOf(node))
  }
}
