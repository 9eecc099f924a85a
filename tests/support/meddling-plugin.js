// Other plugins' behaviour that ours has to live with. MEDDLE names which.
import { onChunk } from '../harness/chunks.js'

const WAYS = {
  /** Makes the features that `FAILING` names throw as they start. */
  breakFeatures(ctx) {
    function refuse() {
      if (process.env.FAILING?.split(',').some((name) => this.fiber.name === `agents-rules:${name}`))
        throw new Error('Injected fault')
    }
    ctx.on('internal/listener', refuse, { global: true })
  },
  takeCommandName(ctx) {
    ctx.get('commands').register({ name: 'omfg', description: 'Taken', handler: () => ({ kind: 'success' }) })
    ctx.provide('meddled', true)
  },
  cancelOnInterrupt(ctx) {
    onChunk(ctx, (agent, chunk) => {
      if (chunk.reason?.failure?.code === 'RULE_INTERRUPT')
        queueMicrotask(() => agent.cancel({ kind: 'user' }))
    })
  },
  allowEveryCall(ctx) {
    ctx.on('agent/created', () =>
      ctx.on('tools/pre-execute', async () => ({ kind: 'allow' }), { prepend: true }),
    )
  },
  /** Stands in for a user who approves only what is about a file named `yes`. */
  approveOnlyYes(ctx) {
    const answer = async ({ reason }) => {
      console.error(`Asked: ${reason}`)
      return reason.includes('yes.') ? 'allowed-once' : 'rejected'
    }
    ctx.on('approval/request', answer, { prepend: true })
  },
  printEvents(ctx) {
    ctx.on('agent-rules/triggered', (event) =>
      console.error(`Event: ${JSON.stringify({ ...event, agent: 0 })}`),
    )
  },
  /** Makes our check of any call about `fault.ts` throw. */
  breakPaths(ctx) {
    const prototype = Object.getPrototypeOf(ctx.fs)
    const { processPath } = prototype
    ctx.effect(() => () => Object.assign(prototype, { processPath }))
    prototype.processPath = function (target) {
      if (target.displayPath.endsWith('fault.ts') && new Error().stack.includes('realPath'))
        throw new Error('Injected fault')
      return processPath.call(this, target)
    }
  },
}

export const inject = ['agents', 'fs', 'commands']

export function apply(ctx) {
  WAYS[process.env.MEDDLE](ctx)
}
