import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionRules } from '../../../core/session-rules.ts'
import { startFolderOf } from '../../compat/folders.ts'
import { readSnapshot, rulesFor } from '../../session/read-rules.ts'
import type { SessionState } from '../../session/sessions.ts'
import type { Shared } from '../../shared.ts'

/** One use of a command. A handler returns the reply's lines, or throws an error whose message is the reply. */
export interface Invocation {
  ctx: Context
  shared: Shared
  agent: Agent
  state: SessionState
  signal: AbortSignal
  /** What follows the command's name, trimmed. */
  input: string
}

/** The session's rules or, before its first message, those that it would get. Nothing is frozen by asking. */
export async function currentRules({ ctx, shared, agent, state, signal }: Invocation): Promise<SessionRules> {
  return (
    state.rules ?? rulesFor(ctx, shared, agent, await readSnapshot(ctx, shared, startFolderOf(agent), signal))
  )
}

export function splitWord(input: string): [word: string, rest: string] {
  const word = /^\S*/.exec(input)?.[0] ?? ''
  return [word, input.slice(word.length).trim()]
}
