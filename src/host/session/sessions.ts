import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SessionRules } from '../../core/session-rules.ts'
import type { FrozenRules } from '../../core/session/rules.ts'
import type { Session } from '../../core/session/session.ts'
import type { Text } from '../../messages/index.ts'
import { Outbox } from './outbox.ts'

/** An agent's session, once its rules are frozen. A subagent in the same project shares its parent's `frozen`. */
export interface Guard {
  frozen: FrozenRules
  /** What `agents` keys are matched against. */
  names: string[]
  session: Session
}

/** What is kept for one of the host's agents. */
export class AgentState {
  readonly agent: Agent
  readonly outbox: Outbox
  /** The approvals that the user has yet to answer, each with the English that the host was given. */
  readonly questions = new Set<{ reason: string; question: Text }>()
  /** Made at the agent's first step. */
  guard?: Guard
  /** The turn's signal, which tells the agent loop's requests from all others. */
  signal?: AbortSignal
  /** The ids of the messages that the conversation held when the turn began. */
  earlierMessages: ReadonlySet<string> = new Set()

  constructor(agent: Agent) {
    this.agent = agent
    this.outbox = new Outbox(agent)
  }

  get rules(): SessionRules | undefined {
    return this.guard?.frozen.forAgent(this.guard.names)
  }
}

export class Sessions {
  private readonly states = new WeakMap<Agent, AgentState>()

  of(agent: Agent): AgentState {
    let state = this.states.get(agent)
    if (!state) this.states.set(agent, (state = new AgentState(agent)))
    return state
  }

  /** The host can hold on to a disposed agent, through an idle connection for one. */
  forget(agent: Agent): void {
    this.states.delete(agent)
  }
}
