/** What `require`, `removed` and `changed` share: a list of patterns and ast-grep rule objects, looked for in a file. */
import { message } from '../../messages/index.ts'
import type { Event } from '../events/event.ts'
import type { Header } from '../header/header.ts'
import type { Value } from '../header/value.ts'
import { ast, isRuleObject } from './ast/index.ts'
import type { AstParser } from './ast/parser.ts'
import type { AstQuery } from './ast/queries.ts'
import { entriesOf } from './entries.ts'
import type { Condition, ConditionKind, ConditionResult } from './kind.ts'
import { readRegexes, regex } from './regex.ts'

export interface Contents {
  patterns: Condition<string>[]
  queries: Condition<AstQuery>[]
}

export const ABOUT_CONTENTS = {
  nests: true,
  takesParts: true,
  accepts: (value) =>
    entriesOf([value]).length > 0 &&
    entriesOf([value]).every((entry) =>
      entry.type === 'text'
        ? entry.quoted || !/^(?:true|false|yes|no|on|off|\d+)$/i.test(entry.text)
        : isRuleObject(entry),
    ),
  takes: message('takesContents'),
  judges: ({ type }) => type === 'change',
} satisfies Partial<ConditionKind>

/** All the entries under the key make one condition. */
export function readContents(
  key: string,
  values: Value[],
  header: Header,
  parser?: AstParser,
): Omit<Condition<Contents>, 'kind'> {
  const entries = entriesOf(values)
  const patterns = readRegexes(
    entries.filter((entry) => !isRuleObject(entry)),
    header.report,
  ).map((one) => ({ ...one, kind: regex.name }))
  const queries = ast
    .read(entries.filter(isRuleObject), header, parser)
    .map((one) => ({ ...one, kind: ast.name }))
  const text = [...patterns, ...queries].map((one) => one.text).join(' or ')
  // One broken entry voids them all. Otherwise a file that matches only that entry would be blamed.
  const isSound = patterns.length + queries.length === entries.length
  return {
    value: isSound ? { patterns, queries } : { patterns: [], queries: [] },
    text: `${key}: ${text}`,
    line: values[0]?.line ?? 1,
  }
}

type Search = (event: Event, contents: Contents) => ConditionResult[] | Promise<ConditionResult[]>

/** One search for the patterns, and then a slower one for the rule objects. */
export function searchesFor(
  all: Condition<Contents>[],
  toolkit: Parameters<ConditionKind['compile']>[1],
): Search[] {
  const byPattern = regex.compile(
    all.flatMap(({ value }) => value.patterns),
    toolkit,
  )
  const byQuery = ast.compile(
    all.flatMap(({ value }) => value.queries),
    toolkit,
  )
  return [
    (event, { patterns }) => byPattern.test({ ...event, json: undefined }, patterns),
    (event, { queries }) => (queries.length > 0 ? byQuery.test(event, queries) : []),
  ]
}
