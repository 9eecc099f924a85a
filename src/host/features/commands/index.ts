import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-commands'
import { storeReply } from '../../../node/replies.ts'
import { servesPage } from '../../compat/channel.ts'
import type { Shared } from '../../shared.ts'
import type { Invocation } from './invocation.ts'
import { cancellably } from './running.ts'
import { OMFG_USAGE, RULES_USAGE } from './usage.ts'

// Each command's module is loaded on first use, since most runs of dsh use neither command.
const COMMANDS = [
  {
    name: 'rules',
    description: "Show, test, use or reload this session's rules, or adopt AGENTS.md",
    hint: RULES_USAGE,
    run: async (invocation: Invocation) => (await import('./rules.ts')).rulesCommand(invocation),
  },
  {
    name: 'omfg',
    description: 'Turn a complaint into a rule that is enforced',
    hint: OMFG_USAGE,
    run: async (invocation: Invocation) => (await import('./omfg.ts')).omfgCommand(invocation),
  },
]

/** `/rules` and `/omfg`. Only `/rules adopt` starts a turn. */
export function commands(ctx: Context, shared: Shared): void {
  for (const { name, description, hint, run } of COMMANDS) {
    ctx.commands.register({
      name,
      description,
      input: { hint },
      async handler({ commandId, agent, rawInput, signal }) {
        const { parts, ...result } = await cancellably(commandId, async (cancelled) => {
          const { replyOf } = await import('./reply.ts')
          return replyOf(() =>
            run({
              ctx,
              shared,
              agent,
              state: shared.sessions.of(agent),
              signal: AbortSignal.any([signal, cancelled]),
              input: rawInput.trim(),
            }),
          )
        })
        if (servesPage(ctx)) await shared.contained('store a reply', () => storeReply(commandId, parts))
        return result
      },
    })
  }
}
