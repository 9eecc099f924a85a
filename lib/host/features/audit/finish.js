import { decideEnding } from '../../../core/judge/decide.js';
import { byRule } from '../../../core/judge/finding.js';
import { renderViolations, summarizeViolations } from '../../../core/render/violations.js';
import { notice } from '../../session/messages.js';
/**
 * The model wants to finish, and `owed` is what its turn has left undone.
 * @returns the reason, if the turn is to end as failed.
 */
export function finish(enforcer, owed) {
    const { agent, turn, worklog, outbox } = enforcer.state;
    const { ttsr, maxBytes } = enforcer.shared.config;
    const endings = { 'send-back': [], 'left-undone': [], fail: [] };
    for (const [rule, own] of byRule(owed)) {
        const changedAt = own.reduce((latest, { file, owing }) => Math.max(latest, owing?.time ?? worklog.lastChangeTo(file)), 0);
        const { times, changedAt: then } = turn.sentBack.get(rule.path) ?? { times: 0, changedAt };
        const ending = decideEnding(rule, { times, hasChangedSince: changedAt > then }, ttsr);
        if (ending === 'send-back')
            turn.sentBack.set(rule.path, { times: times + 1, changedAt });
        endings[ending].push(...own);
    }
    const { 'send-back': sentBack } = endings;
    if (sentBack.length > 0) {
        const summary = enforcer.announce('send-back', sentBack);
        agent.steer(notice(agent, renderViolations('send-back', sentBack, maxBytes), summary));
        return undefined;
    }
    for (const ending of ['left-undone', 'fail']) {
        for (const own of byRule(endings[ending]).values()) {
            const summary = enforcer.announce('left-undone', own, summarizeViolations(ending, own));
            outbox.post({ text: renderViolations('left-undone', own, maxBytes), summary });
        }
    }
    return endings.fail.length > 0 ? summarizeViolations('fail', endings.fail) : undefined;
}
