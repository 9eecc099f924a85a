import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-commands'
import { reasonOf } from '../../core/problem.ts'
import type { Shared } from '../shared.ts'
import type { Invocation } from './invocation.ts'
import { OMFG_USAGE, omfgCommand } from './omfg.ts'
import { RULES_USAGE, rulesCommand } from './rules.ts'

const COMMANDS = [
  {
    name: 'rules',
    description: "Show, test, use or reload this session's rules",
    hint: RULES_USAGE,
    run: rulesCommand,
  },
  {
    name: 'omfg',
    description: 'Turn a complaint into a rule that is enforced',
    hint: OMFG_USAGE,
    run: omfgCommand,
  },
]

/** `/rules` and `/omfg`. Neither starts a turn. */
export function commands(ctx: Context, shared: Shared): void {
  for (const { name, description, hint, run } of COMMANDS) {
    ctx.commands.register({
      name,
      description,
      input: { hint },
      async handler({ agent, rawInput, signal }) {
        const invocation: Invocation = {
          ctx,
          shared,
          agent,
          state: shared.sessions.of(agent),
          signal,
          input: rawInput.trim(),
        }
        try {
          return { kind: 'success', text: (await run(invocation)).join('\n').trim() }
        } catch (error) {
          return { kind: 'error', text: reasonOf(error) }
        }
      },
    })
  }
}
