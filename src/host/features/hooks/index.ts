import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionEventType } from '@deepseek-ai/dsh-session/types'
import type { PluginHookEvent } from '../../../core/config.ts'
import { reasonOf } from '../../../core/problem.ts'
import { message } from '../../../messages/index.ts'
import { gateCalls } from '../../calls/gate.ts'
import { textOfMessage } from '../../session/messages.ts'
import type { Shared } from '../../shared.ts'
import { HookRunner } from './runner.ts'
import { transformSystem } from './system-transform.ts'

const passes = (filter: string[] | undefined, value: string): boolean =>
  !filter?.length || filter.includes(value)

/** Runs the hooks that the profile's config names. Nothing else can name one. */
export async function hooks(ctx: Context, shared: Shared): Promise<void> {
  const runners = shared.config.hooks.custom
    .toSorted((a, b) => Number(a.phase === 'after') - Number(b.phase === 'after') || a.priority - b.priority)
    .map((config) => new HookRunner(config, shared))
  if (runners.length === 0) return
  const listening = (event: PluginHookEvent) => runners.filter(({ config }) => config.events.includes(event))
  const forTool = (event: PluginHookEvent, tool: string) =>
    listening(event).filter(({ config }) => passes(config.filter?.tools, tool))

  /** Events hold up nothing, but a headless run must not exit in the middle of one. */
  const underWay = new Set<Promise<unknown>>()
  function announce(agent: Agent, type: string, properties: Record<string, unknown> = {}): void {
    const handling = shared.contained(message('handleEvent', type), async () => {
      const input = () => ({ type, properties: { sessionID: agent.id, ...properties } })
      for (const runner of listening('event'))
        if (passes(runner.config.filter?.eventTypes, type)) await runner.call('event', agent, input)
    })
    underWay.add(handling)
    void handling.then(() => underWay.delete(handling))
  }

  ctx.effect(() => async () => {
    await Promise.all(underWay)
    await Promise.all(runners.map((runner) => runner.dispose()))
  })
  await Promise.all(runners.map((runner) => runner.load()))

  ctx.on('agent/pre-step', async ({ agent, messages, signal }, next) => {
    // A subagent's task has the source `user` too, but the model wrote it.
    const typed =
      agent.session.header.origin === 'subagent'
        ? []
        : messages.filter(({ source }) => source.kind === 'user')
    for (const text of typed.map(textOfMessage)) {
      for (const runner of listening('chat.message'))
        await runner.call('chat.message', agent, () => ({ text }), { signal })
    }
    return next()
  })

  gateCalls(ctx, shared, async (agent, { name: tool, arguments: args, signal }) => {
    for (const runner of forTool('tool.execute.before', tool)) {
      let denial: string | undefined
      const deny = (reason: string) =>
        void (denial = `The hook ${runner.config.name} denied this call: ${reason}`)
      const input = () => ({ tool, args: structuredClone(args) })
      await runner.call('tool.execute.before', agent, input, { signal, deny })
      if (denial !== undefined) return denial
    }
    return undefined
  })

  ctx.on('tools/post-execute', async ({ agent, name: tool, arguments: args, signal }, result, next) => {
    for (const runner of forTool('tool.execute.after', tool)) {
      const input = () => ({ tool, args: structuredClone(args), output: textOfMessage(result) })
      if (agent) await runner.call('tool.execute.after', agent, input, { signal })
    }
    return next()
  })

  // Outermost, so that every variable has its value.
  ctx.on(
    'system-prompt/assemble',
    async (_assembly, { agent, signal }, next) => {
      const assembly = await next()
      const transformers = listening('system.transform')
      if (!agent || transformers.length === 0) return assembly
      return (
        (await shared.contained('transform the system prompt', () =>
          transformSystem(assembly, transformers, agent, signal),
        )) ?? assembly
      )
    },
    { prepend: true },
  )

  ctx.on('agent/status', ({ agent, status }) => void (status === 'idle' && announce(agent, 'session.idle')))
  ctx.on('agent/error', ({ agent, error }) => announce(agent, 'session.error', { error: reasonOf(error) }))
  ctx.on('agent-rules/triggered', ({ agent, ...properties }) => announce(agent, 'rule.triggered', properties))
  // The type of this event is declared in a package that we otherwise have no use for.
  shared.onLogged('compaction/end' as SessionEventType, (agent, { data }) => {
    if (!('error' in data)) announce(agent, 'session.compacted')
  })
}
