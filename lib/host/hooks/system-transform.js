import * as v from 'valibot';
import { SECTION } from '../prompt-section.js';
/** Set on an assembly that has been through the hooks, because one assembly can be made inside another. */
const DONE = 'agents_rules_transformed';
const Sections = v.array(v.string());
/** Lets hooks change the system prompt, which they see as plain text, with its variables filled in. */
export async function transformSystem(assembly, runners, agent, signal) {
    if (DONE in assembly.variables)
        return assembly;
    const fill = (template) => template.replace(/\{\{(\w+)\}\}/g, (whole, name) => assembly.variables[name] ?? whole);
    const original = new Map(assembly.sections.map((section) => [fill(section.text), section]));
    let system = [...original.keys()].filter(Boolean);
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
    const variables = { ...assembly.variables, [DONE]: '' };
    const sections = system.map((text, index) => {
        // As a variable's value, a hook's `{{ }}` stays text.
        variables[`agents_rules_hook_${index}`] = text;
        return original.get(text) ?? { name: `${SECTION}:hook-${index}`, text: `{{agents_rules_hook_${index}}}` };
    });
    return { ...assembly, sections, variables };
}
