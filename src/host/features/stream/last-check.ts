import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { withPast } from '../../../core/events/event.ts'
import type { Finding } from '../../../core/judge/finding.ts'
import { judgeAll } from '../../../core/judge/judge.ts'
import { actionOf, isStrictAction } from '../../../core/judge/policy.ts'
import { redact, type Violation } from '../../../core/judge/redact.ts'
import { mayApply } from '../../../core/judge/scope.ts'
import { reasonOf } from '../../../core/problem.ts'
import { approvalReason } from '../../../core/render/violations.ts'
import type { Command } from '../../../core/shell/command.ts'
import { eventAsWritten } from '../../../core/tools/call-events.ts'
import { actsOf } from '../../../core/tools/index.ts'
import { runsHere } from '../../../core/work/footprint.ts'
import { askApproval } from '../../calls/approval.ts'
import { eventsOf } from '../../calls/events.ts'
import type { Ruling } from '../../calls/gate.ts'
import type { Enforcer } from './enforcer.ts'
import { withAnswers } from './questions.ts'

/** After a fault of ours, each rule that blocks or asks, and could apply to the call, counts as not judged. */
function failuresAfter(error: unknown, { book, shared }: Enforcer, call: ToolExecution): Finding[] {
  const events = actsOf(call.name, call.arguments).map((act) => eventAsWritten(call.name, act, []))
  return book.rules.flatMap((rule) => {
    const [event, condition] = [events.find((one) => mayApply(rule, one)), rule.stream.conditions[0]]
    const blocks = isStrictAction(actionOf(rule, 'tool', shared.config.ttsr))
    return blocks && event && condition ? [{ rule, condition, event, failure: reasonOf(error) }] : []
  })
}

async function violationsIn(enforcer: Enforcer, call: ToolExecution): Promise<Violation[]> {
  const { ctx, shared, state, book, wants, workspace, stateOf } = enforcer
  try {
    const own = await eventsOf(ctx, shared, state, call)
    const isHere = (command: Command) => runsHere(command, call.arguments, workspace)
    // Only now is the past complete, since a reply's earlier calls have run.
    const events = withPast(own, async () => ({
      ...(await state.worklog.past('session', stateOf, own)),
      isHere,
    }))
    const findings = await withAnswers(
      enforcer,
      await judgeAll(book, events, () => wants),
      events,
      'before-call',
    )
    return await redact(book, findings, events)
  } catch (error) {
    enforcer.shared.fault(`check a ${call.name} call`, error)
    return redact(book, failuresAfter(error, enforcer, call))
  }
}

/** Judges a call just before it runs. */
export async function lastCheck(enforcer: Enforcer, call: ToolExecution): Promise<Ruling> {
  const violations = await violationsIn(enforcer, call)
  if (violations.length === 0) return undefined
  const decision = enforcer.decide(violations, 'before-call')
  const { deny, ask, unjudged } = decision
  enforcer.reportUnjudged(unjudged)
  if (deny.length > 0) return enforcer.deny(call, 'deny', deny)
  return async () => {
    if (ask.length > 0) {
      const asking = () => askApproval(enforcer.ctx, enforcer.state.agent, call, approvalReason(ask))
      const answer = (await enforcer.shared.contained('ask for approval', asking)) ?? 'nobody-to-ask'
      if (answer !== 'approved') return enforcer.deny(call, answer, ask)
      enforcer.announce(answer, ask)
    }
    enforcer.letPass(decision)
    return undefined
  }
}
