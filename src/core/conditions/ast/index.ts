/** `astCondition`: ast-grep patterns and rule objects, matched on the syntax tree of a changed file. */
import { message, type Message, WordedError } from '../../../messages/index.ts'
import type { Header } from '../../header/header.ts'
import { splitList } from '../../header/quotes.ts'
import { toData, type Value } from '../../header/value.ts'
import { type Code, codeIn, extensionsOf, languagesIn, listOfExtensions } from '../../languages/files.ts'
import { type Language, LANGUAGES } from '../../languages/index.ts'
import { failureFrom } from '../../problem.ts'
import { entriesOf, isWithinLimit } from '../entries.ts'
import type { Condition, ConditionKind, Reach, ConditionResult } from '../kind.ts'
import { type AstQuery, queryProblem } from './queries.ts'
import { AstSearch } from './search.ts'

const TEXT_KEYS = /^(?:pattern|context|selector|kind|regex|field|matches)$/
const RULE_KEYS =
  /^(?:pattern|kind|regex|nthChild|range|inside|has|precedes|follows|all|any|not|matches|rule|constraints|utils)$/

/** Unquoted, `{ $A: $A }` and `color: $C` are mappings to YAML too. */
export const isRuleObject = (entry: Value): boolean =>
  entry.type === 'mapping' && entry.fields.some(({ key }) => RULE_KEYS.test(key))

function checkReach({ changes, extensions }: Reach): { canFire: boolean; advice?: Message } {
  if (!changes) {
    const advice = message('astNeedsChanges')
    return { canFire: false, advice }
  }
  const lacksGrammar = (extension?: string) => extension !== undefined && languagesIn(extension).length === 0
  const skipped = [...new Set(extensions.flat().filter(lacksGrammar))]
  return {
    canFire: extensions.every((allowed) => !allowed.every(lacksGrammar)),
    advice: skipped.length > 0 ? message('astLacksGrammar', listOfExtensions(skipped)) : undefined,
  }
}

/** The languages that a rule's globs name, and whether the rule is limited to those languages. */
function languagesOfRule(header: Header): { named: Language[]; isLimited: boolean } {
  const inScopes = header.words('scope').flatMap(({ text }) => splitList(/\((.*)\)/.exec(text)?.[1] ?? '*'))
  const own = header
    .words('globs')
    .map(({ text }) => text)
    .filter((glob) => !glob.startsWith('!'))
  const lists = [own, inScopes].map((globs) => globs.flatMap(extensionsOf))
  const named = [...new Set(lists.flat().flatMap((extension) => (extension ? languagesIn(extension) : [])))]
  return {
    named,
    isLimited: named.length > 0 && lists.some((list) => list.length > 0 && !list.includes(undefined)),
  }
}

export const ast: ConditionKind<AstQuery> = {
  name: 'ast',
  key: 'astCondition',
  nests: true,
  takesParts: true,
  read(values, header, parser) {
    const { named, isLimited } = languagesOfRule(header)
    const missing = named.filter((language) => parser?.has(language) === false)
    const covered = isLimited ? named : LANGUAGES.filter((one) => !one.mustBeNamed || named.includes(one))
    const unparsed = missing.length > 0 ? missing.map(({ name }) => name) : undefined
    return entriesOf(values)
      .filter((entry) => isWithinLimit(entry, header.report))
      .flatMap((entry) => {
        const pattern = entry.type === 'text' ? entry.text.trim() : entry.raw
        const value = isRuleObject(entry) ? (toData(entry, TEXT_KEYS) as AstQuery) : pattern
        const problem = parser && queryProblem(parser, value, covered)
        if (problem && missing.length === 0) {
          const files = listOfExtensions(named.map(({ extensions }) => extensions[0]))
          header.report(
            'error',
            entry.line,
            isLimited ? message('astIgnoredIn', files, problem) : message('astIgnored', problem),
          )
          return []
        }
        if (problem && missing[0] && missing.length < named.length)
          header.report(
            'warning',
            entry.line,
            message('astNeedsMissingGrammar', parser.whyMissing(missing[0])),
          )
        // A query that is valid in an installed grammar may never have been meant for the missing ones.
        const languages = named.filter((one) => problem || !missing.includes(one)).map(({ name }) => name)
        const text = isRuleObject(entry) ? JSON.stringify(value) : pattern
        return [{ value, text, line: entry.line, languages, unparsed }]
      })
  },
  judges: ({ type }) => type === 'change',
  checkReach,
  whyNot: ({ paths }) => (paths.length === 0 ? message('whyNot.noLanguage') : undefined),
  compile(_conditions, { parser }) {
    const search = new AstSearch(parser)
    async function testIn(
      { language, text }: Code,
      all: Condition<AstQuery>[],
      isFragment: boolean,
    ): Promise<ConditionResult[]> {
      const conditions =
        !language.mustBeNamed && parser.has(language)
          ? all
          : all.filter(({ languages }) => languages?.includes(language.name))
      if (conditions.length === 0) return []
      try {
        if (!parser.has(language)) throw new WordedError(parser.whyMissing(language))
        const found = await search.find(
          [...new Set(conditions.map(({ value }) => value))],
          language,
          text,
          isFragment,
        )
        return conditions.flatMap(
          (condition) => found.get(condition.value)?.map((span) => ({ condition, span })) ?? [],
        )
      } catch (error) {
        return conditions.map((condition) => ({ condition, failure: failureFrom(error) }))
      }
    }
    return {
      test: async ({ paths, text, isFragment = false }, conditions) =>
        text === undefined
          ? []
          : (
              await Promise.all(codeIn(paths, text).map((code) => testIn(code, conditions, isFragment)))
            ).flat(),
    }
  },
}
