/**
 * Drives a session for an agent that calls us through hooks. Each event comes in a process of its own, so this
 * loads the state, takes one step and saves the state. The caller holds the store's lock meanwhile.
 */
import { inEnglish } from '../../messages/index.ts'
import type { Controls } from '../../shared-words.ts'
import type { HookAnswer, HookedAgent, HookEvent } from '../agents/hooked.ts'
import type { Logged } from '../history/recorded.ts'
import { reasonOf, wordsOfTask } from '../problem.ts'
import type { FrozenRules } from '../session/rules.ts'
import { Session } from '../session/session.ts'
import type { World } from '../session/world.ts'
import { catchUpOnCalls, onCallEnd } from './call-ends.ts'
import { startCall } from './call-starts.ts'
import { type AnsweredEvent, type Kept, keptIn, newLane } from './kept.ts'
import { Messenger } from './messenger.ts'
import type { Scene } from './scene.ts'
import { onReplyStart, onPrompt, resume, stop, tellOfRules, wake } from './turns.ts'

/** Enough for the hooks of one start, installed twice, or for a reply of many calls. */
const EVENTS_REMEMBERED = 48

export interface HookSetting {
  agent: HookedAgent
  rules: FrozenRules
  /** Without a store, only the rules that need no memory are enforced. */
  world: World
  controls: Controls
  /** The files that can hold our hooks or turn them off, for any agent. */
  settingsFiles: string[]
}

export interface Delivery {
  event: HookEvent
  /** Which of the agent's start hooks this is, from 1. */
  hook: number
  /** Of the payload and of `hook`. */
  digest: string
  /** When the hook's process began, in milliseconds since 1970. */
  time: number
}

async function answerIn(
  scene: Scene,
  { event, hook }: Delivery,
  block: () => string | undefined,
): Promise<HookAnswer> {
  const { agent, session, kept, lane, messenger, isStateless } = scene
  if (event.moment === 'start') {
    messenger.noteStart(event.context, hook)
    if (hook === 1 && event.context === 'fresh') session.beginReply([])
    if (hook === 1 && event.context === 'resumed' && lane === kept.main) await resume(scene)
    const context = event.takesContext === 'no' ? undefined : messenger.takeBlockPart(block(), hook)
    return context === undefined || event.inherits?.(context) ? {} : { context }
  }
  if (!lane.hasBlock && !isStateless && !agent.editsRequests) messenger.queueBlock(block())
  await catchUpOnCalls(scene, event)
  let answer: HookAnswer = {}
  if (event.moment === 'before') answer = await startCall(scene, event)
  else if (event.moment === 'stop') answer = await stop(scene, event)
  else if (event.moment === 'after') await onCallEnd(scene, event)
  else if (event.moment === 'job-end') await wake(scene, event)
  else if (event.moment === 'prompt') await onPrompt(scene, event)
  else {
    await onReplyStart(scene, event)
    if (agent.editsRequests) return { context: messenger.forOneRequest(block()) }
  }
  return { ...answer, context: messenger.takeContext(event) }
}

/**
 * Finds the answer to an event that has reached us twice. Two real events can have the same payload, as when the
 * model stops twice with the same words, but then the second hook starts after the first has answered.
 */
const earlierAnswerTo = ({ answered }: Kept, { event, digest, time }: Delivery): AnsweredEvent | undefined =>
  answered.findLast((one) => one.digest === digest && (event.isUnique || time < one.time))

/** Throws if the state cannot be stored, since the answer counts on being remembered. */
export async function answerEvent(
  setting: HookSetting,
  delivery: Delivery,
): Promise<{ answer: HookAnswer; log: Logged[] }> {
  const [{ rules }, { event, hook, digest }] = [setting, delivery]
  const faults: string[] = []
  const world: World = {
    ...setting.world,
    isForgetful: !setting.world.store,
    fault: (task, error) =>
      void faults.push(`A fault of ours: could not ${inEnglish(wordsOfTask(task))} (${reasonOf(error)}).`),
  }
  const main = new Session(rules, world)
  const loaded = await main.load({ hasWorked: event.moment === 'start' && event.context === 'resumed' })
  const kept = keptIn(main.state)
  const earlier = earlierAnswerTo(kept, delivery)
  if (earlier) return { answer: { decision: earlier.decision }, log: [] }

  const { id, preset } = event.subagent ?? {}
  if (id !== undefined && !kept.subagents.some(([other]) => other === id))
    kept.subagents.push([id, newLane()])
  const lane = kept.subagents.find(([other]) => other === id)?.[1] ?? kept.main
  const names = id === undefined ? ['main'] : ['sub', ...(preset ? [preset] : [])]
  const state = lane.state && { ...lane.state, work: main.state.work }
  const session = lane === kept.main ? main : new Session(rules, world, { state, agent: names, parent: main })
  const messenger = new Messenger(lane, setting)
  const scene: Scene = { ...setting, session, kept, lane, messenger, isStateless: !world.store }
  messenger.tell(loaded)
  const answer = await answerIn(scene, delivery, () => rules.forAgent(names).block.text)
  if (hook === 1 && (world.store || event.moment === 'start')) tellOfRules(scene)
  for (const fault of faults) messenger.tellUser(fault)

  const { work: _shared, ...own } = session.state
  if (session !== main) lane.state = own
  // A call must stay denied whichever of two hooks the agent heeds, but a model need be sent back only once.
  const decision = event.moment === 'before' ? answer.decision : undefined
  kept.answered = [...kept.answered.slice(1 - EVENTS_REMEMBERED), { digest, time: Date.now(), decision }]
  if (world.store && !main.save()) throw new Error(`its state cannot be stored in ${world.store.place}`)
  return { answer: { ...answer, forUser: messenger.forUser }, log: messenger.log }
}

/** Releases what a session owes, and gives the names of the rules. The model is told with the next hook. */
export async function forgiveIn(setting: HookSetting, name?: string): Promise<string[]> {
  const { rules, world } = setting
  const session = new Session(rules, world)
  await session.load()
  const notices = await session.forgive(name)
  if (notices.length === 0) return []
  new Messenger(keptIn(session.state).main, setting).tell(notices)
  if (!session.save()) throw new Error(`a session's state cannot be stored in ${world.store?.place}`)
  return notices.flatMap((notice) =>
    notice.outcome === 'note' && notice.topic === 'forgiven' ? notice.rules : [],
  )
}
