/** In a plugin: calls `listener(agent, chunk)` once the agent loop has taken a chunk. Each host has its own event. */
export function onChunk(ctx, listener) {
  ctx.on('session/event', (session, { type, data }) => {
    if (type === 'assistant/chunk') listener(ctx.agents.get(session.id), data.chunk)
  })
  ctx.on('agent/assistant-stream', ({ agent, frame }) => {
    if (frame.chunk) listener(agent, frame.chunk)
  })
}
