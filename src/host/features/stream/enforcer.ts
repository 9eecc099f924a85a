import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Triggered } from '../../../api.ts'
import { kindOf } from '../../../core/conditions/index.ts'
import { type FileState, NO_FILE, readState } from '../../../core/events/files.ts'
import type { Workspace } from '../../../core/events/workspace.ts'
import {
  decide,
  type Decision,
  type History,
  type Moment,
  nextTryPasses,
} from '../../../core/judge/decide.ts'
import { byRule, problemOf } from '../../../core/judge/finding.ts'
import type { Wants } from '../../../core/judge/judge.ts'
import { actionOf, isStrictAction } from '../../../core/judge/policy.ts'
import type { Violation } from '../../../core/judge/redact.ts'
import type { Rulebook } from '../../../core/judge/rulebook.ts'
import { type Problem, reasonOf } from '../../../core/problem.ts'
import { wrap } from '../../../core/render/frames.ts'
import {
  placeOf,
  renderLetThrough,
  renderViolations,
  type Response,
  summarizeViolations,
} from '../../../core/render/violations.ts'
import type { SessionRules } from '../../../core/session-rules.ts'
import { byteLength } from '../../../core/text.ts'
import { shownSummary } from '../../session/messages.ts'
import { shownLedger, waitingLedger } from '../../session/conversation.ts'
import { warn } from '../../log.ts'
import { exceptionsFor } from '../../session/exceptions.ts'
import type { SessionState } from '../../session/sessions.ts'
import type { Shared } from '../../shared.ts'
import { filesOf, workspaceOf } from '../../files/workspace.ts'

/** What other plugins are told. */
const ACTION_OF: Record<Response, Triggered['action']> = {
  interrupt: 'interrupt',
  deny: 'deny',
  rejected: 'deny',
  'nobody-to-ask': 'deny',
  hold: 'deny',
  'hold-staged': 'deny',
  remind: 'remind',
  owe: 'remind',
  'send-back': 'remind',
  'left-undone': 'remind',
}

/** Gives the decision what it needs to know of one agent's session, and tells the model and the user what it was. */
export class Enforcer {
  readonly shared: Shared
  readonly state: SessionState
  readonly book: Rulebook
  /** An enforcer lasts for one reply or one call, and so does this view of the files. */
  readonly workspace: Workspace
  readonly ctx: Context
  readonly rules: SessionRules

  constructor(ctx: Context, shared: Shared, agent: Agent, rules: SessionRules) {
    this.ctx = ctx
    this.shared = shared
    this.state = shared.sessions.of(agent)
    this.rules = rules
    this.book = rules.book
    this.workspace = workspaceOf(ctx, agent, rules)
    this.workspace.exceptions = exceptionsFor(this.state, shared.config)
  }

  readonly wants: Wants = (_rule, condition) => !this.state.setAside.has(condition)

  decide(violations: Violation[], moment: Moment): Decision {
    const { ttsr } = this.shared.config
    const { turn } = this.state
    // Only what the model has seen counts, or a program could get past a denial by trying again.
    const ledger = shownLedger(this.state, moment !== 'in-reply')
    const history: History = {
      given: (rule) => ledger.given('rule_violation', rule),
      wasStoppedOn: (rule, file) => turn.wasStoppedOn(rule, file),
      mayInterrupt: (rule) => turn.mayInterrupt(rule, ttsr.maxInterrupts),
    }
    // A protected file that was changed unseen could not be put back if the rule still guarded it.
    const isRepair = ({ rule, condition, file, access }: Violation) =>
      kindOf(condition).isAboutPaths && access !== 'read' && this.state.worklog.debts.owes(rule, file)
    return decide(
      violations.filter((violation) => !isRepair(violation)),
      moment,
      history,
      ttsr,
    )
  }

  /** A file as it is on disk now, by its path from the root. */
  readonly stateOf = async (path: string): Promise<FileState> => {
    const [fs, { place, realRoot }] = [this.ctx.get('fs'), this.rules.snapshot]
    return fs ? readState(filesOf(fs, place.root, realRoot), path) : NO_FILE
  }

  /** Says what there is to say about an output that is not stopped. */
  letPass(decision: Decision): void {
    for (const violations of byRule(decision.remind).values())
      if (!this.isQueued(violations)) this.send('remind', violations)
    for (const violation of decision['let-through']) this.letThrough(violation)
  }

