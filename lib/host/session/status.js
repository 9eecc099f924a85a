import { Ledger } from '../../core/judge/ledger.js';
import { changesBetween } from '../../core/report/changes.js';
import { statusOf } from '../../core/report/status.js';
import { sessionRules } from '../../core/session-rules.js';
import { startFolderOf } from '../compat/folders.js';
import { owedFor } from '../features/audit/owed.js';
import { Enforcer } from '../features/stream/enforcer.js';
import { shownLedger } from './conversation.js';
import { readSnapshot, rulesFor } from './read-rules.js';
import { readStored, stepsOf } from './stored.js';
/** A resumed session or a branch has begun, though it reads its rules again at its next step. */
export const standingOf = (state, rules) => ({
    rules,
    hasBegun: state.rules !== undefined || state.agent.session.requestHeader() !== undefined,
    ledger: shownLedger(state, false),
    fired: state.fired,
    lateProblems: state.lateProblems,
    questions: state.judging.cost,
});
export async function liveStatus(ctx, shared, agent, signal) {
    const state = shared.sessions.of(agent);
    const onDisk = await readSnapshot(ctx, shared, startFolderOf(agent), signal);
    const { rules } = state;
    if (!rules)
        return statusOf(standingOf(state, rulesFor(ctx, shared, agent, onDisk)));
    return statusOf({
        ...standingOf(state, rules),
        changes: changesBetween(rules.snapshot, onDisk),
        owed: await owedFor(new Enforcer(ctx, shared, agent, rules), 'session'),
    });
}
/** For a session that is only being looked at, as after a restart. */
export async function storedStatus(ctx, shared, id, signal) {
    const { session, events } = await readStored(ctx, id);
    const steps = stepsOf(events);
    const snapshot = await readSnapshot(ctx, shared, session.cwd ?? process.cwd(), signal);
    const names = ['main', ...(session.agentPreset ? [session.agentPreset] : [])];
    return statusOf({
        rules: sessionRules(snapshot, shared.config, shared.platform, names),
        hasBegun: steps.length > 0,
        ledger: new Ledger(steps.flatMap((step) => step.type === 'notice' ? { by: 'us', text: step.text, inThisTurn: false } : [])),
    });
}
