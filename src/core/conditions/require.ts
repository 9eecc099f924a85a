import { message } from '../../messages/index.ts'
import { type Code, codeIn } from '../languages/files.ts'
import type { Part } from '../languages/parts.ts'
import { type AstQuery, queryProblem } from './ast/queries.ts'
import { ABOUT_CONTENTS, type Contents, readContents, searchesFor } from './contents.ts'
import { inParts, readParts } from './in.ts'
import { type Condition, type ConditionKind, isMatch, type ConditionResult } from './kind.ts'

/** `require`: a changed file breaks the rule if it has no match of any entry. */
export const required: ConditionKind<Contents & { parts?: Part[] }> = {
  name: 'require',
  key: 'require',
  ...ABOUT_CONTENTS,
  role: 'narrows',
  needsChange: true,
  read(values, header, parser) {
    const condition = readContents('require', values, header, parser)
    return [{ ...condition, value: { ...condition.value, parts: readParts(header, [required]) } }]
  },
  explain: ({ text, value: { parts } }) => message('noMatchOf', text.slice('require: '.length), parts),
  compile(all, toolkit) {
    const searches = searchesFor(all, toolkit)
    return {
      async test(event, conditions) {
        const { type, text, paths, isFragment, before, effect } = event
        // An edit's own few lines say nothing of what the rest of its file has.
        if (type !== 'change' || text === undefined || (isFragment && (before ?? effect) !== undefined))
          return []
        const results: ConditionResult[] = []
        for (const condition of conditions) {
          const { patterns, queries, parts } = condition.value
          const canTell = ({ language }: Code) =>
            queries.some(({ languages }) => languages?.includes(language.name)) ||
            (!language.mustBeNamed && toolkit.parser.has(language))
          if (patterns.length === 0 && (queries.length === 0 || !codeIn(paths, text).some(canTell))) continue
          const found: ConditionResult[] = []
          for (const search of searches)
            if (!found.some(isMatch))
              found.push(
                ...(await inParts(toolkit.parser, event, parts, await search(event, condition.value))),
              )
          // A file is not blamed for lacking what its language cannot have.
          const languages = codeIn(paths, text).map(({ language }) => language)
          const isForeign = ({ value }: Condition<AstQuery>) => queryProblem(toolkit.parser, value, languages)
          if (found.length + patterns.length === 0 && queries.every(isForeign)) continue
          if (!found.some(isMatch)) results.push({ ...found[0], condition })
        }
        return results
      },
    }
  },
}
