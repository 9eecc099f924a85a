import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { approvalReasons } from '../../core/render/violations.ts'
import type { Ruling } from '../../core/session/world.ts'
import { message } from '../../messages/index.ts'
import { askApproval } from '../calls/approval.ts'
import { resultOfDenial } from '../calls/denial.ts'
import { type GateAnswer, gateCalls } from '../calls/gate.ts'
import { cwdOf } from '../compat/folders.ts'
import { interruptReplies } from '../replies/interrupts.ts'
import { appendMessage } from '../session/messages.ts'
import { tell, utterancesOf } from '../session/tell.ts'
import type { Shared } from '../shared.ts'

const WAIT_AT_TURN_END_MS = 3000

/** Has the session rule on each reply as it streams, and on each call before it runs. */
export function stream(ctx: Context, shared: Shared): void {
  const { sessions, config, enforcing } = shared
  enforcing.feature = shared

  interruptReplies(ctx, shared, (agent) => {
    const state = sessions.of(agent)
    state.guard?.session.beginReply(utterancesOf(state))
    return state.guard?.session.watchReply(cwdOf(agent))
  })

  // A provider may give every call the same id, so each gets one of ours, by the host's token for it.
  const ids = new WeakMap<WeakKey, string>()
  const idOf = (token: WeakKey) => ids.get(token) ?? (ids.set(token, randomUUID()).get(token) as string)

  async function gate(agent: Agent, call: ToolExecution): Promise<GateAnswer> {
    const session = sessions.of(agent).guard?.session
    if (!session) return undefined
    function obey({ notices, cause }: Ruling): string | undefined {
      tell(shared, agent, notices)
      return cause && resultOfDenial(cause, config.maxBytes)
    }
    const ruling = await session.before({
      id: idOf(call.token),
      tool: call.name,
      args: call.arguments,
      cwd: cwdOf(agent),
      program: call.parent && idOf(call.parent),
      isInReply: true,
    })
    const reason = obey(ruling)
    if (ruling.verdict === 'deny') return reason
    enforcing.rulings.set(call, ruling)
    return async () => {
      if (ruling.verdict !== 'ask') return undefined
      const question = message('approvalQuestion', approvalReasons(ruling.decision.ask))
      const asking = () => askApproval(ctx, sessions.of(agent), call, question)
      const answer = (await shared.contained('ask for approval', asking)) ?? 'nobody-to-ask'
      return answer === 'approved' ? undefined : obey(session.refuse(ruling, answer))
    }
  }
  gateCalls(ctx, shared, gate)

  ctx.on('agent/turn-stopping', async ({ agent }) => {
    const late = sessions.of(agent).guard?.session.lateNotices()
    const telling = late?.then((notices) => tell(shared, agent, notices))
    await Promise.race([telling, sleep(WAIT_AT_TURN_END_MS, undefined, { ref: false })])
  })

  ctx.on('agent/pre-step', async ({ agent, messages }, next) => {
    const notice = sessions.of(agent).guard?.session.tooManyDenials()
    if (!notice) return next()
    await shared.contained('say why the turn ends', () => {
      // Rejecting a step drops the messages that it had claimed.
      for (const claimed of messages) appendMessage(agent, claimed)
      tell(shared, agent, [notice])
    })
    return { kind: 'reject' }
  })
}

/** Pauses a reply that is about to change a file whose path rules the model has not seen. */
export function paths(ctx: Context, shared: Shared): void {
  interruptReplies(ctx, shared, (agent) => shared.sessions.of(agent).guard?.session.watchPaths(cwdOf(agent)))
}
