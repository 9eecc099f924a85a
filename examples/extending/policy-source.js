// A plugin that gives each session the rules of a policy server, which answers with [{ name, text }].

export const name = 'policy-source'
export const inject = ['agentRules']

export function apply(ctx, { url }) {
  ctx.agentRules.registerSource({
    name: 'policy',
    async load({ signal }) {
      const response = await fetch(url, { signal })
      if (!response.ok) throw new Error(`the policy server answered ${response.status}`)
      return response.json()
    },
  })
}
