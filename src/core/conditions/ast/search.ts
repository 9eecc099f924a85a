import type { NapiConfig } from '@ast-grep/napi'
import { message, WordedError } from '../../../messages/index.ts'
import { yieldToEventLoop } from '../../event-loop.ts'
import type { Span } from '../../events/event.ts'
import { MAX_FILE_BYTES } from '../../events/files.ts'
import { valueAt } from '../../groups.ts'
import type { Language } from '../../languages/index.ts'
import { type AstParser, ERROR_NODES, type SgNode } from './parser.ts'
import { type AstQuery, configFor } from './queries.ts'

/**
 * A query cannot be paused, so the text's size is what bounds how long one holds the event loop. The limit leaves
 * room for an edit to the largest file that is read, which a blocking rule would otherwise deny unseen.
 */
const MAX_AST_LENGTH = 2 * MAX_FILE_BYTES
/** Asking a node about a query compiles the query. Past this many nodes, a pass over the tree is cheaper. */
const MAX_NODES_ASKED = 12
/** Lengths of text above which a query first yields to the event loop, and parsing goes to another thread. */
const YIELDS_ABOVE = 16 * 1024
const PARSES_ASYNC_ABOVE = 2048

/**
 * The words that a pattern spells out, and its `==` and `!=`. A text that lacks one of these tokens cannot match, and
 * need not be parsed. A keyword straight after `$$$` is no token, as ast-grep may pass over it. Case is ignored, as
 * it is in some grammars.
 */
function tokensOf(query: AstQuery): RegExp[] {
  if (typeof query !== 'string' || /\/[/*]|#|</.test(query)) return []
  const code = query.replace(/\$\$\$\w*(?:[\s,;]*[a-z]+)*/g, ' ')
  const words = code.match(/(?<![$\w])[A-Za-z_]\w*/g) ?? []
  const operators = code.match(/(?<= )[=!]=(?= )/g) ?? []
  return [
    ...words.map((word) => new RegExp(`${word}(?!\\w)`, 'i')),
    ...operators.map((operator) => (operator === '==' ? /(?<![=!])==(?!=)/ : /!=(?!=)/)),
  ]
}

/**
 * An edit's fragment, such as a lone method, may parse only inside the code that it came from. `offset` is where
 * the text starts in the tree.
 */
export async function parseCode(
  parser: AstParser,
  language: Language,
  text: string,
  isFragment: boolean,
): Promise<{ root: SgNode; offset: number }> {
  const parse = async (source: string) =>
    source.length > PARSES_ASYNC_ABOVE ? parser.parseAsync(language, source) : parser.parse(language, source)
  if (!isFragment) return { root: await parse(text), offset: 0 }
  const bare = ['', ''] as const
  const readings = language.wrapsFirst?.test(text)
    ? [...language.wrappers, bare]
    : [bare, ...language.wrappers]
  for (const [before, after] of readings) {
    const root = await parse(before + text + after)
    if (!root.find(ERROR_NODES)) return { root, offset: before.length }
  }
  return { root: await parse(text), offset: 0 }
}

/** Runs ast-grep queries, each prepared once for each language. */
export class AstSearch {
  private readonly parser: AstParser
  private readonly tokens = new Map<AstQuery, RegExp[]>()
  private readonly configs = new Map<Language, Map<AstQuery, NapiConfig | undefined>>()

  constructor(parser: AstParser) {
    this.parser = parser
  }

  /** Where each query matches. Throws if ast-grep cannot be loaded. */
  async find(
    queries: AstQuery[],
    language: Language,
    text: string,
    isFragment: boolean,
  ): Promise<Map<AstQuery, Span[]>> {
    const found = new Map<AstQuery, Span[]>()
    const possible = queries.filter((query) =>
      valueAt(this.tokens, query, tokensOf).every((token) => token.test(text)),
    )
    if (possible.length === 0) return found
    if (text.length > MAX_AST_LENGTH) throw new WordedError(message('textTooLargeForAst'))

    const parsing = parseCode(this.parser, language, text, isFragment)
    const usable = possible.flatMap((query) => {
      const config = this.configOf(language, query)
      return config ? [{ query, config }] : []
    })
    const { root, offset } = await parsing

    // One pass for all the plain queries finds the few nodes that are worth asking about.
    const isPlain = (config: NapiConfig) => Object.keys(config).length === 1
    const plain = usable.map(({ config }) => config).filter(isPlain)
    const nodes =
      plain.length > 1 ? root.findAll({ rule: { any: plain.map(({ rule }) => rule) } }) : undefined
    for (const { query, config } of usable) {
      const asksNodes = nodes !== undefined && nodes.length <= MAX_NODES_ASKED && isPlain(config)
      if (!asksNodes && text.length > YIELDS_ABOVE) await yieldToEventLoop()
      const spans = (asksNodes ? nodes.filter((node) => node.matches(config)) : root.findAll(config))
        .map((node) => node.range())
        .map(({ start, end }) => ({
          start: start.index - offset,
          end: Math.min(text.length, end.index - offset),
        }))
        .filter(({ start }) => start >= 0 && start < text.length)
      if (spans.length > 0) found.set(query, spans)
    }
    return found
  }

  private configOf(language: Language, query: AstQuery): NapiConfig | undefined {
    const known = valueAt(this.configs, language, () => new Map<AstQuery, NapiConfig | undefined>())
    return valueAt(known, query, () => {
      try {
        return configFor(this.parser, language, query)
      } catch {
        // One list may mix languages.
        return undefined
      }
    })
  }
}
