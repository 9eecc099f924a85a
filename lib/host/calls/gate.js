/** Asks `gate` once about every call, those inside Code Mode too, just before it runs. */
export function gateCalls(ctx, shared, gate) {
    const passed = new WeakSet();
    async function rulingOn(call) {
        const { agent } = call;
        if (!agent || passed.has(call))
            return undefined;
        return shared.contained('check a tool call', () => gate(agent, call));
    }
    async function settle(call, ruling) {
        const denial = typeof ruling === 'function' ? await shared.contained('check a tool call', ruling) : ruling;
        if (denial === undefined)
            passed.add(call);
        return denial?.toWellFormed();
    }
    // Here the user has not yet been asked to approve the call.
    ctx.on('tools/pre-execute', async (call, next) => {
        const ruling = await rulingOn(call);
        if (typeof ruling === 'string')
            return { kind: 'deny', reason: ruling.toWellFormed() };
        const others = await next();
        const reason = others.kind === 'deny' ? undefined : await settle(call, ruling);
        return reason === undefined ? others : { kind: 'deny', reason };
    }, { prepend: true });
    // Another plugin can skip or overrule the listener above, but cannot reach the tool past this one.
    // `ctx.tools.guard` would do too, if it could wait for a verdict.
    ctx.on('tools/execute', async (call, next) => {
        const message = await settle(call, await rulingOn(call));
        return message === undefined
            ? next()
            : { isError: true, error: { message }, content: [{ type: 'text', text: `Error: ${message}` }] };
    });
}
