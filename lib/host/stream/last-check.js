import { judgeAll } from '../../core/judge/judge.js';
import { isHardBlock } from '../../core/judge/policy.js';
import { redact } from '../../core/judge/redact.js';
import { listensTo } from '../../core/judge/scope.js';
import { reasonOf } from '../../core/problem.js';
import { renderViolations } from '../../core/render/violations.js';
import { actsOf, eventAsWritten, eventsOfCall } from '../../core/tools/index.js';
/** After a fault of ours, each hard block that could apply to the call counts as not judged. */
function failuresAfter(error, { book, shared }, call) {
    const events = actsOf(call.name, call.arguments).map((act) => eventAsWritten(call.name, act, []));
    return book.rules.flatMap((rule) => {
        const [event, condition] = [events.find((one) => listensTo(rule, one)), rule.stream.conditions[0]];
        const blocks = isHardBlock(rule, 'tool', shared.config.ttsr);
        return blocks && event && condition ? [{ rule, condition, event, failure: reasonOf(error) }] : [];
    });
}
async function violationsIn(enforcer, call) {
    const { book, workspace, wants } = enforcer;
    try {
        const events = await eventsOfCall(call.name, call.arguments, workspace);
        return await redact(book, await judgeAll(book, events, () => wants), events);
    }
    catch (error) {
        enforcer.shared.fault(`check a ${call.name} call`, error);
        return redact(book, failuresAfter(error, enforcer, call));
    }
}
/** Judges a call just before it runs, and gives the reason for denying it, if there is one. */
export async function lastCheck(enforcer, call) {
    const violations = await violationsIn(enforcer, call);
    if (violations.length === 0)
        return undefined;
    const decision = enforcer.decide(violations, 'before-call');
    const { deny } = decision;
    enforcer.mention(decision);
    if (deny.length === 0)
        return undefined;
    enforcer.state.turn.countDenial(call.parent ?? call.token, deny.map(({ rule }) => rule));
    // A program can swallow the reason, so it is sent as a message too.
    for (const violation of deny)
        enforcer.send('deny', violation);
    return renderViolations('deny', deny, enforcer.shared.config.maxBytes);
}
