import { dueAfter } from '../conditions/due.ts'
import { type Due, isMatch } from '../conditions/kind.ts'
import type { Event } from '../events/event.ts'
import { type Deed, deedAt, type Past, type Period } from '../events/past.ts'
import { valueAt } from '../groups.ts'
import { altersParts, type Part } from '../languages/parts.ts'
import type { StreamRule } from '../rules/rule.ts'
import { withRole } from '../rules/stream.ts'
import type { Command } from '../shell/command.ts'
import { isOneOf } from '../shell/entries.ts'
import type { Finding, Hit } from './finding.ts'
import { newMatches, type Wants } from './matches.ts'
import { Moves } from './moves.ts'
import { isReformat } from './reformat.ts'
import { matchesGained } from './removals.ts'
import type { Rulebook } from './rulebook.ts'

/** A rule's other conditions set off its obligations or, if it has none, any change to a file that it covers. */
export const isSetOffByAnyChange = ({ stream }: StreamRule): boolean =>
  !stream.hasTrigger && withRole(stream, 'narrows').length === 0

/** A file that only a formatter has changed owes nothing, and settles nothing. Emptying a file is no formatting. */
export const isOnlyFormatted = (event: Event): boolean =>
  event.effect === 'modify' && !event.formerPaths && !!event.text?.trim() && isReformat(event)

/** Whether a change may alter one of these parts of its file. It may if its texts are unknown, or it is a rename. */
export async function mayAlter(book: Rulebook, event: Event, parts: readonly Part[]): Promise<boolean> {
  const { paths, effect, isFragment, formerPaths } = event
  const before = effect === 'create' ? '' : event.before
  const text = effect === 'delete' ? '' : event.text
  if (before === undefined || text === undefined || formerPaths) return true
  // An example's change that gives no text has a blank one, and stands for any change.
  if (text.trim() === '' && text !== '' && !isFragment) return true
  return altersParts(book.parser, { paths, before, text, isFragment }, parts)
}

/**
 * A command line counts at each of its commands that matched, so that what ran earlier in it settles nothing.
 * A regex may match a mere mention, as in a commit's message, so it counts for the whole line once that has run.
 */
function deedsIn(deed: Deed, hits: Hit[]): Deed[] {
  if (deed.event.type !== 'command') return [deed]
  const orders = hits.flatMap(({ pipelineOrder }) => pipelineOrder ?? (deed.isUpcoming ? [] : 0))
  return Array.from(new Set(orders), (order) => deedAt(deed.event, deed.time + order))
}

/** The deeds that set off a rule's obligations, and what could not be judged on the way. */
async function causesOf(
  book: Rulebook,
  rule: StreamRule,
  { deeds, forgiven }: Past,
): Promise<{ causes: Deed[]; failures: Finding[] }> {
  const [causes, failures]: [Deed[], Finding[]] = [[], []]
  const covers = (path: string) => !path.startsWith('../') && book.globs.cover(rule.globs, path)
  const forgivenAt = forgiven?.[rule.path]
  const parts = isSetOffByAnyChange(rule) ? rule.stream.parts : undefined
  const narrowed = deeds.flatMap((deed) => (parts && deed.narrowedTo ? (deed.narrowedTo(parts) ?? []) : deed))
  const moves = Moves.away(async function* () {
    for (const { event } of deeds) yield matchesGained(book, event)
  })
  for (const deed of narrowed.filter((one) => forgivenAt === undefined || one.isLaterThan(forgivenAt))) {
    const { event } = deed
    const found = isSetOffByAnyChange(rule)
      ? undefined
      : await moves.leaveOut(await newMatches(book, event, (other) => other === rule))
    if (found?.some(isMatch)) causes.push(...deedsIn(deed, found.filter(isMatch)))
    else if (found) failures.push(...found)
    else if (event.paths.some(covers) && (!parts || (await mayAlter(book, event, parts)))) causes.push(deed)
  }
  return { causes, failures }
}

/** A deed is timed just before its command, but a command cannot set off what is due before that same command. */
const comesBefore = ({ time, event }: Deed, command: Command, now: number): boolean =>
  event.type === 'command' ? Math.ceil(time) < now + command.pipelineOrder : time < now + command.order

/** A moment at which an obligation is due: a command of a line or, without one, the finish. */
interface Moment {
  period: Period
  command?: Command
  /** It is due because of what the reply says. */
  isClaim?: boolean
}

/** Gives a reason instead if the reply could not be searched. */
async function momentsIn(event: Event, due: Due, blocks: boolean): Promise<Moment[] | string> {
  const { type, lastReply, commandsIn, text = '' } = event
  if (type !== 'finish')
    return (commandsIn?.(text) ?? [])
      .filter((command) => isOneOf(due.beforeCommands, command))
      .map((command) => ({ period: 'session', command }))
  if (lastReply === undefined) return [{ period: 'session', isClaim: due.saying.length > 0 }]
  const reason = await dueAfter(due, lastReply, blocks)
  if (typeof reason === 'object') return reason.failure
  return reason ? [{ period: reason === 'claim' ? 'session' : 'turn', isClaim: reason === 'claim' }] : []
}

/** For an event that has `pasts`: a command line or a finish. */
export async function unmetObligations(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]> {
  const findings: Finding[] = []
  const known = new Map<Period, Promise<Past[]>>()
  const pastsOver = async (period: Period) =>
    ((await event.pasts?.(period)) ?? []).map((past) => ({
      ...past,
      deeds: past.deeds.filter((deed) => !isOnlyFormatted(deed.event)),
    }))
  for (const rule of book.obliging) {
    const conditions = withRole(rule.stream, 'obliges').filter(
      (condition) => wants?.(rule, condition) !== false,
    )
    const [first] = conditions
    if (!first?.due) continue
    const blocks = event.blocks?.(rule) ?? false
    const moments = await momentsIn(event, first.due, blocks)
    if (typeof moments === 'string') findings.push({ rule, event, condition: first, failure: moments })
    if (typeof moments === 'string' || !moments[0]) continue
    for (const past of await valueAt(known, moments[0].period, pastsOver)) {
      const { causes, failures } = await causesOf(book, rule, past)
      findings.push(...failures)
      const isHere = (command: Command) => past.isHere?.(command) !== false
      for (const { command: due, isClaim } of moments.filter((one) => !one.command || isHere(one.command))) {
        // What has passed earlier in the line settles only the worktree that it ran in.
        const command = due && { ...due, succeeded: due.succeeded.filter(isHere) }
        const isEarlier = (deed: Deed) => !command || comesBefore(deed, command, past.now)
        if (!isClaim && !causes.some(isEarlier)) continue
        const soFar = { ...past, deeds: past.deeds.filter(isEarlier) }
        const claimCovers = isClaim ? (past.forgiven?.[rule.path] ?? 0) : undefined
        const occasion = { command, claimCovers, needsProof: blocks }
        for (const condition of conditions) {
          const owing = await book
            .testerOf(condition)
            .owed?.(condition, causes.filter(isEarlier), soFar, occasion)
          if (owing) findings.push({ rule, event, condition, span: command?.span, owing })
        }
      }
    }
  }
  return findings
}
