import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-system-prompt'
import { Turn } from '../../core/judge/turn.ts'
import { summarizeProblems } from '../../core/render/summary.ts'
import type { SessionRules } from '../../core/session-rules.ts'
import { startFolderOf } from '../compat/folders.ts'
import { warn } from '../log.ts'
import { recallPlanted } from '../session/exceptions.ts'
import { parentOf, readSnapshot, rulesFor } from '../session/read-rules.ts'
import type { Shared } from '../shared.ts'

/** Sources whose message sets the agent to work anew, even in mid-turn: the user, and a parent under each host's name. */
const TASK_GIVERS = ['user', 'coordinator', 'agent-message']

/** Freezes each agent's rules at its first step, and keeps track of its turns. */
export function loader(ctx: Context, shared: Shared): void {
  const { sessions } = shared

  async function read(agent: Agent, signal?: AbortSignal): Promise<SessionRules | undefined> {
    const parent = parentOf(ctx, shared, agent)
    const inherited = parent?.rules?.snapshot
    // With the same cwd, not even a marker that was removed since may cost the subagent its rules.
    const own =
      inherited?.place.cwd === startFolderOf(agent)
        ? inherited
        : await readSnapshot(ctx, shared, startFolderOf(agent), signal).catch(() => undefined)
    if (!own) return undefined
    if (parent && inherited?.place.root === own.place.root) {
      sessions.of(agent).workFor(parent)
      return rulesFor(ctx, shared, agent, inherited)
    }
    const rules = rulesFor(ctx, shared, agent, own)
    const { parentSession } = agent.session.header
    const origin = parentSession && ctx.get('agents')?.get(parentSession)
    recallPlanted(sessions.of(agent), origin && sessions.of(origin))
    if (rules.problems.length > 0) warn(summarizeProblems(rules.problems))
    return rules
  }

  // Assembly is the first event of a step, and prepending puts the rules before every other listener.
  ctx.on(
    'system-prompt/assemble',
    async (_assembly, { agent, signal }, next) => {
      if (agent)
        sessions.of(agent).rules ??= await shared.contained('load the rules', () => read(agent, signal))
      return next()
    },
    { prepend: true },
  )

  ctx.on(
    'agent/pre-step',
    ({ agent, messages, step, signal }, next) => {
      const state = sessions.of(agent)
      state.signal = signal
      if (step === 1 || messages.some(({ source }) => TASK_GIVERS.includes(source.kind)))
        state.turn = new Turn(agent.session.deriveMessages().map(({ id }) => id))
      return next()
    },
    { prepend: true },
  )
}
