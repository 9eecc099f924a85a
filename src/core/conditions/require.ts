import { type Code, codeIn } from '../languages/files.ts'
import { ast, isRuleObject } from './ast/index.ts'
import type { AstQuery } from './ast/queries.ts'
import { entriesOf } from './entries.ts'
import { type Condition, type ConditionKind, isMatch, type Result } from './kind.ts'
import { readRegexes, regex } from './regex.ts'

/** Any one will do. */
interface Wanted {
  patterns: Condition<string>[]
  queries: Condition<AstQuery>[]
}

/** `require`: it holds for a changed file that has no match of any entry. */
export const required: ConditionKind<Wanted> = {
  name: 'require',
  key: 'require',
  nests: true,
  role: 'narrows',
  needsChange: true,
  takesParts: true,
  accepts: (value) =>
    entriesOf([value]).length > 0 &&
    entriesOf([value]).every((entry) =>
      entry.type === 'text'
        ? entry.quoted || !/^(?:true|false|yes|no|on|off|\d+)$/i.test(entry.text)
        : isRuleObject(entry),
    ),
  takes: 'a pattern, an ast-grep rule object, or a list of those',
  read(values, header, parser) {
    const entries = entriesOf(values)
    const patterns = readRegexes(
      entries.filter((entry) => !isRuleObject(entry)),
      header.report,
    ).map((one) => ({ ...one, kind: regex.name }))
    const queries = ast
      .read(entries.filter(isRuleObject), header, parser)
      .map((one) => ({ ...one, kind: ast.name }))
    const text = [...patterns, ...queries].map((one) => one.text).join(' or ')
    // With a broken entry left out, a file that has just that would be blamed.
    const isSound = patterns.length + queries.length === entries.length
    return [
      {
        value: isSound ? { patterns, queries } : { patterns: [], queries: [] },
        text: `require: ${text}`,
        line: values[0]?.line ?? 1,
      },
    ]
  },
  judges: ({ type }) => type === 'change',
  explain: ({ text }) => `The file has no match of \`${text.slice('require: '.length)}\`.`,
  compile(all, toolkit) {
    const byPattern = regex.compile(
      all.flatMap(({ value }) => value.patterns),
      toolkit,
    )
    const byQuery = ast.compile(
      all.flatMap(({ value }) => value.queries),
      toolkit,
    )
    return {
      async test(event, conditions) {
        const { type, text, paths, isFragment, before, effect } = event
        // An edit's own few lines say nothing of what the rest of its file has.
        if (type !== 'change' || text === undefined || (isFragment && (before ?? effect) !== undefined))
          return []
        const file = { ...event, json: undefined }
        const results: Result[] = []
        for (const condition of conditions) {
          const { patterns, queries } = condition.value
          const canTell = ({ language }: Code) =>
            queries[0]?.languages?.includes(language.name) ||
            (!language.mustBeNamed && toolkit.parser.has(language))
          if (patterns.length === 0 && (queries.length === 0 || !codeIn(paths, text).some(canTell))) continue
          const found = await byPattern.test(file, patterns)
          if (!found.some(isMatch)) found.push(...(await byQuery.test(file, queries)))
          if (!found.some(isMatch)) results.push({ ...found[0], condition })
        }
        return results
      },
    }
  },
}
