/**
 * Looks at the files before and after a call, to find what the call changed. Calls overlap: a program makes calls of
 * its own, and other agents work in the same folder. So each watch tells the others which changes it has judged.
 */
import { changeEvent, type Event, fileOf } from '../events/event.ts'
import { fingerprintOf, isSameState, isTextLost } from '../events/files.ts'
import { keyOfFile } from '../git/worktrees.ts'
import { listensTo } from '../judge/scope.ts'
import { lazily } from '../on-demand.ts'
import { type FileChange, withRenames } from '../work/file-change.ts'
import type { CallRuling } from './before.ts'
import { findChanges, takePictures } from './compare.ts'
import type { Context } from './context.ts'
import { noteEnd, noteLine, suspectOf } from './lines.ts'
import { filesShownBy, noteReads } from './reads.ts'
import { review } from './review.ts'
import { isBlindEdit } from './sift.ts'
import { JOBS, type Suspect, type Watch } from './state.ts'
import type { CallOutcome } from './world.ts'

/** A stash is gone once it has been popped, so its name is looked up before the call. */
async function pinStashes(context: Context, names: string[]): Promise<string[]> {
  const checkout = context.checkoutOf(context.worktrees.own)
  const pin = async (name: string) =>
    name.startsWith('stash')
      ? ((await checkout?.withGit((repository) => repository.commit(name))) ?? [])
      : name
  return (await Promise.all(names.map(pin))).flat()
}

/** Opens a watch, and takes its pictures. `isOpaque` says that its calls may change files that they do not name. */
async function open(
  context: Context,
  start: Pick<Watch, 'id' | 'tool' | 'suspects' | 'expected' | 'lingers' | 'pausesJobs' | 'shows'>,
  isOpaque: boolean,
): Promise<void> {
  const { work, agent, books } = context
  const use = { commits: start.suspects.some((one) => one.use.commits) }
  const watch: Watch = { ...start, agent, use, pictures: [], stamps: [], answered: [] }
  if (context.world.othersWorkSince) watch.openedAt = Date.now()
  work.watches.push(watch)
  await takePictures(context, watch, isOpaque && books.some(({ fileRules }) => fileRules.length > 0))
  const brought = start.suspects.findLast((one) => one.use.bringsIn)?.use.bringsIn
  if (!brought) return
  // What git brings in is no call's doing, whichever watch sees it.
  const pinned = context.openWatches.some(({ trees }) => trees) ? await pinStashes(context, brought) : brought
  for (const other of context.openWatches) other.use.bringsIn = [...pinned, ...(other.use.bringsIn ?? [])]
}

const isExpected = ({ expected }: Watch, change: FileChange): boolean =>
  expected.some(({ key }) => key === keyOfFile(change))

/**
 * Gives a function that says whether a change which a watch has found is someone else's. `others` are the other open
 * watches.
 */
function othersChangeTest(
  { world }: Context,
  watch: Watch,
  others: Watch[],
): (change: FileChange) => boolean {
  const elsewhere = lazily(() => (watch.openedAt && world.othersWorkSince?.(watch.openedAt)) || [])
  return (change) => {
    const [key, digest] = [keyOfFile(change), fingerprintOf(change.after)]
    // A call that may not have run is blamed only if the file has the very text that the call would have left.
    if (isExpected(watch, change))
      return (
        !!watch.isAbandoned &&
        watch.expected.some((one) => one.key === key && (one.digest ?? digest) !== digest)
      )
    return (
      others.some((other) => isExpected(other, change)) ||
      elsewhere().some(
        ({ files, watches }) =>
          files[key]?.versions.at(-1)?.digest === digest || watches.some((one) => isExpected(one, change)),
      )
    )
  }
}

/**
 * Gets a file's earlier text back from `HEAD`, if it is there. The store keeps no text of a file that is protected
 * from reads.
 */
async function findLostTexts(context: Context, changes: FileChange[]): Promise<void> {
  for (const change of changes.filter(
    ({ before, after }) => isTextLost(before) && after.text !== undefined,
  )) {
    const [committed] =
      (change.tree && (await context.checkoutOf(change.tree)?.readFrom('HEAD', [change.path]))) ?? []
    if (committed && isSameState(committed, change.before)) change.before = committed
  }
}

