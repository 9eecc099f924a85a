import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Finding } from '../../core/judge/finding.ts'
import { judgeAll } from '../../core/judge/judge.ts'
import { isHardBlock } from '../../core/judge/policy.ts'
import { redact, type Violation } from '../../core/judge/redact.ts'
import { listensTo } from '../../core/judge/scope.ts'
import { reasonOf } from '../../core/problem.ts'
import { renderViolations } from '../../core/render/violations.ts'
import { actsOf, eventAsWritten, eventsOfCall } from '../../core/tools/index.ts'
import type { Enforcer } from './enforcer.ts'

/** After a fault of ours, each hard block that could apply to the call counts as not judged. */
function failuresAfter(error: unknown, { book, shared }: Enforcer, call: ToolExecution): Finding[] {
  const events = actsOf(call.name, call.arguments).map((act) => eventAsWritten(call.name, act, []))
  return book.rules.flatMap((rule) => {
    const [event, condition] = [events.find((one) => listensTo(rule, one)), rule.stream.conditions[0]]
    const blocks = isHardBlock(rule, 'tool', shared.config.ttsr)
    return blocks && event && condition ? [{ rule, condition, event, failure: reasonOf(error) }] : []
  })
}

async function violationsIn(enforcer: Enforcer, call: ToolExecution): Promise<Violation[]> {
  const { book, workspace, wants } = enforcer
  try {
    const events = await eventsOfCall(call.name, call.arguments, workspace)
    return await redact(book, await judgeAll(book, events, () => wants), events)
  } catch (error) {
    enforcer.shared.fault(`check a ${call.name} call`, error)
    return redact(book, failuresAfter(error, enforcer, call))
  }
}

/** Judges a call just before it runs, and gives the reason for denying it, if there is one. */
export async function lastCheck(enforcer: Enforcer, call: ToolExecution): Promise<string | undefined> {
  const violations = await violationsIn(enforcer, call)
  if (violations.length === 0) return undefined
  const decision = enforcer.decide(violations, 'before-call')
  const { deny } = decision
  enforcer.mention(decision)
  if (deny.length === 0) return undefined
  enforcer.state.turn.countDenial(
    call.parent ?? call.token,
    deny.map(({ rule }) => rule),
  )
  // A program can swallow the reason, so it is sent as a message too.
  for (const violation of deny) enforcer.send('deny', violation)
  return renderViolations('deny', deny, enforcer.shared.config.maxBytes)
}
