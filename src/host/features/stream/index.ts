import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { MAX_DENIALS } from '../../../core/judge/turn.ts'
import { eventsOf } from '../../calls/events.ts'
import { gateCalls } from '../../calls/gate.ts'
import { interruptReplies } from '../../replies/interrupts.ts'
import { warn } from '../../log.ts'
import { appendMessage } from '../../session/messages.ts'
import type { Shared } from '../../shared.ts'
import { Enforcer } from './enforcer.ts'
import { lastCheck } from './last-check.ts'
import { awaitVerdicts } from './questions.ts'
import { ReplyWatch } from './reply.ts'

/** Enforces stream rules. */
export function stream(ctx: Context, shared: Shared): void {
  const { sessions } = shared

  function enforcerOf(agent: Agent): Enforcer | undefined {
    const { rules } = sessions.of(agent)
    return rules?.book.rules.length ? new Enforcer(ctx, shared, agent, rules) : undefined
  }

  interruptReplies(ctx, shared, (agent) => {
    const enforcer = enforcerOf(agent)
    return enforcer && new ReplyWatch(enforcer)
  })

  gateCalls(ctx, shared, async (agent, call) => {
    // The last check meets any fault here again, and knows what to do about it.
    await eventsOf(ctx, shared, sessions.of(agent), call).catch(() => undefined)
    const enforcer = enforcerOf(agent)
    return enforcer && lastCheck(enforcer, call)
  })

  ctx.on('agent/turn-stopping', ({ agent }) => awaitVerdicts(sessions.of(agent)))

  ctx.on('agent/pre-step', async ({ agent, messages }, next) => {
    const state = sessions.of(agent)
    if (!state.turn.mustEnd) return next()
    await shared.contained('say why the turn ends', () => {
      const names = [...state.turn.deniedBy].map(({ name }) => name).join(', ')
      const summary = `Turn ended: ${MAX_DENIALS} calls were denied by ${names}`
      warn(summary)
      // Rejecting a step drops the messages that it had claimed.
      for (const message of messages) appendMessage(agent, message)
      enforcerOf(agent)?.tell(
        `The harness ended the turn, because ${MAX_DENIALS} of your calls broke these rules: ${names}.`,
        summary,
      )
    })
    return { kind: 'reject' }
  })
}
