import type { NapiConfig } from '@ast-grep/napi'
import { message, type Text, WordedError } from '../../../messages/index.ts'
import { reasonOf } from '../../problem.ts'
import type { Language } from '../../languages/index.ts'
import { type AstParser, ERROR_NODES, type SgNode } from './parser.ts'
import { anyNode, asToml, spellOut } from './spell-out.ts'

/** An ast-grep pattern, or a rule object. */
export type AstQuery = string | Record<string, unknown>

type Query = NapiConfig['rule']

class NotThisLanguage extends Error {}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null

function lacksBracket(node: SgNode): boolean {
  return node.isLeaf()
    ? node.text() === '' && /^[)\]}]$/.test(String(node.kind()))
    : node.children().some(lacksBracket)
}

/** ast-grep takes `foo(((` without complaint and never matches it, so patterns are parsed here first. */
function parseCleanly(parser: AstParser, language: Language, code: string): SgNode | undefined {
  const { expando } = language
  const root = parser.parse(
    language,
    (language.opening ?? '') +
      code.replace(/\$+(?=[A-Z_])|\$\$\$/g, (dollars) => expando.repeat(dollars.length)),
  )
  const onlyMetavariables = new RegExp(`^(?:[${expando}]+[A-Z_\\d]*[\\s,;]*)+$`)
  const clean = root
    .findAll(ERROR_NODES)
    .every((node) => node.text().length < 40 && onlyMetavariables.test(node.text()))
  return clean && !lacksBracket(root) ? root : undefined
}

/**
 * For a pattern that parses only as part of a statement: gives the statement as context, and selects the node that
 * spans just the pattern.
 */
function inStatement(parser: AstParser, language: Language, pattern: string, statement: string): Query {
  const { opening = '' } = language
  let node = parseCleanly(parser, language, statement)
  let selector: string | undefined
  for (
    ;
    node;
    node = node
      .children()
      .find(
        (child) =>
          child.isNamed() &&
          child.range().start.index <= opening.length &&
          child.range().end.index >= opening.length + pattern.length,
      )
  )
    selector = String(node.kind())
  return { pattern: { context: opening + statement, selector } }
}

function readPattern(parser: AstParser, language: Language, pattern: string): Query {
  // A lone metavariable is any node, as in `has: { pattern: $A }`.
  if (language.spellsOutPatterns && /^\$[A-Z_\d]+$/.test(pattern)) return anyNode(pattern, language.name)
  if (language.patternStart?.test(pattern) === false) throw new NotThisLanguage()
  if (language.spellsOutPatterns) {
    const root = parseCleanly(parser, language, language.name === 'Toml' ? asToml(pattern) : pattern)
    if (!root) throw new NotThisLanguage()
    return spellOut(root, language)
  }
  if (language.inContext) {
    const { wrapper, selector } = language.inContext
    const context = wrapper.join(pattern)
    const node = parseCleanly(parser, language, context)?.find({ rule: { kind: selector } })
    if (node?.text().length === pattern.length) return { pattern: { context, selector } }
  }
  // In `{ $$$BEFORE for … }` the grammar wants a line break that ast-grep does not need, so one is tried too.
  const readings = [
    pattern,
    ...language.completions.map((ending) => pattern + ending),
    pattern.replace(/\$\$\$\w*(?= +\w)/g, '$&\n'),
  ]
  const reading = readings.find((code) => parseCleanly(parser, language, code))
  if (reading === undefined) throw new NotThisLanguage()
  return reading === `${pattern};` || language.opening
    ? inStatement(parser, language, pattern, reading)
    : { pattern }
}

/** The query as ast-grep takes it for one language. Throws if the query is not valid in that language. */
export function configFor(parser: AstParser, language: Language, query: AstQuery): NapiConfig {
  function adapt(part: unknown): unknown {
    if (Array.isArray(part)) return part.map(adapt)
    if (!isRecord(part)) return part
    const adapted = Object.fromEntries(
      Object.entries(part).map(([key, value]) => [key, key === 'any' ? adaptAny(value) : adapt(value)]),
    )
    if (typeof part.pattern !== 'string') return adapted
    const { pattern: _written, all = [], ...others } = adapted
    const read = readPattern(parser, language, part.pattern.trim())
    return read.pattern ? { ...adapted, ...read } : { ...others, all: [read, all].flat() }
  }

  /** Keeps the alternatives under `any` that are valid in this language, since one list may mix languages. */
  function adaptAny(options: unknown): unknown {
    if (!Array.isArray(options)) return options
    const usable = options.flatMap((option) => {
      try {
        return [adapt(option)]
      } catch (error) {
        if (error instanceof NotThisLanguage) return []
        throw error
      }
    })
    if (usable.length === 0) throw new NotThisLanguage()
    return usable
  }

  const written =
    typeof query === 'string' ? { rule: { pattern: query } } : 'rule' in query ? query : { rule: query }
  const config = adapt(written) as NapiConfig
  // ast-grep checks a query only when it runs one.
  parser.parse(language, '').find(config)
  return config
}

/** Why a query is broken. Gives nothing if the query is valid in any one of these languages. */
export function queryProblem(parser: AstParser, query: AstQuery, languages: Language[]): Text | undefined {
  let complaint: Text | undefined
  for (const language of languages) {
    if (!parser.has(language)) continue
    try {
      configFor(parser, language, query)
      return undefined
    } catch (error) {
      if (!(error instanceof NotThisLanguage))
        complaint ??=
          error instanceof WordedError
            ? error.words
            : reasonOf(error).split('|->').at(-1)?.replace(/\s+/g, ' ').trim()
    }
  }
  return complaint ?? message('astIsNoCode')
}
