import { isMatch } from '../../../core/conditions/kind.ts'
import { finishEvent } from '../../../core/events/event.ts'
import { judge } from '../../../core/judge/judge.ts'
import { answer, isOpenQuestion } from '../../../core/judge/questions.ts'
import { redact, type Violation } from '../../../core/judge/redact.ts'
import type { Debt } from '../../../core/work/debts.ts'
import type { Enforcer } from '../stream/enforcer.ts'
import { modelOf } from '../stream/questions.ts'

/** The matches that still stand, on disk or in what `stagedStateOf` gives. A model that fails to answer holds up nothing. */
export async function standingDebts(
  enforcer: Enforcer,
  counts: (debt: Debt) => boolean,
  stagedStateOf?: Enforcer['stateOf'],
): Promise<Violation[]> {
  const violations: Violation[] = []
  for (const debt of enforcer.state.worklog.debts.all.filter(counts)) {
    const found = await debt.findingsIn(await (stagedStateOf ?? enforcer.stateOf)(debt.change.path))
    const open = found.filter(isOpenQuestion)
    const findings =
      open.length === 0 ? found : (await answer(debt.book, open, [], modelOf(enforcer))).filter(isMatch)
    if (!stagedStateOf) debt.isPaid = findings.length === 0
    violations.push(...(await redact(debt.book, findings)))
  }
  return violations
}

/** What this turn has left undone or, for the whole session, all that is owed at any time. */
export async function owedFor(enforcer: Enforcer, span: 'turn' | 'session'): Promise<Violation[]> {
  const { book, state, stateOf, wants } = enforcer
  const finish = finishEvent(() => state.worklog.past(span, stateOf), span === 'session')
  const unmet = await redact(book, await judge(book, finish, wants))
  enforcer.reportUnjudged(unmet.filter(({ failure }) => failure !== undefined))
  const debts = await standingDebts(enforcer, ({ isFromThisTurn }) => isFromThisTurn || span === 'session')
  return [...debts, ...unmet.filter(({ failure }) => failure === undefined)]
}
