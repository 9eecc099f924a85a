import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-system-prompt'
import { startFolderOf } from '../compat/folders.ts'
import { keepGuard, startGuard, subagentGuard } from '../session/guard.ts'
import { parentOf, readSnapshot } from '../session/read-rules.ts'
import type { Guard } from '../session/sessions.ts'
import type { Shared } from '../shared.ts'

/** Sources whose message sets the agent to work anew, even in mid-turn: the user, and a parent under each host's name. */
const TASK_GIVERS = ['user', 'coordinator', 'agent-message']

/** Freezes each agent's rules at its first step, and keeps track of its turns. */
export function loader(ctx: Context, shared: Shared): void {
  const { sessions } = shared

  async function read(agent: Agent, signal?: AbortSignal): Promise<Guard | undefined> {
    const parent = parentOf(ctx, shared, agent)?.guard
    const inherited = parent?.frozen.snapshot
    // With the same cwd, not even a marker that was removed since may cost the subagent its rules.
    const own =
      inherited?.place.cwd === startFolderOf(agent)
        ? inherited
        : await readSnapshot(ctx, shared, startFolderOf(agent), signal).catch(() => undefined)
    if (!own) return undefined
    if (parent && inherited?.place.root === own.place.root) return subagentGuard(ctx, shared, agent, parent)
    return keepGuard(shared, agent, await startGuard(ctx, shared, agent, own))
  }

  // Assembly is the first event of a step, and prepending puts the rules before every other listener.
  ctx.on(
    'system-prompt/assemble',
    async (_assembly, { agent, signal }, next) => {
      if (agent)
        sessions.of(agent).guard ??= await shared.contained('load the rules', () => read(agent, signal))
      return next()
    },
    { prepend: true },
  )

  ctx.on(
    'agent/pre-step',
    ({ agent, messages, step, signal }, next) => {
      const state = sessions.of(agent)
      state.signal = signal
      if (step === 1 || messages.some(({ source }) => TASK_GIVERS.includes(source.kind))) {
        state.earlierMessages = new Set(agent.session.deriveMessages().map(({ id }) => id))
        state.guard?.session.beginTurn()
      }
      return next()
    },
    { prepend: true },
  )
}
