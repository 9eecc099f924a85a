import { readFileSync } from 'node:fs'
import type { Rule } from '../core/rules/rule.ts'
import { packageFile } from './package-files.ts'

let rules: Rule[] | undefined

/** The files of rules/, which the build has parsed so that no session has to. */
export function builtinRules(): Rule[] {
  return (rules ??= JSON.parse(readFileSync(packageFile('lib', 'builtin-rules.json'), 'utf8')) as Rule[])
}
