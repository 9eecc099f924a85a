import { Turn } from '../../core/judge/turn.js';
import { summarizeProblems } from '../../core/render/summary.js';
import { startFolderOf } from '../compat/folders.js';
import { warn } from '../log.js';
import { recallPlanted } from '../session/exceptions.js';
import { readSnapshot, rulesFor } from '../session/read-rules.js';
/** Sources whose message sets the agent to work anew, even in mid-turn: the user, and a parent under each host's name. */
const TASK_GIVERS = ['user', 'coordinator', 'agent-message'];
/** Freezes each agent's rules at its first step, and keeps track of its turns. */
export function loader(ctx, shared) {
    const { sessions } = shared;
    function parentOf({ session: { header } }) {
        if (header.origin !== 'subagent' || !header.parentSession)
            return undefined;
        const parent = ctx.get('agents')?.get(header.parentSession);
        return parent && sessions.of(parent);
    }
    async function read(agent, signal) {
        const parent = parentOf(agent);
        const inherited = parent?.rules?.snapshot;
        // With the same cwd, not even a marker that was removed since may cost the subagent its rules.
        const own = inherited?.place.cwd === startFolderOf(agent)
            ? inherited
            : await readSnapshot(ctx, shared, startFolderOf(agent), signal).catch(() => undefined);
        if (!own)
            return undefined;
        if (parent && inherited?.place.root === own.place.root) {
            sessions.of(agent).workFor(parent);
            return rulesFor(ctx, shared, agent, inherited);
        }
        const rules = rulesFor(ctx, shared, agent, own);
        const { parentSession } = agent.session.header;
        const origin = parentSession && ctx.get('agents')?.get(parentSession);
        recallPlanted(sessions.of(agent), origin && sessions.of(origin));
        if (rules.problems.length > 0)
            warn(summarizeProblems(rules.problems));
        return rules;
    }
    // Assembly is the first event of a step, and prepending puts the rules before every other listener.
    ctx.on('system-prompt/assemble', async (_assembly, { agent, signal }, next) => {
        if (agent)
            sessions.of(agent).rules ??= await shared.contained('load the rules', () => read(agent, signal));
        return next();
    }, { prepend: true });
    ctx.on('agent/pre-step', ({ agent, messages, step, signal }, next) => {
        const state = sessions.of(agent);
        state.signal = signal;
        if (step === 1 || messages.some(({ source }) => TASK_GIVERS.includes(source.kind)))
            state.turn = new Turn(agent.session.deriveMessages().map(({ id }) => id));
        return next();
    }, { prepend: true });
}