export async function close(context: Context, watch: Watch): Promise<void> {
  const { work } = context
  let found: FileChange[][]
  try {
    found = await findChanges(context, watch)
  } finally {
    work.watches = work.watches.filter((other) => other !== watch)
  }
  const [others, answered] = [context.openWatches, new Map(watch.answered)]
  const isOthers = othersChangeTest(context, watch, others)
  const changes = found.flatMap((inOneTree) =>
    withRenames(
      inOneTree
        .map((change) => ({ ...change, before: answered.get(keyOfFile(change)) ?? change.before }))
        .filter((change) => !isSameState(change.before, change.after) && !isOthers(change)),
    ),
  )
  await findLostTexts(context, changes)
  for (const other of others)
    for (const change of changes) other.answered.push([keyOfFile(change), change.after])
  if (changes.length > 0) await review(context, changes, watch)
}

async function watchJobs(context: Context): Promise<void> {
  const { jobs, watches } = context.work
  if (jobs.length > 0 && !watches.some(({ id }) => id === JOBS))
    await open(context, { id: JOBS, tool: 'bash', suspects: [...jobs], expected: [] }, true)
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
function expectation(
  { book }: Context,
  event: Event,
  { findings, events }: CallRuling,
): Watch['expected'][number] {
  const { paths, text, isFragment, effect } = event
  // A match may have passed as moved out of a file whose new text only the call itself will show.
  const isKnown = effect === 'delete' || (text !== undefined && !isFragment && !events.some(isBlindEdit))
  const byAnyTool = changeEvent({ paths, text })
  const outOfScope = book.fileRules.filter(
    (rule) => text !== undefined && !listensTo(rule, event) && !book.missOf(rule, byAnyTool),
  )
  const fired = findings.filter((finding) => finding.event.paths[0] === paths[0]).map(({ rule }) => rule)
  return {
    key: keyOfFile(fileOf(event)),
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
  const shows = await filesShownBy(context, events)
  const [{ id, tool }, { lingers }] = [call, footprint]
  const start = { id, tool: tool.toLowerCase(), suspects: [suspect], expected, lingers, pausesJobs, shows }
  await open(context, start, footprint.isOpaque)
}

/** Judges what a background job has changed until now, and stops blaming the job for later changes. */
async function endJob(context: Context, id: string): Promise<void> {
  const { work } = context
  if (!work.jobs.some((job) => job.id === id)) return
  work.jobs = work.jobs.filter((job) => job.id !== id)
  await catchUp(context, { goesOn: true })
}

/**
 * Closes a call's watch and judges its changes. Gives whether the state needs saving, which a plain read does not
 * call for.
 */
export async function endCall(
  context: Context,
  id: string,
  outcome: CallOutcome,
  output: string,
): Promise<boolean> {
  const { work } = context
  const watch = work.watches.find((one) => one.id === id)
  const time = watch?.suspects[0]?.line ?? 0
  const line = watch ? work.lines[time] : Object.values(work.lines).findLast((one) => one.id === id)
  const hasObligations = context.books.some(({ obliging }) => obliging.size > 0)
  // Only obligations ask how a line went. Without any, the line counts as no run.
  if (line && hasObligations) noteEnd(line, outcome, output)
  else delete line?.results
  if (!watch) {
    if (outcome !== 'running') await endJob(context, id)
    return true
  }
  noteReads(context, watch, outcome)
  const goesOn = watch.pausesJobs && (watch.lingers || outcome === 'running')
  if (goesOn) work.jobs.push(...watch.suspects)
  if (watch.pausesJobs) await watchJobs(context)
  const before = work.clock
  await close(context, watch)
  const isNeeded = goesOn || work.clock !== before || hasObligations
  if (outcome === 'refused' || !isNeeded) delete work.lines[time]
  return time in work.lines || watch.pictures.length > 0 || !!watch.shows?.length
}
