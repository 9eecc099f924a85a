import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Shared } from '../shared.ts'

/** A reason to deny a call, or nothing. */
type Denial = string | undefined

/** A gate may put off its last word until nobody else has denied the call, so that the user is not asked in vain. */
export type GateAnswer = Denial | (() => Promise<Denial>)

/** Asks `gate` once about every call, those inside Code Mode too, just before it runs. */
export function gateCalls(
  ctx: Context,
  shared: Shared,
  gate: (agent: Agent, call: ToolExecution) => Promise<GateAnswer>,
): void {
  const passed = new WeakSet<ToolExecution>()

  async function answerOn(call: ToolExecution): Promise<GateAnswer> {
    const { agent } = call
    if (!agent || passed.has(call)) return undefined
    return shared.contained('check a tool call', () => gate(agent, call))
  }

  async function settle(call: ToolExecution, answer: GateAnswer): Promise<Denial> {
    const denial = typeof answer === 'function' ? await shared.contained('check a tool call', answer) : answer
    if (denial === undefined) passed.add(call)
    return denial?.toWellFormed()
  }

  // Here the user has not yet been asked to approve the call.
  ctx.on(
    'tools/pre-execute',
    async (call, next) => {
      const answer = await answerOn(call)
      if (typeof answer === 'string') return { kind: 'deny', reason: answer.toWellFormed() }
      const others = await next()
      const reason = others.kind === 'deny' ? undefined : await settle(call, answer)
      return reason === undefined ? others : { kind: 'deny', reason }
    },
    { prepend: true },
  )

  // Another plugin can skip or overrule the listener above, but cannot reach the tool past this one.
  // `ctx.tools.guard` would do too, if it could wait for a verdict.
  ctx.on('tools/execute', async (call, next) => {
    const message = await settle(call, await answerOn(call))
    return message === undefined
      ? next()
      : { isError: true, error: { message }, content: [{ type: 'text', text: `Error: ${message}` }] }
  })
}
