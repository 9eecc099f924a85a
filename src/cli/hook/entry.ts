/** What main.ts runs for a hook. The build puts all that this file imports into one script. */
import type { AgentName } from '../../core/agents/hooked.ts'
import { HOOKED_AGENTS } from '../../core/agents/index.ts'
import { answerHook } from './index.ts'

/**
 * Gives the kind of run that this was, since runs of one kind call much the same functions. A session's start has no
 * kind: its code is needed once, and every later hook would have to load that code.
 */
export async function run(name: AgentName, part: number): Promise<string | undefined> {
  const text = await answerHook(HOOKED_AGENTS[name], { part })
  const names = text?.match(/"(?:hook_event|tool)_name": ?"\w{1,20}"/g) ?? []
  return names.some((one) => one.endsWith('"SessionStart"')) ? undefined : [name, ...names.slice(0, 2)].join()
}
