// Writes down each request of the agent loop, whichever model answers it.
import { appendFileSync } from 'node:fs'

export function apply(ctx) {
  ctx.on('llm/stream', ({ purpose, messages }, next) => {
    if (!purpose) appendFileSync(process.env.DEMO_RECORDING, `${JSON.stringify(messages)}\n`)
    return next()
  })
}
