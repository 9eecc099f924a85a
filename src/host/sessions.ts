import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Config } from '../core/config.ts'
import type { SessionRules } from '../core/session-rules.ts'

/**
 * Each agent's frozen rules; `null` where they could not be read. A fork or a resumed session is a new
 * agent, so it reads afresh, and a disposed one takes its entry with it.
 */
export class Sessions extends WeakMap<Agent, SessionRules | null> {}

/** What every feature is given. */
export interface Shared {
  config: Config
  sessions: Sessions
}
