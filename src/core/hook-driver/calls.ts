/** Takes one model's calls through the session. An agent does not report the end of every call that it asks about. */
import type { Answer, CallEnd, CallStart, HookedAgent, HookEvent } from '../agents/hooked.ts'
import type { CallRuling } from '../session/before.ts'
import type { Session } from '../session/session.ts'
import { addNew } from '../session/state.ts'
import type { CallOutcome, Ruling, World } from '../session/world.ts'
import type { Kept, Lane, OpenCall } from './kept.ts'
import type { Messenger } from './messenger.ts'
import { FOR_USER_ONLY, isForUserOnly, lookAtHooks, watchHooksDuring } from './own-hooks.ts'

const MAX_JOBS = 100
/** Path rules and then a rule that interrupts can each deny a call once. */
const TRIES_WITHOUT_STATE = 3

export interface Scene {
  agent: HookedAgent
  session: Session
  kept: Kept
  lane: Lane
  messenger: Messenger
  world: World
  settingsFiles: string[]
  /** Nothing can be remembered from one hook to the next. */
  isStateless?: boolean
}

async function judgeCall({ session, kept, lane, isStateless }: Scene, start: CallStart): Promise<CallRuling> {
  const { tool, args, cwd, program, mayStray, reply } = start
  if (reply !== undefined && reply !== lane.reply) session.beginReply()
  lane.reply = reply
  const call = { id: String(++kept.callCount), tool, args, cwd, program, mayStray, isInReply: true }
  let ruling = await session.before(call)
  // With no memory, a rule that lets a retry through would deny for ever. So the call is judged as its retry.
  for (let tries = 1; isStateless && ruling.verdict === 'deny' && tries < TRIES_WITHOUT_STATE; tries++) {
    session.beginReply()
    ruling = await session.before(call)
  }
  return ruling
}

function denial(
  { agent, session, messenger }: Scene,
  { mayHideReason }: CallStart,
  { cause, notices }: Ruling,
): Answer {
  messenger.tell(
    notices,
    ({ outcome }) => !mayHideReason && outcome === cause?.outcome && outcome !== 'given',
  )
  const ending = agent.cannotEndTurn ? undefined : session.tooManyDenials()
  if (ending) messenger.tell([ending])
  const reason = cause ? messenger.reasonFor(cause) : ''
  // Where the rules go as context, the reason's first line is enough, as it names them.
  const brief = notices.some(({ outcome }) => outcome === cause?.outcome)
    ? reason.replace(/\n[^]*/, '')
    : reason
  return {
    decision: { verdict: 'deny', reason: mayHideReason ? brief : messenger.takeAll(reason) },
    endsTurn: ending && messenger.reasonFor(ending),
  }
}

export async function startCall(scene: Scene, start: CallStart): Promise<Answer> {
  const { agent, session, lane, messenger } = scene
  const { id: key, reply, runsAlone, mayOutlive, replaces } = start
  await abandonCalls(scene, (call) => call.runsAlone || call.key === replaces)
  lane.sentBack = undefined
  const [ruling, open] = [await judgeCall(scene, start), { key } as OpenCall]
  lane.calls.push(open)
  messenger.log.push({ type: 'judged-call' })
  if (ruling.verdict === 'deny') return denial(scene, start, ruling)
  messenger.tell(ruling.notices)
  if (isForUserOnly(ruling)) {
    messenger.tellUser('The agent tried to run a command of ours that only you may run, and was denied.')
    return { decision: { verdict: 'deny', reason: FOR_USER_ONLY } }
  }
  const { cause } = ruling
  if (cause && !agent.canAsk) return denial(scene, start, session.refuse(ruling, 'nobody-to-ask'))
  const mayChangeFiles = ruling.footprint.isOpaque || ruling.events.some(({ type }) => type === 'change')
  Object.assign(open, { id: ruling.call.id, reply, runsAlone, mayOutlive, mayChangeFiles })
  if (mayChangeFiles && !scene.isStateless) await watchHooksDuring(scene, ruling)
  messenger.tell(await session.begin(ruling))
  if (!cause) return {}
  messenger.count(cause)
  return { decision: { verdict: 'ask', reason: messenger.reasonFor(cause) } }
}

export async function endCall(
  scene: Scene,
  { id: key, outcome, output, job = key, endedJobs = [] }: Omit<CallEnd, 'moment'>,
): Promise<void> {
  const { session, kept, lane, messenger, isStateless } = scene
  const open =
    lane.calls.find((call) => call.key === key && call.id) ?? lane.calls.find((call) => call.key === key)
  if (open) lane.calls.splice(lane.calls.indexOf(open), 1)
  else if (kept.jobs.some(([name]) => name === key)) await endJob(scene, key, outcome, output)
  else if (outcome !== 'refused' && !isStateless && addNew(session.state.turn.said, 'unchecked call'))
    messenger.tellUser('A call ran that the rules were not asked about, as happens when a hook is killed.')
  for (const ended of endedJobs) await endJob(scene, ended.job, ended.outcome)
  if (!open?.id) return
  if (outcome === 'running') kept.jobs = [...kept.jobs.slice(1 - MAX_JOBS), [job, open.id]]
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
  const id = kept.jobs.findLast(([name]) => name === job)?.[1]
  if (id !== undefined) messenger.tell(await session.after(id, outcome, output))
}

/** Gives up on the ends of these calls. */
export async function abandonCalls(
  { session, lane, messenger }: Scene,
  isOver: (call: OpenCall) => boolean | undefined = () => true,
): Promise<void> {
  const over = lane.calls.filter(isOver)
  lane.calls = lane.calls.filter((call) => !over.includes(call))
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
      await endCall(scene, { id: call.key, outcome: 'running' })
      if (end.outcome !== 'running') await endJob(scene, call.key, end.outcome, end.output)
    }
  }
  for (const [job] of event.moment === 'stop' ? scene.kept.jobs : []) {
    const end = event.recordedEnd(job)
    if (end) await endJob(scene, job, end.outcome, end.output)
  }
}

/** The model has stopped, so a call with no end either goes on in the background or did not run. */
export async function settleCalls(scene: Scene): Promise<void> {
  for (const { key } of scene.lane.calls.filter(({ mayOutlive }) => mayOutlive))
    await endCall(scene, { id: key, outcome: 'running' })
  await abandonCalls(scene)
}
