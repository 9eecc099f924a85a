import { type Due, isMatch } from '../conditions/kind.ts'
import type { Event } from '../events/event.ts'
import { type Deed, deedAt, type Past } from '../events/past.ts'
import type { StreamRule } from '../rules/rule.ts'
import { withRole } from '../rules/stream.ts'
import type { Command } from '../shell/command.ts'
import { isOneOf } from '../shell/entries.ts'
import type { Finding, Hit } from './finding.ts'
import { newMatches, type Wants } from './matches.ts'
import type { Rulebook } from './rulebook.ts'

/** The commands of the event at which an obligation is due. `undefined` stands for the finish. */
function momentsIn({ type, isLast, commandsIn, text = '' }: Event, due?: Due): (Command | undefined)[] {
  if (type === 'finish') return isLast || due?.atFinish ? [undefined] : []
  return commandsIn?.(text).filter((command) => isOneOf(due?.beforeCommands ?? [], command)) ?? []
}

/** A rule's other conditions set off its obligations or, if it has none, any change to a file that it covers. */
export const isSetOffByAnyChange = ({ stream }: StreamRule): boolean =>
  !stream.hasTrigger && withRole(stream, 'narrows').length === 0

/**
 * A command line counts at each of its commands that matched, so that what ran earlier in it settles nothing.
 * A regex may match a mere mention, as in a commit's message, so it counts for the whole line once that has run.
 */
function partsOf(deed: Deed, hits: Hit[]): Deed[] {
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
  for (const deed of deeds.filter((one) => forgivenAt === undefined || one.isLaterThan(forgivenAt))) {
    const { event } = deed
    const found = isSetOffByAnyChange(rule)
      ? undefined
      : await newMatches(book, event, (other) => other === rule)
    if (found?.some(isMatch)) causes.push(...partsOf(deed, found.filter(isMatch)))
    else if (found) failures.push(...found)
    else if (event.paths.some(covers)) causes.push(deed)
  }
  return { causes, failures }
}

/** A deed is timed just before its command, but a command cannot set off what is due before that same command. */
const comesBefore = ({ time, event }: Deed, command: Command, now: number): boolean =>
  event.type === 'command' ? Math.ceil(time) < now + command.pipelineOrder : time < now + command.order

/** For an event that has `pasts`: a command line or a finish. */
export async function unmetObligations(book: Rulebook, event: Event, wants?: Wants): Promise<Finding[]> {
  const findings: Finding[] = []
  let pasts: Past[] | undefined
  for (const rule of book.obliging) {
    const conditions = withRole(rule.stream, 'obliges').filter(
      (condition) => wants?.(rule, condition) !== false,
    )
    const moments = momentsIn(event, conditions[0]?.due)
    if (conditions.length === 0 || moments.length === 0) continue
    for (const past of (pasts ??= await event.pasts?.()) ?? []) {
      const { causes, failures } = await causesOf(book, rule, past)
      findings.push(...failures)
      const isHere = (command: Command) => past.isHere?.(command) !== false
      for (const moment of moments.filter((one) => !one || isHere(one))) {
        // What has passed earlier in the line settles only the worktree that it ran in.
        const command = moment && { ...moment, succeeded: moment.succeeded.filter(isHere) }
        const isEarlier = (deed: Deed) => !command || comesBefore(deed, command, past.now)
        if (!causes.some(isEarlier)) continue
        const soFar = { ...past, deeds: past.deeds.filter(isEarlier) }
        for (const condition of conditions) {
          const owing = book.testerOf(condition).owed?.(condition, causes.filter(isEarlier), soFar, command)
          if (owing) findings.push({ rule, event, condition, span: command?.span, owing })
        }
      }
    }
  }
  return findings
}
