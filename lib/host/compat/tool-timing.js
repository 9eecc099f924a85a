/** Later hosts fix a step's tools before they assemble its prompt, and then show listeners no tools. */
export const collectsTools = (assembly) => 'tools' in assembly;
/** Finds that out before any step, from an assembly that is for no agent. */
export async function fixesToolsEarly(ctx) {
    const probe = {};
    let isEarly = false;
    const stop = ctx.on('system-prompt/assemble', (assembly, context, next) => {
        if (context === probe)
            isEarly = !collectsTools(assembly);
        return next();
    });
    try {
        await ctx.get('systemPrompt')?.assemble(probe);
        return isEarly;
    }
    catch {
        // Some plugin cannot do without an agent. Being early works on every host.
        return true;
    }
    finally {
        stop();
    }
}