  /** Gives the reason that the call's result is to carry. */
  deny(call: ToolExecution, response: Response, violations: Violation[]): string {
    const { ttsr, maxBytes } = this.shared.config
    const lasting = violations.filter((violation) => !nextTryPasses(violation, ttsr)).map(({ rule }) => rule)
    if (lasting.length > 0) this.state.turn.countDenial(call.parent ?? call.token, lasting)
    // A program can swallow the reason, so it is sent as a message too.
    for (const own of byRule(violations).values()) this.send(response, own)
    // The web app shows a result's first line on the call's row.
    const names = [...byRule(violations).keys()].map(({ name }) => name).join(', ')
    const headline = `${shownSummary(`Denied by the rule ${names}`)}\n`
    return headline + renderViolations(response, violations, maxBytes - byteLength(headline))
  }

  /** Counts what happened, and tells the user and other plugins. */
  announce(
    response: Response | 'approved',
    violations: Violation[],
    summary = summarizeViolations(response, violations),
  ): string {
    const { agent, fired, turn } = this.state
    warn(summary)
    const counted = new Set<string>()
    for (const { rule, source, tool, file, quote } of violations) {
      if (counted.size === counted.add(`${rule.path}\0${source}\0${file}`).size) continue
      fired.set(rule.path, (fired.get(rule.path) ?? 0) + 1)
      if (response === 'approved') continue
      const action = ACTION_OF[response]
      if (action !== 'remind') turn.noteStop(rule, file)
      const event = { agent, rule: rule.name, action, source, tool, path: file, text: quote }
      // Unlike `emit`, this keeps a listener's failure from reaching us or the other listeners.
      this.ctx.parallel('agent-rules/triggered', event).catch((error: unknown) => {
        const cause: unknown = error instanceof AggregateError ? error.errors[0] : error
        warn(`a listener of agent-rules/triggered failed: ${reasonOf(cause)}`)
      })
    }
    return summary
  }

  tell(text: string, summary: string): void {
    this.state.outbox.post({ text: wrap('system-reminder', '', text, this.shared.config.maxBytes), summary })
  }

  reportUnjudged(violations: Violation[]): void {
    for (const violation of violations) {
      const { rule, condition, failure = '', hung } = violation
      const { setAside, lateProblems, turn } = this.state
      const problem = problemOf(rule, condition.line, failure)
      const isSame = ({ severity, path, line }: Problem) =>
        severity === 'error' && path === problem.path && line === problem.line
      // A condition that can judge no text at all was reported when the rules loaded.
      if (this.rules.problems.some(isSame)) continue
      if (!lateProblems.some(isSame)) lateProblems.push(problem)
      // Waiting for a hung condition would stall every step, but a rule that lets nothing by unseen has to.
      const setsAside = hung && !isStrictAction(actionOf(rule, 'tool', this.shared.config.ttsr))
      if (setsAside) setAside.add(condition)
      const where = placeOf(violation)
      // A model that cannot be asked would say so about every output.
      const about = this.book.asking.has(rule) ? failure : where
      if (!turn.isNews('unjudged', rule.path, String(condition.line), about)) continue
      const outcome = setsAside ? 'is set aside for this session' : `could not be judged on ${where}`
      warn(
        `${problem.path}:${problem.line}: ${problem.message} It ${setsAside ? outcome : `was tried on ${where}`}.`,
      )
      this.tell(
        `A condition of the rule ${rule.name} ${outcome}.`,
        `A condition of ${rule.name} ${outcome} (${problem.path}:${problem.line})`,
      )
    }
  }

  private isQueued(violations: Violation[]): boolean {
    const waiting = waitingLedger(this.state)
    return violations.some(({ rule }) => waiting.given('rule_violation', rule))
  }

  /** Announces one rule's violations, and queues the rule for the next request unless it is queued already. */
  send(response: Response, violations: Violation[]): void {
    const summary = this.announce(response, violations)
    if (response !== 'owe' && this.isQueued(violations)) return
    this.state.outbox.post({
      text: renderViolations(response, violations, this.shared.config.maxBytes),
      summary,
    })
  }

  /** The web shows only messages, so the user is told in one, once for each file in a turn. */
  private letThrough(violation: Violation): void {
    const { rule, file } = violation
    const summary = summarizeViolations('let-through', [violation])
    warn(summary)
    if (!this.state.turn.isNews('let-through', rule.path, file)) return
    this.tell(renderLetThrough(violation), summary)
  }
}
