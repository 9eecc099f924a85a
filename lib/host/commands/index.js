import { reasonOf } from '../../core/problem.js';
import { OMFG_USAGE, omfgCommand } from './omfg.js';
import { RULES_USAGE, rulesCommand } from './rules.js';
const COMMANDS = [
    {
        name: 'rules',
        description: "Show, test, use or reload this session's rules",
        hint: RULES_USAGE,
        run: rulesCommand,
    },
    {
        name: 'omfg',
        description: 'Turn a complaint into a rule that is enforced',
        hint: OMFG_USAGE,
        run: omfgCommand,
    },
];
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
                    return { kind: 'success', text: (await run(invocation)).join('\n').trim() };
                }
                catch (error) {
                    return { kind: 'error', text: reasonOf(error) };
                }
            },
        });
    }
}
