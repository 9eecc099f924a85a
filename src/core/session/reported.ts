/** Notes each debt that the user is told of. `debts.ts` finds out what becomes of it. */
import { leavesDebt } from '../../shared-words.ts'
import { digestOf } from '../digest.ts'
import type { Notice } from '../render/notices.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import type { Context } from './context.ts'
import { addNew } from './state.ts'

/**
 * A digest of everything that can release a debt without a fix, such as an edited rule or the user's commit. The turn
 * is part of the digest, because the user can do anything between two turns.
 */
export function termsOf(context: Context, rule: EnforcedRule): string {
  const { turnStart, usersCommit, forgiven, planted } = context.work
  const exceptions = context.blocks(rule) ? [] : planted.filter((key) => key.startsWith(`${rule.name}: `))
  const setAside = context.state.setAside.filter((key) => key.startsWith(`${rule.path}:`))
  const asWritten = [rule.globs, rule.stream, context.actionOf(rule)]
  return digestOf(
    JSON.stringify([turnStart, usersCommit, forgiven[rule.path], exceptions, setAside, asWritten]),
  )
}

export function noteDebts(context: Context, notice: Notice): void {
  if (!('violations' in notice)) return
  const { outcome, violations } = notice
  for (const { rule, owing, file, keptIn } of violations.filter((one) => leavesDebt(outcome, !!one.owing))) {
    const debt = ((context.state.debts ??= {})[rule.path] ??= {
      name: rule.name,
      terms: '',
      files: [],
      sources: [],
    })
    Object.assign(debt, { terms: termsOf(context, rule), isUpToDate: false })
    if (owing && (outcome === 'deny' || outcome === 'interrupt')) debt.awaitsRetry = true
    if (file !== undefined) addNew(debt.files, file)
    const source = keptIn ?? notice.source
    if (source !== undefined) addNew(debt.sources, source)
  }
}
