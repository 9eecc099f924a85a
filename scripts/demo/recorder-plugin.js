// Writes down each request of the agent loop and what streamed back, whichever model answers it.
import { appendFileSync } from 'node:fs'

async function* record(messages, stream) {
  const named = new Set()
  let reply = ''
  for await (const chunk of stream) {
    if (chunk.name && !named.has(chunk.index) && named.add(chunk.index)) reply += `\n${chunk.name} `
    reply += chunk.type === 'text-delta' ? chunk.text : (chunk.argumentsDelta ?? '')
    if (chunk.type === 'finish') {
      const wasCut = chunk.reason.failure?.code === 'RULE_INTERRUPT'
      appendFileSync(process.env.DEMO_RECORDING, `${JSON.stringify({ messages, reply, wasCut })}\n`)
    }
    yield chunk
  }
}

export function apply(ctx) {
  // Registered late and prepended, so that it sees the reply as the host does: after the cut.
  ctx.once('agent/created', () => {
    ctx.on('llm/stream', ({ purpose, messages }, next) => (purpose ? next() : record(messages, next())), {
      prepend: true,
    })
  })
}
