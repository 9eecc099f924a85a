import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Workspace } from '../../core/events/workspace.ts'
import { decide, type Decision, type Moment } from '../../core/judge/decide.ts'
import { problemOf } from '../../core/judge/finding.ts'
import type { Wants } from '../../core/judge/judge.ts'
import { isHardBlock } from '../../core/judge/policy.ts'
import type { Violation } from '../../core/judge/redact.ts'
import type { Rulebook } from '../../core/judge/rulebook.ts'
import { reasonOf } from '../../core/problem.ts'
import { wrap } from '../../core/render/frames.ts'
import { type Response, renderViolations, summarizeViolations } from '../../core/render/violations.ts'
import type { SessionRules } from '../../core/session-rules.ts'
import { shownLedger, waitingLedger } from '../conversation.ts'
import { warn } from '../log.ts'
import type { SessionState } from '../sessions.ts'
import type { Shared } from '../shared.ts'
import { workspaceOf } from '../workspace.ts'

/** Gives the decision what it needs to know of one agent's session, and tells the model and the user what it was. */
export class Enforcer {
  readonly shared: Shared
  readonly state: SessionState
  readonly book: Rulebook
  /** An enforcer lasts for one reply or one call, and so does this view of the files. */
  readonly workspace: Workspace
  private readonly ctx: Context
  private readonly rules: SessionRules

  constructor(ctx: Context, shared: Shared, agent: Agent, rules: SessionRules) {
    this.ctx = ctx
    this.shared = shared
    this.state = shared.sessions.of(agent)
    this.rules = rules
    this.book = rules.book
    this.workspace = workspaceOf(ctx, agent, rules)
  }

  readonly wants: Wants = (_rule, condition) => !this.state.setAside.has(condition)

  decide(violations: Violation[], moment: Moment): Decision {
    const { ttsr } = this.shared.config
    // Only what the model has seen counts, or a program could get past a denial by trying again.
    const ledger = shownLedger(this.state, moment === 'before-call')
    return decide(
      violations,
      moment,
      {
        given: (rule) => ledger.given('rule_violation', rule),
        mayInterrupt: (rule) => this.state.turn.mayInterrupt(rule, ttsr.maxInterrupts),
      },
      ttsr,
    )
  }

  /** Carries out the part of a decision that stops nothing. */
  mention(decision: Decision): void {
    for (const violation of decision.unjudged) this.reportUnjudged(violation)
    for (const violation of decision.remind) this.send('remind', violation)
    for (const violation of decision['let-through']) this.letThrough(violation)
  }

  announce(action: Response, violations: Violation[]): string {
    const { agent, fired } = this.state
    const summary = summarizeViolations(action, violations)
    warn(summary)
    for (const { rule, source, tool, file, quote } of violations) {
      fired.set(rule.path, (fired.get(rule.path) ?? 0) + 1)
      const event = { agent, rule: rule.name, action, source, tool, path: file, text: quote }
      // Unlike `emit`, this keeps a listener's failure from reaching us or the other listeners.
      this.ctx.parallel('agent-rules/triggered', event).catch((error: unknown) => {
        const cause: unknown = error instanceof AggregateError ? error.errors[0] : error
        warn(`a listener of agent-rules/triggered failed: ${reasonOf(cause)}`)
      })
    }
    return summary
  }

  /** Queues a rule for the next request, unless it is queued already. */
  send(action: 'remind' | 'deny', violation: Violation): void {
    const isQueued = waitingLedger(this.state).given('rule_violation', violation.rule)
    if (isQueued && action === 'remind') return
    const summary = this.announce(action, [violation])
    const text = renderViolations(action, [violation], this.shared.config.maxBytes)
    if (!isQueued) this.state.outbox.post({ text, summary })
  }

  tell(text: string, summary: string): void {
    this.state.outbox.post({ text: wrap('system-reminder', '', text, this.shared.config.maxBytes), summary })
  }

  /** The web shows only messages, so the user is told in one, once a turn. */
  private letThrough(violation: Violation): void {
    const { rule } = violation
    const summary = summarizeViolations('let-through', [violation])
    warn(summary)
    if (this.state.turn.letThrough.has(rule)) return
    this.state.turn.letThrough.add(rule)
    this.tell(`The rule ${rule.name}, given above, matched again. This time nothing was stopped.`, summary)
  }

  private reportUnjudged({ rule, condition, source, failure = '', hung }: Violation): void {
    const { setAside, lateProblems } = this.state
    // Setting aside holds for calls too, so prose must not do it to a rule that blocks those.
    const blocks = [source, 'tool' as const].some((where) =>
      isHardBlock(rule, where, this.shared.config.ttsr),
    )
    const setsAside = !blocks && (hung || failure.includes('backtracks'))
    if (setsAside) setAside.add(condition)
    const problem = problemOf(rule, condition.line, failure)
    const isKnown = [...this.rules.problems, ...lateProblems].some(
      ({ severity, path, line }) => severity === 'error' && path === problem.path && line === problem.line,
    )
    if (isKnown) return
    lateProblems.push(problem)
    const outcome = setsAside ? 'is set aside for this session' : 'could not be judged'
    warn(`${problem.path}:${problem.line}: ${problem.message}${setsAside ? ` It ${outcome}.` : ''}`)
    this.tell(
      `A condition of the rule ${rule.name} ${outcome}.`,
      `A condition of ${rule.name} ${outcome} (${problem.path}:${problem.line})`,
    )
  }
}
