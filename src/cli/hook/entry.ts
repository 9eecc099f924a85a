/** What main.ts runs for a hook. The build puts this and all that it needs into one script. */
import type { AgentName } from '../../core/agents/hooked.ts'
import { HOOKED_AGENTS } from '../../core/agents/index.ts'
import { answerHook } from './index.ts'

export const run = (name: AgentName, part: number): Promise<void> => answerHook(HOOKED_AGENTS[name], { part })
