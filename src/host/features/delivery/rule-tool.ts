import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import * as v from 'valibot'
import { fitText } from '../../../core/render/escape.ts'
import type { SessionRules } from '../../../core/session-rules.ts'
import { collectsTools, fixesToolsEarly } from '../../compat/tool-timing.ts'
import { likelyRules } from '../../session/read-rules.ts'
import type { Shared } from '../../shared.ts'

const TASK = 'offer the rule tool'

const Arguments = v.strictObject({ name: v.string() })

function answer({ rules }: SessionRules, args: unknown, maxBytes: number): string {
  if (!v.is(Arguments, args)) throw new Error('The rule tool takes { "name": string } and nothing else.')
  const readable = rules.filter(({ kind }) => kind !== 'disabled' && kind !== 'manual')
  // A global and a project rule may share a name, and then both apply.
  const bodies = readable.filter(({ name }) => name === args.name.trim()).map(({ body }) => body)
  if (bodies.length > 0) return fitText(bodies.join('\n\n'), maxBytes)
  const names = new Set(
    readable.filter(({ kind }) => kind === 'path' || kind === 'on-demand').map(({ name }) => name),
  )
  throw new Error(fitText(`No rule has that name. These exist: ${[...names].join(', ')}.`, maxBytes))
}

/** Offers the `rule` tool to the agents whose block lists rules, and to no other. */
export function offerRuleTool(ctx: Context, shared: Shared): void {
  const { config, sessions } = shared
  const withdrawals = new Map<Agent, () => void>()

  const tool: ToolDefinition = {
    name: 'rule',
    description: "Read one of the user's rules, as listed in <available_rules>.",
    parameters: {
      type: 'object',
      properties: { name: { type: 'string', description: "The rule's name, as listed." } },
      required: ['name'],
      additionalProperties: false,
    },
    output: { schema: { type: 'string' }, render: (_args, body) => [{ type: 'text', text: String(body) }] },
    isConcurrencySafe: () => true,
    async execute(args, { agent }) {
      const rules = agent && sessions.of(agent).rules
      if (!rules) throw new Error('This session has no rules.')
      return answer(rules, args, config.maxBytes)
    },
  }

  function withdraw(agent: Agent): void {
    withdrawals.get(agent)?.()
    withdrawals.delete(agent)
  }

  /** Whether that changed the agent's tools. */
  function update(agent: Agent, rules = sessions.of(agent).rules): boolean {
    const tools = agent.ctx.get('tools')
    if (!tools || !rules || rules.block.hasListing === withdrawals.has(agent)) return false
    if (rules.block.hasListing) withdrawals.set(agent, tools.register(tool))
    else withdraw(agent)
    return true
  }

  ctx.on('system-prompt/assemble', async (assembly, context, next) => {
    const { agent } = context
    const changed = agent && (await shared.contained(TASK, () => update(agent)))
    // This assembly has already collected its tools.
    return (changed && collectsTools(assembly) && ctx.get('systemPrompt')?.assemble(context)) || next()
  })

  // On a host that picks the tools before that listener runs, the rules are read early to decide. That freezes nothing.
  let isEarly: Promise<boolean> | undefined
  ctx.on('agent/created', ({ agent }) =>
    shared.contained(TASK, async () => {
      if (!(await (isEarly ??= fixesToolsEarly(ctx)))) return
      const likely = await likelyRules(ctx, shared, agent)
      if (ctx.get('agents')?.get(agent.id) === agent) update(agent, sessions.of(agent).rules ?? likely)
    }),
  )

  // A command may have changed the rules since the last turn.
  ctx.on('agent/status', ({ agent, status }) => {
    if (status === 'running') void shared.contained(TASK, () => update(agent))
  })

  // The tool lives in each agent's scope, which outlasts ours.
  ctx.on('agent/disposed', ({ agent }) => withdraw(agent))
  ctx.effect(() => () => withdrawals.forEach((_, agent) => withdraw(agent)))
}
