import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionRules } from '../../../core/session-rules.ts'
import { message, WordedError } from '../../../messages/index.ts'
import { startFolderOf } from '../../compat/folders.ts'
import { keepGuard, startGuard } from '../../session/guard.ts'
import { readSnapshot, rulesFor } from '../../session/read-rules.ts'
import type { AgentState, Guard } from '../../session/sessions.ts'
import type { Shared } from '../../shared.ts'

/** One use of a command. A handler returns the reply's parts, or throws a `WordedError` or a `Refusal`. */
export interface Invocation {
  ctx: Context
  shared: Shared
  agent: Agent
  state: AgentState
  signal: AbortSignal
  /** What follows the command's name, trimmed. */
  input: string
}

export const snapshotFor = ({ ctx, shared, agent, signal }: Invocation) =>
  readSnapshot(ctx, shared, startFolderOf(agent), signal)

/**
 * The agent's guard or, before its first message, the guard that it would get. With `freezes`, the agent keeps that
 * guard.
 */
export async function currentGuard(invocation: Invocation, { freezes = false } = {}): Promise<Guard> {
  const { ctx, shared, agent, state } = invocation
  if (state.guard) return state.guard
  const started = await startGuard(ctx, shared, agent, await snapshotFor(invocation))
  return freezes ? keepGuard(shared, agent, started) : started.guard
}

export async function currentRules(invocation: Invocation): Promise<SessionRules> {
  const { ctx, shared, agent, state } = invocation
  return state.rules ?? rulesFor(ctx, shared, agent, await snapshotFor(invocation))
}

export function requireEnforcedRules({ ttsr, frontmatter, maxBytes }: Shared['config']): void {
  if (!ttsr.enabled || frontmatter === 'ignore' || maxBytes <= 0)
    throw new WordedError(message('omfg.enforcedRulesOff'))
}

export function splitWord(input: string): [word: string, rest: string] {
  const word = /^\S*/.exec(input)?.[0] ?? ''
  return [word, input.slice(word.length).trim()]
}
