import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Snapshot } from '../../core/discovery/load.ts'
import { Turn } from '../../core/judge/turn.ts'
import type { Problem } from '../../core/problem.ts'
import type { Condition } from '../../core/conditions/kind.ts'
import type { SessionRules } from '../../core/session-rules.ts'
import { Worklog } from '../../core/work/worklog.ts'
import { Outbox } from './outbox.ts'

export type PackageRules = Pick<Snapshot, 'rules' | 'problems'>

/** What is kept for one agent. None of it has to outlive the process. */
export class SessionState {
  readonly agent: Agent
  /** Frozen at the first step. */
  rules?: SessionRules
  /** The turn's signal, which tells the agent loop's requests from all others. */
  signal?: AbortSignal
  turn = new Turn()
  /** The agent that answers for this one's work: itself or, for a subagent in the same project, its parent's. */
  top: SessionState = this
  worklog = new Worklog()
  /** By folder: what has been read, and which of those are among `rules`. */
  readonly packages = {
    read: new Map<string, Promise<PackageRules | undefined>>(),
    entered: new Set<string>(),
  }
  /** For rules' questions: the answers so far, the verdicts still out, and the cost so far. */
  readonly judging = {
    answers: new Map<string, boolean[]>(),
    underWay: new Set<Promise<unknown>>(),
    cost: { requests: 0, inputTokens: 0, outputTokens: 0 },
  }
  readonly outbox: Outbox
  /** Conditions that are not asked again, since that would stall every step. */
  readonly setAside = new Set<Condition>()
  /** Problems that showed only while judging. */
  readonly lateProblems: Problem[] = []
  /** How often each rule has fired, by its path. */
  readonly fired = new Map<string, number>()

  constructor(agent: Agent) {
    this.agent = agent
    this.outbox = new Outbox(agent)
  }

  workFor({ top, worklog }: SessionState): void {
    this.top = top
    this.worklog = worklog
  }

  replaceRules(rules: SessionRules): void {
    this.rules = rules
    this.setAside.clear()
    this.packages.entered.clear()
    this.lateProblems.length = 0
  }
}

/** A fork or a resumed session is a new agent, so it starts afresh. */
export class Sessions {
  private readonly states = new WeakMap<Agent, SessionState>()

  of(agent: Agent): SessionState {
    let state = this.states.get(agent)
    if (!state) this.states.set(agent, (state = new SessionState(agent)))
    return state
  }

  /** The host can hold on to a disposed agent, through an idle connection for one. */
  forget(agent: Agent): void {
    this.states.delete(agent)
  }
}
