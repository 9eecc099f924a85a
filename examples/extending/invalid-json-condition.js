// A plugin that lets a rule say `when: { invalidJson: true }`, which no pattern could.

export const name = 'invalid-json-condition'
export const inject = ['agentRules']

function isJson(text) {
  try {
    JSON.parse(text)
    return true
  } catch {
    return false
  }
}

export function apply(ctx) {
  ctx.agentRules.registerCondition('invalidJson', ({ text }, wanted) => isJson(text) !== wanted)
}
