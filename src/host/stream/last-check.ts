import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { interrupts, isHardBlock, isUsedUp } from '../../core/judge/policy.ts'
import type { CallWatcher } from '../../core/match/call-watcher.ts'
import { type Finding, isHit } from '../../core/match/finding.ts'
import { channelOf, listensTo } from '../../core/match/target.ts'
import { reasonOf } from '../../core/problem.ts'
import { fitFrames } from '../../core/render/frames.ts'
import { renderViolation, type Violation } from '../../core/render/violations.ts'
import { shownLedger } from '../conversation.ts'
import type { Enforcer } from './enforcer.ts'

async function judge(enforcer: Enforcer, watcher: CallWatcher, call: ToolExecution): Promise<Finding[]> {
  try {
    const pushed = watcher.push(JSON.stringify(call.arguments ?? {}))
    return [...pushed, ...(await enforcer.followLinks(watcher)), ...(await watcher.end())]
  } catch (error) {
    const reason = reasonOf(error)
    enforcer.shared.fault(`check a ${call.name} call`, error)
    const channel = watcher.channel.action ? watcher.channel : channelOf('tool', call.name)
    return enforcer.rules.matcher.rules
      .filter((rule) => isHardBlock(rule, 'tool', enforcer.shared.config.ttsr) && listensTo(rule, channel))
      .map((rule) => ({
        type: 'unjudged',
        cause: 'failed',
        reason,
        rule,
        channel,
        condition: { value: '', line: 1 },
      }))
  }
}

/** Judges a call as parsed, and gives the reason for denying it, if it would have interrupted the reply. */
export async function lastCheck(enforcer: Enforcer, call: ToolExecution): Promise<string | undefined> {
  const { maxBytes, ttsr } = enforcer.shared.config
  const watcher = enforcer.watchCall(call.name)
  const findings = await judge(enforcer, watcher, call)
  if (findings.length === 0) return undefined

  // Only what the model has seen counts, or a program could get past a denial by trying again.
  const ledger = shownLedger(enforcer.state, true)
  const nearSecret = findings.some(({ rule }) => rule.stream.redact)
  const denials: Violation[] = []
  const ifItRuns: (() => void)[] = []
  for (const finding of findings) {
    const violation = await enforcer.describe(finding, watcher.paths[0], nearSecret)
    const stops = interrupts(finding.rule, 'tool', ttsr)
    if (!isHit(finding)) {
      enforcer.reportUnjudged(finding)
      if (isHardBlock(finding.rule, 'tool', ttsr)) denials.push(violation)
    } else if (isUsedUp(finding, ledger, ttsr)) {
      if (stops) ifItRuns.push(() => enforcer.letThrough(violation))
    } else if (stops) {
      denials.push(violation)
    } else {
      ifItRuns.push(() => enforcer.send('remind', violation))
    }
  }

  if (denials.length === 0) {
    for (const action of ifItRuns) action()
    return undefined
  }
  enforcer.state.turn.countDenial(
    call.parent ?? call.token,
    denials.map(({ finding }) => finding.rule),
  )
  // A program can swallow the reason, so it is sent as a message too.
  for (const violation of denials) enforcer.send('deny', violation)
  return fitFrames(
    denials.map((violation) => renderViolation('deny', violation, maxBytes)),
    maxBytes,
  ).text
}
