import { isMatch } from '../../../core/conditions/kind.ts'
import { finishEvent } from '../../../core/events/event.ts'
import { judge } from '../../../core/judge/judge.ts'
import { answer, isOpenQuestion } from '../../../core/judge/questions.ts'
import { redact, type Violation } from '../../../core/judge/redact.ts'
import type { Debt } from '../../../core/work/debts.ts'
import type { Enforcer } from '../stream/enforcer.ts'
import { askModel } from '../stream/questions.ts'

/** The matches on disk that still stand. A model that fails to answer holds up nothing. */
export const standingDebts = (enforcer: Enforcer, counts: (debt: Debt) => boolean): Promise<Violation[]> =>
  enforcer.state.worklog.debts.standing(enforcer.stateOf, counts, async (book, findings) => {
    const open = findings.filter(isOpenQuestion)
    return open.length === 0
      ? findings
      : (await answer(book, open, [], (request) => askModel(enforcer, request))).filter(isMatch)
  })

/** What this turn has left undone or, for the whole session, all that is owed at any time. */
export async function owedFor(enforcer: Enforcer, span: 'turn' | 'session'): Promise<Violation[]> {
  const { book, state, stateOf, wants } = enforcer
  const finish = finishEvent(() => state.worklog.past(span, stateOf), span === 'session')
  const unmet = await redact(book, await judge(book, finish, wants))
  enforcer.reportUnjudged(unmet.filter(({ failure }) => failure !== undefined))
  const debts = await standingDebts(enforcer, ({ isFromThisTurn }) => isFromThisTurn || span === 'session')
  return [...debts, ...unmet.filter(({ failure }) => failure === undefined)]
}
