/** One request outside the conversation, to the session's model unless the request names another. */
export async function askOnce(ctx, agent, request, onChunk) {
    const llm = ctx.get('llm');
    const config = agent.session.requestHeader()?.config ?? agent.options;
    const { provider = config.provider, model = config.model, signal } = request;
    if (!llm || !provider || !model)
        throw new Error('This session has no model to ask yet.');
    let answer = '';
    for await (const chunk of llm.stream({ ...config, ...request, provider, model })) {
        signal.throwIfAborted();
        onChunk?.(chunk);
        if (chunk.type === 'block-end' && chunk.block.type === 'text')
            answer += chunk.block.text;
        if (chunk.type === 'finish' && 'failure' in chunk.reason)
            throw new Error(`The model failed: ${chunk.reason.failure.message}`);
        if (chunk.type === 'finish' && chunk.reason.kind === 'max-tokens')
            throw new Error('The model ran out of tokens in mid-reply.');
    }
    return answer;
}
