import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionRules } from '../../../core/session-rules.ts'
import { startFolderOf } from '../../compat/folders.ts'
import { newGuard } from '../../session/guard.ts'
import { readSnapshot } from '../../session/read-rules.ts'
import type { AgentState, Guard } from '../../session/sessions.ts'
import type { Shared } from '../../shared.ts'

/** One use of a command. A handler returns the reply's lines, or throws an error whose message is the reply. */
export interface Invocation {
  ctx: Context
  shared: Shared
  agent: Agent
  state: AgentState
  signal: AbortSignal
  /** What follows the command's name, trimmed. */
  input: string
}

/** The agent's guard or, before its first message, the one that it would get. Nothing is frozen by asking. */
export async function currentGuard({ ctx, shared, agent, state, signal }: Invocation): Promise<Guard> {
  return (
    state.guard ?? newGuard(ctx, shared, agent, await readSnapshot(ctx, shared, startFolderOf(agent), signal))
  )
}

export async function currentRules(invocation: Invocation): Promise<SessionRules> {
  const { frozen, names } = await currentGuard(invocation)
  return frozen.forAgent(names)
}

export function splitWord(input: string): [word: string, rest: string] {
  const word = /^\S*/.exec(input)?.[0] ?? ''
  return [word, input.slice(word.length).trim()]
}
