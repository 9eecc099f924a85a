/** Gives obligations the past that they are judged by. Each worktree has a past of its own. */
import type { Event } from '../events/event.ts'
import { fingerprintOf } from '../events/files.ts'
import { type Deed, deedAt, type Past } from '../events/past.ts'
import type { Worktree } from '../git/worktrees.ts'
import { eventOfChange, withRenames } from '../work/file-change.ts'
import { recordedChanges } from './changes.ts'
import type { Context } from './context.ts'
import { JUST_BEFORE, makerOf, orderOf, parsed } from './lines.ts'
import { firstOf } from './records.ts'

export type Period = 'session' | 'turn'

/** The files are read again, since git may have taken a change back. */
async function changesIn(context: Context, tree: Worktree, period: Period): Promise<Deed[]> {
  const { work, rules, exceptions } = context
  const changes = (await recordedChanges(context, tree))
    .filter(({ path, record }) => !rules.isRuleFile(path) && (period === 'session' || record.atTurnStart))
    .map((change) => {
      const before = (period === 'turn' && change.record.atTurnStart) || firstOf(change.record)
      return { ...change, before, excused: [], former: undefined }
    })
  return withRenames(changes).flatMap(({ record, ...change }) => {
    const [current, last] = [fingerprintOf(change.after), record.versions.at(-1)]
    if (!last || current === fingerprintOf(change.before)) return []
    function isLaterThan(time: number): boolean {
      const then =
        record.versions.findLast((one) => one.time < time)?.digest ?? fingerprintOf(firstOf(record))
      return then !== last?.digest && then !== current
    }
    const event = eventOfChange(change, { ...makerOf(work, record, last.digest), exceptions })
    return [{ event, time: last.time, isLaterThan }]
  })
}

/** `upcoming` are the events of a call that has yet to run. */
export async function pastOf(
  context: Context,
  tree: Worktree,
  period: Period,
  upcoming: readonly Event[] = [],
): Promise<Past> {
  const { clock: now, turnStart, lines, forgiven } = context.work
  const ran = Object.entries(lines)
    .filter(([, { places }]) => places.some((place) => place.tree === tree.name))
    .map(([start, line]) => ({ start: Number(start), line, ...parsed(line) }))
  const planned = upcoming.filter(
    (event) =>
      event.type === 'change' && event.tree?.name === tree.name && !event.paths.at(-1)?.startsWith('../'),
  )
  const deeds = [
    ...ran
      .filter(({ start }) => period === 'session' || start > turnStart)
      .map(({ event, start }) => deedAt({ ...event, tree }, start - JUST_BEFORE)),
    ...(await changesIn(context, tree, period)),
    ...planned.map((event) => deedAt(event, now + orderOf(event) - JUST_BEFORE)),
    ...upcoming
      .filter(({ type }) => type === 'command')
      .map((event) => ({ ...deedAt({ ...event, tree }, now - JUST_BEFORE), isUpcoming: true })),
  ]
  const runs = ran.flatMap(({ start, line: { outcome, places }, commands }) =>
    commands.flatMap((command) =>
      outcome && places[command.order]?.tree === tree.name
        ? { command, time: start + command.order, outcome }
        : [],
    ),
  )
  return { deeds, runs, now, forgiven }
}
