/**
 * Turns a pattern into a rule object. ast-grep compares only the punctuation of a TOML string or a Markdown heading,
 * so that `"*"` would match `"1.0"`. It also minds the case of SQL's keywords, and has no metavariable for a TOML value.
 */
import type { NapiConfig } from '@ast-grep/napi'
import type { Language } from '../../languages/index.ts'
import type { SgNode } from './parser.ts'

type Rule = NapiConfig['rule']

const ONLY_GROUPS = /^(?:document|program|statement|section|list)$/
const READ_AS_TEXT = /^(?:string|quoted_key|identifier|inline|language|code_fence_content)$/
/** The kinds of node that may have more children than a pattern lists. */
const HOLDS_MORE = /^(?:table|table_array_element|section)$/
/** What may stand between two parts of a pattern: a comma, a comment, a quote's margin or `IF NOT EXISTS`. */
const FILLER: Rule = {
  any: [
    { regex: String.raw`^(?:[,\s]*|(?:>\s)+|(?i:if|exists))$|^(?:--|/\*)` },
    { regex: '^#', not: { regex: '\n' }, inside: { regex: String.raw`^\[` } },
    { regex: '^(?i:not)$', follows: { regex: '^(?i:if)$' } },
  ],
}

/** Writes the metavariables outside strings as `"=$A"`, which is valid TOML both as a key and as a value. */
export const asToml = (pattern: string): string =>
  pattern.replace(
    /"(?:\\.|[^"\\])*"|'[^']*'|(\$\$\$|\$(?=[A-Z_]))\w*(?=([^[\]{}]*\])?)/g,
    (text, dollars, inArray) => (dollars ? `"=${text}"${dollars === '$$$' && !inArray ? ' = 0' : ''}` : text),
  )

/** The rule for a metavariable. ast-grep misreads `$_` in these grammars, and in Markdown any name with a `_`. */
export function anyNode(pattern: string, language: string): Rule {
  if (pattern.startsWith('$_')) return { regex: String.raw`\S` }
  if (language !== 'Markdown' || !pattern.includes('_')) return { pattern }
  return { any: [{ pattern: { context: pattern, selector: 'inline' } }, { not: { kind: 'inline' } }] }
}

/**
 * Builds the rule object. `root` is the pattern's tree, parsed with the language's `expando` character for each `$`.
 */
export function spellOut(root: SgNode, { name, expando }: Pick<Language, 'name' | 'expando'>): Rule {
  const metavariable = new RegExp(`^(?:"=)?(${expando}{3}|${expando})([A-Z_][A-Z_\\d]*)?(?:"(?: = 0)?)?$`)
  const partsOf = (node: SgNode) => node.children().filter((child) => !/^[,;\s]*$/.test(child.text()))

  function ruleOf(node: SgNode): Rule {
    const [kind, text] = [String(node.kind()), node.text().trim()]
    const variable = metavariable.exec(text)
    if (variable) return { ...anyNode(`$${variable[2] ?? '_'}`, name), not: FILLER }
    if (node.isLeaf() || READ_AS_TEXT.test(kind)) {
      const regex = text
        .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
        .replace(/µ+[A-Z_\d]*/g, '(?s:.*)')
        .replace(/^["']|["']$/g, `["']`)
      const isCaseless = name === 'Sql' && !text.includes("'")
      return { ...(node.isNamed() && { kind }), regex: `${isCaseless ? '(?i)' : ''}^${regex}\\s*$` }
    }
    let last: Rule | undefined
    let hasGap = false
    for (const part of partsOf(node)) {
      const isGap = metavariable.exec(part.text().trim())?.[1]?.length === 3
      const stopBy: Rule | 'end' = hasGap || HOLDS_MORE.test(kind) ? 'end' : { not: FILLER }
      if (!isGap) last = { ...ruleOf(part), ...(last && { follows: { ...last, stopBy } }) }
      hasGap = isGap
    }
    // A query has the same parts as a statement and as a subquery.
    return { ...(kind !== 'statement' && { kind }), has: last }
  }

  const [only, second] = partsOf(root)
  return only && !second && ONLY_GROUPS.test(String(root.kind()))
    ? spellOut(only, { name, expando })
    : ruleOf(root)
}
