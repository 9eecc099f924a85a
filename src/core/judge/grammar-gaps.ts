/** Where a rule names a language whose grammar is not installed. That is a problem only once there is such a file. */
import { message } from '../../messages/index.ts'
import type { Contents } from '../conditions/contents.ts'
import type { Condition } from '../conditions/kind.ts'
import { changeEvent } from '../events/event.ts'
import { type Language, languageOf, LANGUAGES } from '../languages/index.ts'
import { type Problem, problemAt } from '../problem.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import type { Rulebook } from './rulebook.ts'

interface Gap {
  rule: EnforcedRule
  language: Language
  condition: Condition
  /** Each query suits a grammar at hand, so the judge passes over these files and reports no failure. */
  isSkipped: boolean
}

export const gapsIn = ({ rules }: Rulebook): Gap[] =>
  rules.flatMap((rule) => {
    const queries = rule.stream.conditions
      .flatMap((one): Condition[] => (one.value as Partial<Contents> | undefined)?.queries ?? [one])
      .filter(({ unparsed }) => unparsed)
    const [condition] = queries
    if (!condition) return []
    return LANGUAGES.filter(({ name }) => condition.unparsed?.includes(name)).map((language) => {
      const isSkipped = !queries.some(({ languages }) => languages?.includes(language.name))
      return { rule, language, condition, isSkipped }
    })
  })

export const fallsInto = (book: Rulebook, { rule, language }: Gap, path: string): boolean =>
  languageOf(path) === language && !book.missOf(rule, changeEvent({ paths: [path], text: '' }))

/** An error for each gap that one of these files falls into. */
export const gapProblems = (book: Rulebook, paths: string[]): Problem[] =>
  gapsIn(book)
    .filter((gap) => paths.some((path) => fallsInto(book, gap, path)))
    .map(({ rule, language, condition, isSkipped }) =>
      problemAt(
        'error',
        rule.path,
        condition.line,
        message(isSkipped ? 'ruleSkipsFiles' : 'ruleCannotJudgeFiles', book.parser.whyMissing(language)),
      ),
    )
