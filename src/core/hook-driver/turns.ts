/** The starts of a session and of its turns, and the model's tries to stop. */
import type { Answer, Moment, ReplyStart } from '../agents/hooked.ts'
import { summarizeProblems } from '../render/summary.ts'
import { addNew } from '../session/state.ts'
import { counted } from '../text.ts'
import { abandonCalls, type Scene, settleCalls } from './calls.ts'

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
  for (const lane of [main, ...subagents.map(([, own]) => own)]) await abandonCalls({ ...scene, lane })
}

export async function resume(scene: Scene): Promise<void> {
  const { session, kept, messenger } = scene
  await abandonAllCalls(scene)
  messenger.tell(await session.restart())
  Object.assign(kept, { turn: undefined, jobs: [], told: kept.told.filter((topic) => topic !== 'problems') })
}

export async function beginTurn(scene: Scene, { text, turn }: Moment & { moment: 'prompt' }): Promise<void> {
  const { session, kept, lane } = scene
  // An agent may hand our reason for sending the model back to the model as a prompt, joined to other hooks' reasons.
  if (lane.sentBack && text.includes(lane.sentBack.reason)) return session.beginReply()
  if (lane === kept.main) {
    if (turn !== undefined && turn === kept.turn?.id) return undefined
    if (kept.turn) await abandonAllCalls(scene)
    if (kept.turn) session.endTurn()
    kept.turn = { id: turn }
  }
  lane.sentBack = undefined
  return session.beginTurn()
}

export async function beginReply(scene: Scene, { opening, endsSubagents }: ReplyStart): Promise<void> {
  const { session, kept, lane } = scene
  await abandonCalls(scene, ({ mayOutlive }) => !mayOutlive)
  if (endsSubagents)
    for (const [, own] of kept.subagents.splice(0)) await abandonCalls({ ...scene, lane: own })
  const isCompacted = lane.opening !== undefined && lane.opening !== opening
  lane.opening = opening
  session.beginReply(isCompacted ? [] : undefined)
}

export async function stop(scene: Scene, lastReply: string): Promise<Answer> {
  const { session, kept, lane, messenger, isStateless } = scene
  await settleCalls(scene)
  const prose = await session.prose({ text: lastReply })
  messenger.tell(prose.notices)
  const ruling = prose.cause ? { ...prose, notices: [] } : await session.finish(lastReply)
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
  if (lane === kept.main) kept.turn = undefined
  session.endTurn()
  return {}
}
