export const SECTION = 'agents-rules';
const VARIABLE = 'agents_rules';
const AFTER_PERSONA = 1;
/**
 * Puts the rules block into the system prompt.
 * @returns a test of whether an agent's prompt really has it: a preset may discard sections.
 */
export function offerPromptSection(ctx, { sessions }) {
    const contexts = new WeakMap();
    const kept = new WeakMap();
    // A section is a template, but a variable's value is not, so `{{ }}` in a rule survives.
    ctx.inject(['systemPrompt'], ({ systemPrompt }) => {
        systemPrompt.variable(VARIABLE, () => '');
        systemPrompt.section({ name: SECTION, order: AFTER_PERSONA, text: `{{${VARIABLE}}}` });
    });
    ctx.on('system-prompt/assemble', async (_assembly, context, next) => {
        const assembly = await next();
        if (!context.agent)
            return assembly;
        contexts.set(context.agent, context);
        const block = sessions.of(context.agent).rules?.block.text ?? '';
        return { ...assembly, variables: { ...assembly.variables, [VARIABLE]: block } };
    });
    return async (agent) => {
        if (!kept.has(agent)) {
            // Sections are discarded after the waterfall, so only a whole assembly shows it.
            const assembly = await ctx.get('systemPrompt')?.assemble(contexts.get(agent));
            kept.set(agent, assembly?.sections.some(({ name }) => name === SECTION) ?? false);
        }
        return kept.get(agent) ?? false;
    };
}
