/** The starts of a session and of its turns, and the model's tries to stop. */
import type { HookAnswer, HookMoment, ReplyStart, Stop } from '../agents/hooked.ts'
import { byRule } from '../judge/finding.ts'
import { summarizeProblems } from '../render/summary.ts'
import { addNew } from '../session/state.ts'
import { counted } from '../text.ts'
import { abandonCalls, endJob, settleCalls, settleJobs } from './call-ends.ts'
import type { Scene } from './scene.ts'

/** Claude Code lets the model stop at the ninth time, without a word. Ending it ourselves lets us tell the user. */
const MAX_SEND_BACKS_IN_A_ROW = 8

/** Tells the user, once, which rules have problems and which this agent cannot be held to. */
export function tellOfRules({ agent, session, kept, messenger }: Scene): void {
  const { rules } = session.rules
  const fresh = rules.filter(({ unjudged, path }) => unjudged && addNew(kept.told, `unjudged ${path}`))
  const names = fresh.map(({ name, unjudged }) => `${name} (${unjudged?.because})`)
  if (fresh.length > 0)
    messenger.tellUser(
      `${agent.title} cannot be held to all of ${counted(fresh.length, 'rule')}, as hooks judge no question, when or thinking: ${names.join(', ')}`,
    )
  // A package's problems come as a notice, when the package is read.
  const problems = addNew(kept.told, 'problems') ? session.rules.problems : []
  if (problems.length > 0) messenger.tellUser(summarizeProblems(problems))
}

/** An agent that is interrupted or killed reports the end of no call, not even of its subagents'. */
async function abandonAllCalls(scene: Scene): Promise<void> {
  const { main, subagents } = scene.kept
  const lanes = [main, ...subagents.map(([, own]) => own)]
  let unjudged = 0
  for (const { id } of lanes.flatMap(({ calls }) => calls))
    if (id) unjudged = Math.max(unjudged, await scene.session.countUnnamedChanges(id))
  if (unjudged > 0)
    scene.messenger.tellUser(
      `Not judged, as the changes may be yours: ${counted(unjudged, 'file')} that changed since a call was cut off. \`scan --changed\` shows what they hold.`,
    )
  for (const lane of lanes) await abandonCalls({ ...scene, lane })
}

export async function resume(scene: Scene): Promise<void> {
  const { session, kept, messenger } = scene
  await abandonAllCalls(scene)
  messenger.tell(await session.restart())
  Object.assign(kept, { turn: undefined, jobs: [], told: kept.told.filter((topic) => topic !== 'problems') })
}

export async function onPrompt(
  scene: Scene,
  { text, turn }: HookMoment & { moment: 'prompt' },
): Promise<void> {
  const { session, kept, lane } = scene
  // An agent may hand our reason for sending the model back to the model as a prompt, joined to other hooks' reasons.
  if (lane.sentBack && text.includes(lane.sentBack.reason)) return session.beginReply()
  if (lane === kept.main) {
    if (turn !== undefined && turn === kept.turn?.id) return undefined
    // A turn that is still open was interrupted, unless it waits. Then its work is judged with this turn's.
    if (kept.turn && !kept.turn.isWaiting) {
      await abandonAllCalls(scene)
      session.endTurn()
    }
    kept.turn = { id: turn }
  }
  lane.sentBack = undefined
  return session.beginTurn()
}

/** The news of a job's end starts a turn, unless it comes in the middle of one. */
export async function wake(
  scene: Scene,
  { job, outcome, output, turn }: HookMoment & { moment: 'job-end' },
): Promise<void> {
  const { kept, lane } = scene
  if (lane === kept.main && (turn !== undefined || !kept.turn))
    await onPrompt(scene, { moment: 'prompt', text: '', turn })
  await endJob(scene, job, outcome, output)
}

export async function onReplyStart(scene: Scene, { opening, endsSubagents }: ReplyStart): Promise<void> {
  const { session, kept, lane } = scene
  await abandonCalls(scene, ({ mayOutlive }) => !mayOutlive)
  if (endsSubagents)
    for (const [, own] of kept.subagents.splice(0)) await abandonCalls({ ...scene, lane: own })
  const isCompacted = lane.opening !== undefined && lane.opening !== opening
  lane.opening = opening
  session.beginReply(isCompacted ? [] : undefined)
}

export async function stop(scene: Scene, event: Stop): Promise<HookAnswer> {
  const { session, kept, lane, messenger, isStateless } = scene
  await settleCalls(scene)
  const [{ lastReply }, awaited] = [event, await settleJobs(scene, event)]
  const prose = await session.prose({ text: lastReply })
  messenger.tell(prose.notices)
  const ruling = prose.cause ? { ...prose, notices: [] } : await session.finish(lastReply, awaited)
  const { verdict, cause, notices } = ruling
  messenger.tell(notices)
  const times = (lane.sentBack?.times ?? 0) + 1
  if (cause && verdict !== 'fail') {
    // With no memory of its tries, a model could be sent back for ever.
    if (times <= MAX_SEND_BACKS_IN_A_ROW && !isStateless) {
      messenger.tell([cause])
      const reason = messenger.takeAll()
      lane.sentBack = { times, reason: reason.trim() }
      return { decision: { verdict: 'send-back', reason } }
    }
    messenger.tell([{ outcome: 'left-undone', violations: ruling.violations }])
  }
  lane.sentBack = undefined
  if (verdict === 'wait') {
    const names = [...byRule(ruling.violations).keys()].map(({ name }) => name)
    messenger.tellUser(
      `Not met yet, and judged again when the work in the background ends: ${names.join(', ')}`,
    )
    kept.turn = { isWaiting: true }
    return {}
  }
  if (lane === kept.main) kept.turn = undefined
  session.endTurn()
  return {}
}
