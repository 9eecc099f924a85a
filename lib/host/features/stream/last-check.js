import { withPast } from '../../../core/events/event.js';
import { judgeAll } from '../../../core/judge/judge.js';
import { actionOf } from '../../../core/judge/policy.js';
import { redact } from '../../../core/judge/redact.js';
import { mayApply } from '../../../core/judge/scope.js';
import { reasonOf } from '../../../core/problem.js';
import { approvalReason } from '../../../core/render/violations.js';
import { eventAsWritten } from '../../../core/tools/call-events.js';
import { actsOf } from '../../../core/tools/index.js';
import { runsHere } from '../../../core/work/footprint.js';
import { askApproval } from '../../calls/approval.js';
import { eventsOf } from '../../calls/events.js';
import { withAnswers } from './questions.js';
/** After a fault of ours, each rule that blocks or asks, and could apply to the call, counts as not judged. */
function failuresAfter(error, { book, shared }, call) {
    const events = actsOf(call.name, call.arguments).map((act) => eventAsWritten(call.name, act, []));
    return book.rules.flatMap((rule) => {
        const [event, condition] = [events.find((one) => mayApply(rule, one)), rule.stream.conditions[0]];
        const blocks = ['block', 'ask'].includes(actionOf(rule, 'tool', shared.config.ttsr));
        return blocks && event && condition ? [{ rule, condition, event, failure: reasonOf(error) }] : [];
    });
}
async function violationsIn(enforcer, call) {
    const { ctx, shared, state, book, wants, workspace, stateOf } = enforcer;
    try {
        const own = await eventsOf(ctx, shared, state, call);
        const isHere = (command) => runsHere(command, call.arguments, workspace);
        // Only now is the past complete, since a reply's earlier calls have run.
        const events = withPast(own, async () => ({
            ...(await state.worklog.past('session', stateOf, own)),
            isHere,
        }));
        const findings = await withAnswers(enforcer, await judgeAll(book, events, () => wants), events, 'before-call');
        return await redact(book, findings, events);
    }
    catch (error) {
        enforcer.shared.fault(`check a ${call.name} call`, error);
        return redact(book, failuresAfter(error, enforcer, call));
    }
}
/** Judges a call just before it runs. */
export async function lastCheck(enforcer, call) {
    const violations = await violationsIn(enforcer, call);
    if (violations.length === 0)
        return undefined;
    const decision = enforcer.decide(violations, 'before-call');
    const { deny, ask, unjudged } = decision;
    enforcer.reportUnjudged(unjudged);
    if (deny.length > 0)
        return enforcer.deny(call, 'deny', deny);
    return async () => {
        if (ask.length > 0) {
            const asking = () => askApproval(enforcer.ctx, enforcer.state.agent, call, approvalReason(ask));
            const answer = (await enforcer.shared.contained('ask for approval', asking)) ?? 'nobody-to-ask';
            if (answer !== 'approved')
                return enforcer.deny(call, answer, ask);
            enforcer.announce(answer, ask);
        }
        enforcer.letPass(decision);
        return undefined;
    };
}
