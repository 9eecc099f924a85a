/** `hook AGENT`: one event on stdin, and one reply on stdout. It exits with 0, as some agents deny on any other code. */
import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs'
import type { HookAnswer, HookedAgent, Lookups } from '../../core/agents/hooked.ts'
import { isJsonObject } from '../../core/agents/payload.ts'
import { digestOf } from '../../core/digest.ts'
import { answerEvent, type Delivery } from '../../core/hook-driver/index.ts'
import { lineForUser } from '../../core/hook-driver/messenger.ts'
import { reasonOf } from '../../core/problem.ts'
import { storedWork } from '../../core/session/keeper.ts'
import { withoutBom } from '../../core/text.ts'
import { asArguments, parseArguments } from '../../core/tools/tool.ts'
import {
  folderOfHookSession,
  addToLog,
  hookSessionsOf,
  noteCall,
  stateStoreIn,
  withSessionLock,
} from '../../node/hook-sessions.ts'
import { readInput, writeOutput } from '../../node/stdio.ts'
import { storeIn } from '../../node/store.ts'
import type { ProjectOptions } from '../project.ts'
import { readRules, hookSettingOf, storedRules, storeRules } from './frozen.ts'

/** Far more than a model can write in one call. */
const MAX_EVENT_MIB = 16

export interface HookOptions extends ProjectOptions {
  /** Which of the agent's start hooks this is, from 1. */
  part?: number
  /** Where sessions are stored. Default: the user's data folder. */
  stores?: string
}

function tailOf(path: string, maxBytes: number): string | undefined {
  let file: number | undefined
  try {
    file = openSync(path, 'r')
    const { size } = fstatSync(file)
    const bytes = Buffer.allocUnsafe(Math.min(size, maxBytes))
    return bytes.toString('utf8', 0, readSync(file, bytes, { position: size - bytes.length }))
  } catch {
    return undefined
  } finally {
    if (file !== undefined) closeSync(file)
  }
}

const lookups: Lookups = { env: process.env, tailOf }

const withTrouble = (answer: HookAnswer, trouble: string): HookAnswer => ({
  ...answer,
  forUser: [lineForUser(trouble), answer.forUser ?? []].flat().join('\n'),
})

function answerWithState(agent: HookedAgent, delivery: Delivery, options: HookOptions): Promise<HookAnswer> {
  const { event } = delivery
  const folder = folderOfHookSession(agent.name, event.session, options.stores)
  return withSessionLock(folder, async () => {
    const store = storeIn(folder)
    const { rules: stored, isDamaged } = storedRules(store)
    const isResumed = event.moment === 'start' && event.context === 'resumed' && !event.subagent
    // A project that has been moved is found again from the event.
    const frozen =
      stored && !isResumed && existsSync(stored.snapshot.realRoot) ? stored : await readRules(options)
    if (frozen !== stored) storeRules(store, frozen)
    const root = frozen.snapshot.realRoot
    noteCall(folder, { agent: agent.name, root })
    const setting = hookSettingOf(agent, frozen, stateStoreIn(folder))
    setting.world.othersWorkSince = (time) =>
      hookSessionsOf(root, options.stores)
        .filter((other) => other.folder !== folder && other.lastCall.getTime() >= time)
        .flatMap((other) => storedWork(stateStoreIn(other.folder)) ?? [])
    const { answer, log } = await answerEvent(setting, delivery)
    const { packages } = setting.rules
    if (packages.size > frozen.packages.length) storeRules(store, { ...frozen, packages: [...packages] })
    addToLog(folder, log)
    return isDamaged
      ? withTrouble(
          answer,
          "This session's copy of the rules was damaged, so the rule files have been read again.",
        )
      : answer
  })
}

async function answerTo(agent: HookedAgent, delivery: Delivery, options: HookOptions): Promise<HookAnswer> {
  try {
    return await answerWithState(agent, delivery, options)
  } catch (error) {
    const { answer } = await answerEvent(hookSettingOf(agent, await readRules(options)), delivery)
    return withTrouble(
      answer,
      `Only rules that block or ask hold in this step, as the session cannot be kept: ${reasonOf(error)}.`,
    )
  }
}

/** The reply to the text of one event. */
export async function replyTo(
  agent: HookedAgent,
  text: string,
  { part = 1, ...options }: HookOptions = {},
  // The same as `performance.timeOrigin`, whose module takes 2 ms to load.
  time = Date.now() - process.uptime() * 1000,
): Promise<object> {
  const parsed = parseArguments(withoutBom(text))
  if (!isJsonObject(parsed))
    return { systemMessage: lineForUser('A hook was sent no whole event, so nothing was judged.') }
  const payload = asArguments(parsed)
  try {
    const event = agent.read(payload, lookups)
    if (!event) return {}
    const delivery = { event, hook: part, digest: digestOf(`${part} ${text}`), time }
    return agent.write(await answerTo(agent, delivery, { cwd: event.startFolder, ...options }), payload)
  } catch (error) {
    return agent.write(
      { forUser: lineForUser(`The rules were not enforced in this step: ${reasonOf(error)}.`) },
      payload,
    )
  }
}

/** Answers the event on stdin, and gives its text. */
export async function answerHook(agent: HookedAgent, options: HookOptions): Promise<string | undefined> {
  const text = readInput(MAX_EVENT_MIB * 1024 * 1024)
  const reply =
    text === undefined
      ? { systemMessage: lineForUser(`An event of over ${MAX_EVENT_MIB} MiB was not judged.`) }
      : await replyTo(agent, text, options)
  writeOutput(`${JSON.stringify(reply)}\n`)
  return text
}

export async function hook(agent: HookedAgent, options: HookOptions): Promise<void> {
  if (process.stdin.isTTY)
    throw new Error("hook is run by an agent's hooks, with an event on stdin. install adds those hooks")
  await answerHook(agent, options)
}
