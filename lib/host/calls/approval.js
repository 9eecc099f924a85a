/**
 * Asks the user about a call. Returning `ask` from `tools/pre-execute` would do that too, but then the model
 * would not hear why it was refused, and we would not hear the answer.
 */
export async function askApproval(ctx, agent, call, reason) {
    const approval = ctx.get('approval');
    // Under this policy the host answers "rejected" without having asked anyone.
    if (!approval || (approval.overrideOf?.(agent.session) ?? approval.config?.policy) === 'never')
        return 'nobody-to-ask';
    const { name: toolName, callId, signal } = call;
    const outcome = await approval.request({ agent, toolName, callId, signal, reason });
    return outcome === 'allowed-once' ? 'approved' : outcome === 'unavailable' ? 'nobody-to-ask' : 'rejected';
}
