/** `/rules forgive`: the user lets the agent's work so far stand. The rules still hold for what comes after. */
import { kindOf } from '../conditions/index.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import type { Context } from './context.ts'
import { owedFor } from './finish.ts'
import { findingsByFile, INDEX, stands } from './owed.ts'
import { hasOwnLines } from './records.ts'

export async function forgive(context: Context, name?: string): Promise<void> {
  const { work, state } = context
  const countsRule = (rule: EnforcedRule) => name === undefined || rule.name === name
  const owed = (await owedFor(context)).filter(({ rule, failure }) => countsRule(rule) && !failure)
  const rules = new Map(owed.map(({ rule }) => [rule.path, rule.name]))
  // A match in `HEAD` or the index can hold up a commit or a push too. The disk comes last, so its version is kept.
  const sources = ['HEAD', INDEX, undefined]
  const files = await Promise.all(sources.map((source) => findingsByFile(context, { source, countsRule })))
  for (const { change, findings } of files.flat())
    for (const { rule } of findings.filter(stands)) {
      change.record.accepted[rule.path] = change.after
      rules.set(rule.path, rule.name)
    }
  // A match that is now only in a stash, or on another branch, can also hold up a later commit.
  for (const rule of context.book.rules.filter(countsRule))
    if (Object.values(work.files).some((record) => hasOwnLines(record, rule.path)))
      rules.set(rule.path, rule.name)
  // A call that `requireRead` or `requireFirst` denied has left nothing owed, but the next call would be denied too.
  const hasDenied = (rule: EnforcedRule) => name !== undefined || state.turn.denied.rules.includes(rule.name)
  for (const rule of [...context.book.obliging].filter(countsRule))
    if (hasDenied(rule) && rule.stream.conditions.some((one) => kindOf(one).comesFirst))
      rules.set(rule.path, rule.name)
  for (const path of rules.keys()) {
    work.forgiven[path] = work.clock++
    delete state.debts?.[path]
    for (const { ownLines } of Object.values(work.files)) delete ownLines[path]
  }
  const names = [...new Set(rules.values())]
  if (names.length > 0) context.tell({ outcome: 'note', topic: 'forgiven', rules: names })
}
