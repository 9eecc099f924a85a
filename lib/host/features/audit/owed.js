import { isMatch } from '../../../core/conditions/kind.js';
import { finishEvent } from '../../../core/events/event.js';
import { judge } from '../../../core/judge/judge.js';
import { answer, isOpenQuestion } from '../../../core/judge/questions.js';
import { redact } from '../../../core/judge/redact.js';
import { askModel } from '../stream/questions.js';
/** The matches on disk that still stand. A model that fails to answer holds up nothing. */
export const standingDebts = (enforcer, counts) => enforcer.state.worklog.debts.standing(enforcer.stateOf, counts, async (book, findings) => {
    const open = findings.filter(isOpenQuestion);
    return open.length === 0
        ? findings
        : (await answer(book, open, [], (request) => askModel(enforcer, request))).filter(isMatch);
});
/** What this turn has left undone or, for the whole session, all that is owed at any time. */
export async function owedFor(enforcer, span) {
    const { book, state, stateOf, wants } = enforcer;
    const finish = finishEvent(() => state.worklog.past(span, stateOf), span === 'session');
    const unmet = await redact(book, await judge(book, finish, wants));
    enforcer.reportUnjudged(unmet.filter(({ failure }) => failure !== undefined));
    const debts = await standingDebts(enforcer, ({ isFromThisTurn }) => isFromThisTurn || span === 'session');
    return [...debts, ...unmet.filter(({ failure }) => failure === undefined)];
}
