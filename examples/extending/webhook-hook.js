// A hook that posts to `config.url` each time a rule fires.

/** @type {import('dsh-agents-rules').Hook} */
export default {
  async onEvent(ctx, { type, properties }) {
    if (type !== 'rule.triggered') return
    const response = await fetch(ctx.config.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(properties),
      signal: AbortSignal.timeout(4000),
    })
    if (!response.ok) throw new Error(`the webhook answered ${response.status}`)
  },
}
