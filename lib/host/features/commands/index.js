import { reasonOf } from '../../../core/problem.js';
import { OMFG_USAGE, RULES_USAGE } from './usage.js';
// Each is loaded on first use, since most runs of dsh use neither.
const COMMANDS = [
    {
        name: 'rules',
        description: "Show, test, use or reload this session's rules",
        hint: RULES_USAGE,
        run: async (invocation) => (await import('./rules.js')).rulesCommand(invocation),
    },
    {
        name: 'omfg',
        description: 'Turn a complaint into a rule that is enforced',
        hint: OMFG_USAGE,
        run: async (invocation) => (await import('./omfg.js')).omfgCommand(invocation),
    },
];
const FITS_IN_A_ROW = 60;
/** A page without our part clips a reply to its row, and can open only one of several lines. */
const openable = (text) => text.length <= FITS_IN_A_ROW || text.includes('\n') ? text : `${text}\n`;
/** `/rules` and `/omfg`. Neither starts a turn. */
export function commands(ctx, shared) {
    for (const { name, description, hint, run } of COMMANDS) {
        ctx.commands.register({
            name,
            description,
            input: { hint },
            async handler({ agent, rawInput, signal }) {
                const invocation = {
                    ctx,
                    shared,
                    agent,
                    state: shared.sessions.of(agent),
                    signal,
                    input: rawInput.trim(),
                };
                try {
                    return { kind: 'success', text: openable((await run(invocation)).join('\n').trim()).toWellFormed() };
                }
                catch (error) {
                    return { kind: 'error', text: openable(reasonOf(error)).toWellFormed() };
                }
            },
        });
    }
}
