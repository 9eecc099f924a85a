import { dueAfter } from '../conditions/due.ts'
import { kindOf } from '../conditions/index.ts'
import { type Due, isMatch } from '../conditions/kind.ts'
import type { Event } from '../events/event.ts'
import { type Deed, deedAt, type DeedStep, type Past, type Period } from '../events/past.ts'
import { valueAt } from '../groups.ts'
import { altersParts, type Part } from '../languages/parts.ts'
import { allowCommand, isAllowed } from '../limits/allow-command.ts'
import { limitOf } from '../limits/kind.ts'
import type { StreamRule } from '../rules/rule.ts'
import { triggersOf, withRole } from '../rules/stream.ts'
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

export const isSetOffByAlterations = ({ stream }: StreamRule): boolean =>
  stream.hasTrigger && triggersOf(stream).every((condition) => kindOf(condition).comparesTexts)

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
  const commands = new Set(hits.flatMap(({ command }) => (command || !deed.isUpcoming ? [command] : [])))
  return Array.from(commands, (command) => ({
    ...deedAt(deed.event, deed.time + (command?.pipelineOrder ?? 0)),
    command,
  }))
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
  const allowed = limitOf(rule, allowCommand)
  const counts = ({ spares, sparesRules, madeBy }: DeedStep) =>
    !sparesRules?.includes(rule.path) &&
    !parts?.every((part) => spares?.includes(part)) &&
    !isAllowed(allowed, madeBy)
  const narrow = (deed: Deed) =>
    (deed.narrowedTo ? deed.narrowedTo(counts) : counts(deed.event) && deed) || []
  const narrowed = parts || rule.stream.limits || isSetOffByAlterations(rule) ? deeds.flatMap(narrow) : deeds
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
    else if (
      event.type === 'change' &&
      event.paths.some(covers) &&
      (!parts || (await mayAlter(book, event, parts)))
    )
      causes.push(deed)
  }
  return { causes, failures }
}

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
async function momentsIn(event: Event, due: Due, blocks: boolean): Promise<Moment[] | string> {
  const { type, lastReply, commandsIn, text = '' } = event
  if (due.atOnce) return [{ period: type === 'finish' ? 'turn' : 'call' }]
  if (type !== 'finish')
    return (commandsIn?.(text) ?? [])
      .filter((command) => isOneOf(due.beforeCommands, command))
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
      if (typeof moments === 'string') findings.push({ ...about, failure: moments })
      if (typeof moments === 'string' || !moments[0]) continue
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
