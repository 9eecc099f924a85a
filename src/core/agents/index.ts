import { claude } from './claude/messages.ts'
import { codex } from './codex/messages.ts'
import { gemini } from './gemini/messages.ts'
import type { AgentName, HookedAgent } from './hooked.ts'

export const HOOKED_AGENTS: Record<AgentName, HookedAgent> = { claude, codex, gemini }
