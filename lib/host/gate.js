/** Asks `gate` once about every call, those inside Code Mode too, just before it runs. */
export function gateCalls(ctx, shared, gate) {
    const asked = new WeakSet();
    async function denial(call) {
        const { agent } = call;
        if (!agent || asked.has(call))
            return undefined;
        const reason = await shared.contained('check a tool call', () => gate(agent, call));
        if (reason === undefined)
            asked.add(call);
        return reason?.toWellFormed();
    }
    // Here the user has not yet been asked to approve the call.
    ctx.on('tools/pre-execute', async (call, next) => {
        const reason = await denial(call);
        return reason === undefined ? next() : { kind: 'deny', reason };
    }, { prepend: true });
    // Another plugin can skip or overrule the listener above, but cannot reach the tool past this one.
    // `ctx.tools.guard` would do too, if it could wait for a verdict.
    ctx.on('tools/execute', async (call, next) => {
        const message = await denial(call);
        return message === undefined
            ? next()
            : { isError: true, error: { message }, content: [{ type: 'text', text: `Error: ${message}` }] };
    });
}
