/** `astCondition`: ast-grep patterns and rule objects, matched on the syntax tree of a changed file. */
import { toData, type Value } from '../../header/value.ts'
import { languageOf } from '../../languages/index.ts'
import { reasonOf } from '../../problem.ts'
import { entriesOf, isWithinLimit } from '../entries.ts'
import type { ConditionKind, Reach } from '../kind.ts'
import { type AstQuery, queryProblem } from './queries.ts'
import { AstSearch } from './search.ts'

const TEXT_KEYS = /^(?:pattern|context|selector|kind|regex|field|matches)$/
const RULE_KEYS =
  /^(?:pattern|kind|regex|nthChild|range|inside|has|precedes|follows|all|any|not|matches|rule|constraints|utils)$/

/** Unquoted, `{ $A: $A }` and `color: $C` are mappings to YAML too. */
export const isRuleObject = (entry: Value): boolean =>
  entry.type === 'mapping' && entry.fields.some(({ key }) => RULE_KEYS.test(key))

function checkReach({ changes, extensions }: Reach): { canFire: boolean; advice?: string } {
  if (!changes) {
    const advice =
      'An astCondition is judged only on written or edited source. Add tool:write and tool:edit to the scope.'
    return { canFire: false, advice }
  }
  const lacksGrammar = (extension?: string) => extension !== undefined && !languageOf(`.${extension}`)
  const skipped = [...new Set(extensions.flat().filter(lacksGrammar))].join(', .')
  return {
    canFire: extensions.every((allowed) => !allowed.every(lacksGrammar)),
    advice:
      skipped &&
      `There is no grammar for .${skipped} files, so an astCondition skips them. Use a condition there.`,
  }
}

export const ast: ConditionKind<AstQuery> = {
  name: 'ast',
  key: 'astCondition',
  nests: true,
  read: (values, { report }, parser) =>
    entriesOf(values)
      .filter((entry) => isWithinLimit(entry, report))
      .flatMap((entry) => {
        const pattern = entry.type === 'text' ? entry.text.trim() : entry.raw
        const value = isRuleObject(entry) ? (toData(entry, TEXT_KEYS) as AstQuery) : pattern
        const problem = parser && queryProblem(parser, value)
        if (problem) report('error', entry.line, `This astCondition is ignored: ${problem}`)
        return problem
          ? []
          : [{ value, text: isRuleObject(entry) ? JSON.stringify(value) : pattern, line: entry.line }]
      }),
  judges: ({ type }) => type === 'change',
  checkReach,
  whyNot: ({ paths }) =>
    paths.length === 0 ? 'without a file, its astCondition has no language' : undefined,
  compile(_conditions, { parser }) {
    const search = new AstSearch(parser)
    return {
      async test({ paths, text, isFragment = false }, conditions) {
        const language = paths.map(languageOf).find(Boolean)
        if (!language || text === undefined) return []
        try {
          const queries = [...new Set(conditions.map(({ value }) => value))]
          const found = await search.find(queries, language, text, isFragment)
          return conditions.flatMap(
            (condition) => found.get(condition.value)?.map((span) => ({ condition, span })) ?? [],
          )
        } catch (error) {
          return conditions.map((condition) => ({ condition, failure: reasonOf(error) }))
        }
      },
    }
  },
}
