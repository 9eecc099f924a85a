import * as v from 'valibot';
import { promptTexts, withPromptTexts } from '../../compat/sections.js';
import { SECTION } from '../delivery/prompt-section.js';
/** Holds what the hooks wrote. It also marks an assembly as done, because one can be made inside another. */
const OUTPUT = { name: `${SECTION}:hooks`, variable: 'agents_rules_hooks' };
const Sections = v.array(v.string());
/** Lets hooks change the system prompt, which they see as plain text, with its variables filled in. */
export async function transformSystem(assembly, runners, agent, signal) {
    if (OUTPUT.variable in assembly.variables)
        return assembly;
    let system = promptTexts(assembly);
    for (const runner of runners) {
        // Each works on a copy, so that one that fails half-way changes nothing.
        const input = { system: [...system] };
        const endedWell = await runner.call('system.transform', agent, async (hook, ctx) => {
            await hook.onSystemTransform?.(ctx, input);
            if (!v.is(Sections, input.system))
                throw new TypeError('system must stay a list of strings');
        }, signal);
        if (endedWell)
            system = [...input.system];
    }
    return withPromptTexts(assembly, system, OUTPUT);
}
