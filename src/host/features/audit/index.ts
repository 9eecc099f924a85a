/** Judges what calls have done to the files, and holds back a commit or the turn's end while something is owed. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools'
import { actionOf } from '../../../core/judge/policy.ts'
import type { Debt } from '../../../core/work/debts.ts'
import { publishes, stages } from '../../../core/work/footprint.ts'
import type { Watch } from '../../../core/work/watch.ts'
import { eventsOf } from '../../calls/events.ts'
import { gateCalls } from '../../calls/gate.ts'
import type { Shared } from '../../shared.ts'
import { Auditor } from './auditor.ts'
import { finish } from './finish.ts'
import { owedFor, standingDebts } from './owed.ts'

export function audit(ctx: Context, shared: Shared): void {
  const { sessions, config } = shared
  const auditors = new Map<Agent, Auditor>()
  const watchesByRoot = new Map<string, Set<Watch>>()

  function auditorOf(agent: Agent): Auditor | undefined {
    const [state, fs] = [sessions.of(agent), ctx.get('fs')]
    const { rules } = state
    if (!rules || !fs || auditors.has(agent)) return auditors.get(agent)
    const open = watchesByRoot.get(rules.snapshot.realRoot) ?? new Set()
    watchesByRoot.set(rules.snapshot.realRoot, open)
    return auditors.set(agent, new Auditor({ ctx, shared, state, rules, fs, open })).get(agent)
  }

  function closeTurn(agent: Agent): void {
    auditors.get(agent)?.close()
    const state = auditors.delete(agent) ? sessions.of(agent) : undefined
    if (state && state.top === state) state.worklog.closeTurn()
  }

  gateCalls(ctx, shared, async (agent, call) => {
    const auditor = auditorOf(agent)
    if (!auditor) return undefined
    const events = await eventsOf(ctx, shared, sessions.of(agent), call)
    const { enforcer } = auditor
    if (!publishes(events, call.arguments, enforcer.workspace)) return undefined
    await auditor.catchUp({ goesOn: true })
    const blocks = ({ rule }: Debt) => actionOf(rule, 'tool', config.ttsr) === 'block'
    const owed = await standingDebts(enforcer, blocks)
    if (owed.length > 0) return enforcer.deny(call, 'hold', owed)
    // The file may have been mended after the match was staged.
    const staged = stages(events) ? [] : await standingDebts(enforcer, blocks, auditor.stagedStateOf)
    return staged.length > 0 ? enforcer.deny(call, 'hold-staged', staged) : undefined
  })

  ctx.on('tools/execute', async (call, next) => {
    const { agent } = call
    const after =
      agent &&
      (await shared.contained('look at the files before a call', () => auditorOf(agent)?.before(call)))
    let result: ToolExecutionResult | undefined
    try {
      return (result = await next())
    } finally {
      await shared.contained('compare the files after a call', () => after?.(result))
    }
  })

  ctx.on('agent/turn-stopping', async ({ agent }) => {
    const failure = await shared.contained('see what the turn has left undone', async () => {
      const [state, auditor] = [sessions.of(agent), auditorOf(agent)]
      await auditor?.catchUp({ goesOn: true })
      return auditor && state.top === state
        ? finish(auditor.enforcer, await owedFor(auditor.enforcer, 'turn'))
        : undefined
    })
    // This is how the host is told that a turn has failed.
    if (failure !== undefined) throw new Error(failure)
  })

  ctx.on('session/event', (session, { type }) => {
    const agent = type === 'turn/end' ? ctx.get('agents')?.get(session.id) : undefined
    if (agent) closeTurn(agent)
  })
  // The first host writes no end for a turn that is cancelled while it waits for the model's first byte.
  ctx.on('agent/status', ({ agent, status }) => void (status === 'idle' && closeTurn(agent)))
  ctx.on('agent/disposed', ({ agent }) => closeTurn(agent))
}
