import { isMatch } from '../../../core/conditions/kind.js';
import { finishEvent } from '../../../core/events/event.js';
import { judge } from '../../../core/judge/judge.js';
import { answer, isOpenQuestion } from '../../../core/judge/questions.js';
import { redact } from '../../../core/judge/redact.js';
import { modelOf } from '../stream/questions.js';
/** The matches that still stand, on disk or in what `stagedStateOf` gives. A model that fails to answer holds up nothing. */
export async function standingDebts(enforcer, counts, stagedStateOf) {
    const violations = [];
    for (const debt of enforcer.state.worklog.debts.all.filter(counts)) {
        const found = await debt.findingsIn(await (stagedStateOf ?? enforcer.stateOf)(debt.change.path));
        const open = found.filter(isOpenQuestion);
        const findings = open.length === 0 ? found : (await answer(debt.book, open, [], modelOf(enforcer))).filter(isMatch);
        if (!stagedStateOf)
            debt.isPaid = findings.length === 0;
        violations.push(...(await redact(debt.book, findings)));
    }
    return violations;
}
/** What this turn has left undone or, for the whole session, all that is owed at any time. */
export async function owedFor(enforcer, span) {
    const { book, state, stateOf, wants } = enforcer;
    const finish = finishEvent(() => state.worklog.past(span, stateOf), span === 'session');
    const unmet = await redact(book, await judge(book, finish, wants));
    enforcer.reportUnjudged(unmet.filter(({ failure }) => failure !== undefined));
    const debts = await standingDebts(enforcer, ({ isFromThisTurn }) => isFromThisTurn || span === 'session');
    return [...debts, ...unmet.filter(({ failure }) => failure === undefined)];
}
