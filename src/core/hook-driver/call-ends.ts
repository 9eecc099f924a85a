/** The ends of calls and of background jobs. An agent does not report the end of every call that it asks about. */
import type { CallEnd, HookEvent, Stop } from '../agents/hooked.ts'
import { addNew } from '../session/state.ts'
import type { Awaited, CallOutcome } from '../session/world.ts'
import type { OpenCall } from './kept.ts'
import { lookAtHooks } from './own-hooks.ts'
import type { Scene } from './scene.ts'

/** Of jobs, and of abandoned calls. */
const MAX_REMEMBERED = 100

export async function onCallEnd(
  scene: Scene,
  { id: key, outcome, output, job = key, outputFile, endedJobs = [] }: Omit<CallEnd, 'moment'>,
): Promise<void> {
  const { session, kept, lane, messenger, isStateless } = scene
  const open =
    lane.calls.find((call) => call.key === key && call.id) ?? lane.calls.find((call) => call.key === key)
  const isJob = !open && kept.jobs.some(({ name }) => name === key)
  if (open) lane.calls.splice(lane.calls.indexOf(open), 1)
  if (isJob) await endJob(scene, key, outcome, output)
  // A call that we denied can run too, if the hook was killed before the agent had its answer.
  const isUnchecked =
    !open?.id && !isJob && outcome !== 'refused' && !kept.abandoned.includes(key) && !isStateless
  if (isUnchecked && addNew(session.state.turn.said, 'unchecked call'))
    messenger.tellUser(
      'A call ran without our answer, as happens when a hook is killed. `scan --changed` shows what it has left.',
    )
  for (const ended of endedJobs) await endJob(scene, ended.job, ended.outcome)
  if (!open?.id) return
  if (outcome === 'running')
    kept.jobs = [...kept.jobs, { name: job, id: open.id, outputFile, willWake: lane === kept.main }].slice(
      -MAX_REMEMBERED,
    )
  if (open.mayChangeFiles) await lookAtHooks(scene)
  messenger.tell(await session.after(open.id, outcome, output))
}

/** The model may learn of a job's end more than once, and see its output only the second time. */
export async function endJob(
  { session, kept, messenger }: Scene,
  job: string,
  outcome: CallOutcome,
  output?: string,
): Promise<void> {
  const known = kept.jobs.findLast(({ name }) => name === job)
  if (!known) return
  known.hasEnded = outcome !== 'running'
  messenger.tell(await session.after(known.id, outcome, output))
}

/** Gives up on the ends of these calls. */
export async function abandonCalls(
  { session, kept, lane, messenger }: Scene,
  isOver: (call: OpenCall) => boolean | undefined = () => true,
): Promise<void> {
  const over = lane.calls.filter(isOver)
  lane.calls = lane.calls.filter((call) => !over.includes(call))
  kept.abandoned = [...kept.abandoned, ...over.flatMap(({ key, id }) => (id ? key : []))].slice(
    -MAX_REMEMBERED,
  )
  for (const { id } of over) if (id) messenger.tell(await session.abandon(id))
}

/** Ends the calls of earlier replies as the agent's record says and, when the model stops, the jobs too. */
export async function catchUpOnCalls(scene: Scene, event: HookEvent): Promise<void> {
  if (!event.recordedEnd) return
  const current = event.moment === 'before' ? event.reply : undefined
  for (const call of scene.lane.calls.filter(({ id, reply }) => id && reply !== current)) {
    const end = event.recordedEnd(call.key, call.reply)
    if (end && (end.outcome === 'refused' || !call.mayOutlive))
      await abandonCalls(scene, (other) => other === call)
    else if (end) {
      // A hook may still report this end, once the model asks for it, so the call is kept as a job.
      await onCallEnd(scene, { id: call.key, outcome: 'running' })
      if (end.outcome !== 'running') await endJob(scene, call.key, end.outcome, end.output)
    }
  }
  for (const { name: job } of event.moment === 'stop' ? scene.kept.jobs : []) {
    const end = event.recordedEnd(job)
    if (end) await endJob(scene, job, end.outcome, end.output)
  }
}

/** The model has stopped, so a call with no end either goes on in the background or did not run. */
export async function settleCalls(scene: Scene): Promise<void> {
  for (const { key } of scene.lane.calls.filter(({ mayOutlive }) => mayOutlive))
    await onCallEnd(scene, { id: key, outcome: 'running' })
  await abandonCalls(scene)
}

/** Ends the jobs that are gone without a word, and says what the model may be waiting for. */
export async function settleJobs(scene: Scene, { background }: Stop): Promise<Awaited | undefined> {
  if (!background || scene.lane !== scene.kept.main) return undefined
  for (const job of scene.kept.jobs.filter(
    ({ name, hasEnded }) => !hasEnded && !background.jobs.includes(name),
  )) {
    // A job that ended during the model's last reply has its news still to come, so it gets until the next stop.
    if (job.willWake) job.willWake = false
    else await endJob(scene, job.name, 'ended', job.outputFile && background.readOutput(job.outputFile))
  }
  return background.hasSubagent ? 'subagents' : 'commands'
}
