/**
 * Looks at the files before and after a call, to find what the call changed. Calls overlap: a program makes calls
 * of its own, and other agents work in the same folder. So each watch tells the others what it has answered for.
 */
import { changeEvent, type Event } from '../events/event.ts'
import { fingerprintOf, isSameState } from '../events/files.ts'
import { type FileChange, withRenames } from '../work/file-change.ts'
import type { CallRuling } from './before.ts'
import type { Context } from './context.ts'
import { noteLine, suspectOf } from './past.ts'
import { review } from './review.ts'
import type { Suspect, Watch } from './state.ts'
import type { CallOutcome } from './world.ts'

/** The id of the watch over the time between two calls. */
const JOBS = ''

const openWatches = ({ work, world }: Context): Watch[] =>
  [work, ...(world.neighbours?.() ?? [])].flatMap(({ watches }) => watches)

const asksGit = ({ books }: Context): boolean => books.some(({ fileRules }) => fileRules.length > 0)

async function open(
  context: Context,
  start: Pick<Watch, 'id' | 'tool' | 'suspects' | 'expected' | 'lingers' | 'pausesJobs'>,
): Promise<void> {
  const { tree, work, agent } = context
  const { suspects, pausesJobs, id } = start
  const use = { commits: suspects.some((one) => one.use.commits) }
  const watch: Watch = { ...start, agent, use, picture: { files: [] }, answered: [] }
  work.watches.push(watch)
  const named = suspects.flatMap((one) => one.named)
  watch.picture =
    (await tree?.picture(named, (pausesJobs || id === JOBS) && asksGit(context))) ?? watch.picture
  const brought = suspects.findLast((one) => one.use.bringsIn)?.use.bringsIn
  if (!brought) return
  // What git brings in is no call's doing, whichever watch sees it.
  const pinned = watch.picture.status ? ((await tree?.pinStashes(brought)) ?? []) : brought
  for (const other of openWatches(context)) other.use.bringsIn = [...pinned, ...(other.use.bringsIn ?? [])]
}

async function close(context: Context, watch: Watch): Promise<void> {
  const { tree, work } = context
  const isExpected = ({ expected }: Watch, path: string) => expected.some((one) => one.path === path)
  let found: FileChange[]
  try {
    found =
      (await tree?.changesSince(
        watch.picture,
        watch.use,
        watch.expected.map(({ path }) => path),
      )) ?? []
  } finally {
    work.watches = work.watches.filter((other) => other !== watch)
  }
  const [others, answered] = [openWatches(context), new Map(watch.answered)]
  const changes = found
    .map((change) => ({ ...change, before: answered.get(change.path) ?? change.before }))
    .filter(({ before, after }) => !isSameState(before, after))
    .filter(({ path }) => isExpected(watch, path) || !others.some((other) => isExpected(other, path)))
  for (const other of others) for (const { path, after } of changes) other.answered.push([path, after])
  if (changes.length > 0) await review(context, withRenames(changes), watch)
}

async function watchJobs(context: Context): Promise<void> {
  const { jobs, watches } = context.work
  if (jobs.length > 0 && !watches.some(({ id }) => id === JOBS))
    await open(context, { id: JOBS, tool: 'bash', suspects: [...jobs], expected: [] })
}

/** Judges what background jobs have changed since the last look. */
export function catchUp(context: Context, { goesOn = false } = {}): Promise<unknown> {
  async function look(): Promise<void> {
    const watch = context.work.watches.find(({ id }) => id === JOBS)
    if (!watch) return
    // The next watch begins first, so that nothing that a job does falls between the two.
    watch.id = `${JOBS} ended`
    if (goesOn) await watchJobs(context)
    await close(context, watch)
  }
  return (context.top.catchingUp = context.top.catchingUp.then(look, look))
}

/** What a watch has to know of a change that was judged before its call. */
function expectation({ book }: Context, event: Event, { findings }: CallRuling): Watch['expected'][number] {
  const { paths, text, isFragment, effect } = event
  const isKnown = effect === 'delete' || (text !== undefined && !isFragment)
  const byAnyTool = changeEvent({ paths, text })
  const outOfScope = book.fileRules.filter(
    (rule) => text !== undefined && book.missOf(rule, event) === 'scope' && !book.missOf(rule, byAnyTool),
  )
  const fired = findings.filter((finding) => finding.event.paths[0] === paths[0]).map(({ rule }) => rule)
  return {
    path: paths.at(-1) ?? '',
    digest: isKnown ? fingerprintOf({ exists: effect !== 'delete', text }) : undefined,
    passed: [...outOfScope, ...fired].map(({ path }) => path),
  }
}

export async function beginCall(context: Context, ruling: CallRuling): Promise<void> {
  const { call, events, footprint } = ruling
  const pausesJobs = footprint.isOpaque || footprint.bringsIn !== undefined
  if (pausesJobs) await catchUp(context)
  const suspect: Suspect = suspectOf(ruling, noteLine(context.work, ruling))
  const expected = events
    .filter(({ type }) => type === 'change')
    .map((one) => expectation(context, one, ruling))
  const [{ id, tool }, { lingers }] = [call, footprint]
  await open(context, { id, tool: tool.toLowerCase(), suspects: [suspect], expected, lingers, pausesJobs })
}

export async function endCall(context: Context, id: string, outcome: CallOutcome): Promise<void> {
  const { work } = context
  const watch = work.watches.find((one) => one.id === id)
  const time = watch?.suspects[0]?.line ?? 0
  const line = watch ? work.lines[time] : Object.values(work.lines).findLast((one) => one.id === id)
  if (line && outcome !== 'refused') line.outcome = outcome
  if (!watch) return
  const goesOn = watch.pausesJobs && (watch.lingers || outcome === 'running')
  if (goesOn) work.jobs.push(...watch.suspects)
  if (watch.pausesJobs) await watchJobs(context)
  const before = work.clock
  await close(context, watch)
  const isNeeded = goesOn || work.clock !== before || context.books.some(({ obliging }) => obliging.size > 0)
  if (outcome === 'refused' || !isNeeded) delete work.lines[time]
}
