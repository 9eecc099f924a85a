/** What main.ts runs for a hook. The build puts this and all that it needs into one script. */
import type { AgentName } from '../../core/agents/hooked.ts'
import { HOOKED_AGENTS } from '../../core/agents/index.ts'
import { answerHook } from './index.ts'

/** Gives the kind of run that this was. Runs of one kind call much the same functions. */
export async function run(name: AgentName, part: number): Promise<string> {
  const text = await answerHook(HOOKED_AGENTS[name], { part })
  const names = text?.match(/"(?:hook_event|tool)_name": ?"\w{1,20}"/g) ?? []
  return [name, ...names.slice(0, 2)].join()
}
