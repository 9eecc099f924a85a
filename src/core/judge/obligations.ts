/** When an obligation is due, and what it then asks for. */
import type { Message } from '../../messages/index.ts'
import { dueAfter } from '../conditions/due.ts'
import { kindOf } from '../conditions/index.ts'
import type { Due } from '../conditions/kind.ts'
import type { Event } from '../events/event.ts'
import { type Deed, deedAt, type Past, type Period } from '../events/past.ts'
import { valueAt } from '../groups.ts'
import { withRole } from '../rules/stream.ts'
import type { Command } from '../shell/command.ts'
import { isRunOf } from '../shell/entries.ts'
import { causesOf, isOnlyFormatted } from './causes.ts'
import type { Finding, Hit } from './finding.ts'
import type { Wants } from './matches.ts'
import type { Rulebook } from './rulebook.ts'

/** A deed is timed just before its command, but a command cannot set off what is due before that same command. */
const comesBefore = ({ time, event }: Deed, command: Command, now: number): boolean =>
  event.type === 'command' ? Math.ceil(time) < now + command.pipelineOrder : time < now + command.order

/** A moment at which an obligation is due: a call, a command of a line, or the finish. */
interface Moment {
  period: Period
  command?: Command
  /** It is due because of what the reply says. */
  isClaim?: boolean
}

/** Gives a reason instead if the reply could not be searched. */
async function momentsIn(event: Event, due: Due, blocks: boolean): Promise<Moment[] | Message> {
  const { type, lastReply, commandsIn, text = '' } = event
  if (due.atOnce) return [{ period: type === 'finish' ? 'turn' : 'call' }]
  if (type !== 'finish')
    return (commandsIn?.(text) ?? [])
      .filter((command) => isRunOf(due.beforeCommands, command))
      .map((command) => ({ period: 'session', command }))
  if (lastReply === undefined) return [{ period: 'session', isClaim: due.saying.length > 0 }]
  const reason = await dueAfter(due, lastReply, blocks)
  if (typeof reason === 'object') return reason.failure
  return reason ? [{ period: reason === 'claim' ? 'session' : 'turn', isClaim: reason === 'claim' }] : []
}

/** For an obligation that is due at once. The event has yet to happen, so it is not given as a cause. */
async function owedByItself(book: Rulebook, about: Hit, past: Past): Promise<Finding[]> {
  const { rule, event, condition } = about
  const deeds = isOnlyFormatted(event) ? [] : [deedAt(event, past.now)]
  const { causes, failures: findings } = await causesOf(book, rule, { ...past, deeds })
  for (const cause of causes) {
    const command = cause.command ?? (typeof event.madeBy === 'object' ? event.madeBy[0] : undefined)
    const occasion = { isFinish: false, command, needsProof: false }
    for (const owing of (await book.testerOf(condition).owed?.(condition, [cause], past, occasion)) ?? [])
      findings.push({ ...about, command, span: cause.command?.span, owing: { ...owing, causes: [] } })
  }
  return findings
}

/** For an obligation that is due at these moments, for what has happened before them. */
async function owedByPast(book: Rulebook, about: Hit, past: Past, moments: Moment[]): Promise<Finding[]> {
  const { rule, event, condition } = about
  const { causes, failures: findings } = await causesOf(book, rule, past)
  const isHere = (command: Command) => past.isHere?.(command) !== false
  for (const { command: due, isClaim } of moments.filter((one) => !one.command || isHere(one.command))) {
    // What has passed earlier in the line settles only the worktree that it ran in.
    const command = due && { ...due, succeeded: due.succeeded.filter(isHere) }
    const isEarlier = (deed: Deed) => !command || comesBefore(deed, command, past.now)
    if (!isClaim && !causes.some(isEarlier)) continue
    const soFar = { ...past, deeds: past.deeds.filter(isEarlier) }
    const occasion = {
      isFinish: !command,
      command,
      claimCovers: isClaim ? (past.forgiven?.[rule.path] ?? 0) : undefined,
      needsProof: event.blocks?.(rule) ?? false,
    }
    const owings = await book.testerOf(condition).owed?.(condition, causes.filter(isEarlier), soFar, occasion)
    for (const owing of owings ?? []) findings.push({ ...about, command: due, span: due?.span, owing })
  }
  return findings
}

/** For an event that has `pasts`: a call or a finish. */
export async function unmetObligations(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]> {
  const findings: Finding[] = []
  const known = new Map<Period, Promise<Past[]>>()
  const pastsOver = async (period: Period) =>
    ((await event.pasts?.(period)) ?? []).map((past) => ({
      ...past,
      deeds: past.deeds.filter((deed) => !isOnlyFormatted(deed.event)),
    }))
  for (const rule of book.obliging)
    for (const condition of withRole(rule.stream, 'obliges')) {
      if (!condition.due || wants?.(rule, condition) === false) continue
      const about = { rule, event, condition }
      const moments = await momentsIn(event, condition.due, event.blocks?.(rule) ?? false)
      if (!Array.isArray(moments)) findings.push({ ...about, failure: moments })
      if (!Array.isArray(moments) || !moments[0]) continue
      const { period } = moments[0]
      // What has to come first is forgiven for the whole session, since the next call would owe it again.
      const isWaived = (past: Past) =>
        kindOf(condition).comesFirst && past.forgiven?.[rule.path] !== undefined
      for (const past of (await valueAt(known, period, pastsOver)).filter((one) => !isWaived(one)))
        findings.push(
          ...(await (period === 'call'
            ? owedByItself(book, about, past)
            : owedByPast(book, about, past, moments))),
        )
    }
  return findings
}
