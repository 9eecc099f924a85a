import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-commands'
import { reasonOf } from '../../../core/problem.ts'
import type { Shared } from '../../shared.ts'
import type { Invocation } from './invocation.ts'
import { OMFG_USAGE, RULES_USAGE } from './usage.ts'

// Each is loaded on first use, since most runs of dsh use neither.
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

const FITS_IN_A_ROW = 60

/** A page without our part clips a reply to its row, and can expand it only if it has a line break. */
const openable = (text: string): string =>
  text.length <= FITS_IN_A_ROW || text.includes('\n') ? text : `${text}\n`

/** `/rules` and `/omfg`. Only `/rules adopt` starts a turn. */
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
          return { kind: 'success', text: openable((await run(invocation)).join('\n').trim()).toWellFormed() }
        } catch (error) {
          return { kind: 'error', text: openable(reasonOf(error)).toWellFormed() }
        }
      },
    })
  }
}
