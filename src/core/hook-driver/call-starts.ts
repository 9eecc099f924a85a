/** The answer to a call that is about to run. */
import { PLUGIN } from '../../contract.ts'
import type { HookAnswer, CallStart } from '../agents/hooked.ts'
import type { CallRuling } from '../session/before.ts'
import { countDenial } from '../session/enforce.ts'
import type { Ruling } from '../session/world.ts'
import { abandonCalls } from './call-ends.ts'
import type { OpenCall } from './kept.ts'
import { FOR_USER_ONLY, isForUserOnly, watchHooksDuring } from './own-hooks.ts'
import type { Scene } from './scene.ts'

/** Path rules and then a rule that interrupts can each deny a call once. */
const TRIES_WITHOUT_STATE = 3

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

function reasonToEndTurn({ agent, session, messenger }: Scene): string | undefined {
  const ending = agent.cannotEndTurn ? undefined : session.tooManyDenials()
  if (ending) messenger.tell([ending])
  return ending && messenger.reasonFor(ending)
}

function denial(scene: Scene, { mayHideReason }: CallStart, { cause, notices }: Ruling): HookAnswer {
  const { messenger } = scene
  messenger.tell(
    notices,
    ({ outcome }) => !mayHideReason && outcome === cause?.outcome && outcome !== 'given',
  )
  const endsTurn = reasonToEndTurn(scene)
  const reason = cause ? messenger.reasonFor(cause) : ''
  // Where the rules go as context, the reason's first line is enough, as it names them.
  const brief = notices.some(({ outcome }) => outcome === cause?.outcome)
    ? reason.replace(/\n[^]*/, '')
    : reason
  return {
    decision: { verdict: 'deny', reason: mayHideReason ? brief : messenger.takeAll(reason) },
    endsTurn,
  }
}

export async function startCall(scene: Scene, start: CallStart): Promise<HookAnswer> {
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
    countDenial(session.state, PLUGIN)
    return { endsTurn: reasonToEndTurn(scene), decision: { verdict: 'deny', reason: FOR_USER_ONLY } }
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
