/** Gives obligations the past that they are judged by. Each worktree has a past of its own. */
import type { Event } from '../events/event.ts'
import { fingerprintOf } from '../events/files.ts'
import { type Deed, deedAt, type Past, type Period } from '../events/past.ts'
import type { Worktree } from '../git/worktrees.ts'
import { PARTS } from '../languages/parts.ts'
import { eventOfChange, withRenames } from '../work/file-change.ts'
import { recordedChanges } from './changes.ts'
import type { Context } from './context.ts'
import { commandsBehind, JUST_BEFORE, makerOf, orderOf, parsed } from './lines.ts'
import { packageSearch } from './project-files.ts'
import { readsIn } from './reads.ts'
import { firstOf } from './records.ts'
import { runsMadeIn } from './runs.ts'
import type { Version } from './state.ts'

/** A worktree's changes over a period. The files are read again, since git may have taken a change back. */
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
    function deedOf(steps: Version[]): Deed | undefined {
      const { time, digest = '' } = steps.at(-1) ?? {}
      if (time === undefined) return undefined
      const event = eventOfChange(change, { ...makerOf(work, record, digest), exceptions })
      function isLaterThan(other: number): boolean {
        const then =
          record.versions.findLast((one) => one.time < other)?.digest ?? fingerprintOf(firstOf(record))
        return then !== last?.digest && then !== current && steps.some((step) => step.time >= other)
      }
      const narrowedTo: Deed['narrowedTo'] = (counts) =>
        deedOf(
          steps.filter(({ spares, sparesRules, madeBy }) =>
            counts({
              sparesRules,
              spares: spares === 'all' ? PARTS : spares,
              madeBy: commandsBehind(work, madeBy),
            }),
          ),
        )
      return { event, time, isLaterThan, narrowedTo }
    }
    const since = period === 'turn' ? work.turnStart : 0
    return deedOf(record.versions.filter(({ time, spares }) => time >= since && spares !== 'all')) ?? []
  })
}

/** What the agent has done in a worktree over a period. `upcoming` are the events of a call that has yet to run. */
export async function pastOf(
  context: Context,
  tree: Worktree,
  period: Period,
  upcoming: readonly Event[] = [],
): Promise<Past> {
  const { clock: now, turnStart, lines, forgiven } = context.work
  const allRuns = () => context.worktrees.all.flatMap((one) => runsMadeIn(context.work, one))
  const firsts = { reads: readsIn(context, tree), allRuns, forgiven }
  // A forgetful session is given no reads or runs. With empty lists, `requireRead` and `requireFirst` would deny for
  // ever.
  if (period === 'call') return context.world.isForgetful ? { deeds: [], now } : { deeds: [], now, ...firsts }
  const ran = Object.entries(lines)
    .filter(([, { places }]) => places.some((place) => place.tree === tree.name))
    .map(([start, line]) => ({ start: Number(start), ...parsed(line) }))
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
  return {
    deeds,
    runs: runsMadeIn(context.work, tree),
    now,
    ...firsts,
    packageHas: packageSearch(context, tree),
  }
}
