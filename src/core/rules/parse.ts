import { type Problem, reportTo } from '../problem.ts'
import { checkImportOnly, checkInvisible, checkLostHeader } from './body-checks.ts'
import type { Origin, Rule } from './rule.ts'
import { splitHeader } from './split.ts'

export interface ParseOptions {
  /** The file to name in problems and frames. Default: the rule's name. */
  path?: string
  origin?: Origin
}

/** Reads the text of one rule file. It never throws: what is wrong comes back as problems. */
export function parseRule(
  name: string,
  fileText: string,
  { path = name, origin = 'project' }: ParseOptions = {},
): { rule: Rule; problems: Problem[] } {
  const problems: Problem[] = []
  const report = reportTo(problems, path)
  const { header, body } = splitHeader(fileText)
  if (!header) checkLostHeader(body, report)
  checkImportOnly(body, report)
  checkInvisible(fileText, report)
  if (body.text === '')
    report('warning', 1, 'The rule has no body, so it is disabled. Write one, or delete the file.')
  return {
    rule: { name, kind: body.text === '' ? 'disabled' : 'always', origin, path, body: body.text },
    problems,
  }
}
