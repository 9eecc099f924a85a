/** The folders of the sessions that other agents have with our hooks. Each folder says whose session it is. */
import { appendFileSync, existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { AGENT_NAMES, type AgentName } from '../core/agents/hooked.ts'
import type { Logged, Recorded } from '../core/history/recorded.ts'
import type { Store } from '../core/session/world.ts'
import { type Arguments, asArguments, parseArguments } from '../core/tools/tool.ts'
import { withLock } from './lock.ts'
import { makeSessionFolder, sessionFolder, storeIn, storesFolder } from './store.ts'

/** Its time is that of the session's last hook. */
const OWNER_FILE = 'owner.json'
const LOG_FILE = 'log.jsonl'

interface Owner {
  agent: AgentName
  /** The real path of the project's root. */
  root: string
}

export interface HookSession extends Owner {
  folder: string
  /** When the agent last called us. */
  lastCall: Date
}

/** An agent's working folder can change, so only its id for the session leads to the store. */
export const folderOfHookSession = (agent: AgentName, id: string, parent?: string): string =>
  sessionFolder(`${agent}\0${id}`, parent)

/** The state has a folder of its own, which can be set aside while the lock and the rest stay. */
export const stateStoreIn = (folder: string): Store => ({
  ...storeIn(join(folder, 'state')),
  place: dirname(folder),
})

export function withSessionLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  makeSessionFolder(folder)
  return withLock(join(folder, 'lock'), work)
}

export function addToLog(folder: string, entries: Logged[]): void {
  // The line break comes first, so that a line that a killed hook left torn spoils no other.
  const lines = entries.map((entry) => `\n${JSON.stringify({ ...entry, time: Date.now() })}`)
  if (lines.length > 0) appendFileSync(join(folder, LOG_FILE), lines.join(''), { mode: 0o600 })
}

const isLogged = (entry: Arguments): entry is Logged =>
  typeof entry.time === 'number' && (entry.type === 'judged-call' || entry.type === 'firing')

export function* logIn(folder: string): Generator<Recorded> {
  const file = join(folder, LOG_FILE)
  for (const [at, line] of (existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []).entries()) {
    const entry = asArguments(parseArguments(line))
    if (isLogged(entry)) yield { ...entry, id: `${folder} ${at}` }
  }
}

/** Nothing if the folder is not a hook session's, has just been swept away, or has a damaged file. */
function ownerOf(folder: string): Owner | undefined {
  try {
    const owner = JSON.parse(readFileSync(join(folder, OWNER_FILE), 'utf8')) as Owner
    return AGENT_NAMES.includes(owner.agent) ? owner : undefined
  } catch {
    return undefined
  }
}

/** `forgive` finds a session only by its owner, so an owner that is damaged or has moved is written again. */
export function noteCall(folder: string, owner: Owner): void {
  const [file, stored, now] = [join(folder, OWNER_FILE), ownerOf(folder), new Date()]
  if (stored?.agent !== owner.agent || stored.root !== owner.root)
    storeIn(folder).write(OWNER_FILE, JSON.stringify(owner))
  // The folder's own time keeps the session from being swept away as idle.
  for (const path of [file, folder]) utimesSync(path, now, now)
}

/** The newest come first. */
export function hookSessionsOf(realRoot: string, parent = storesFolder()): HookSession[] {
  const sessions = (existsSync(parent) ? readdirSync(parent) : []).flatMap((name) => {
    const [folder, file] = [join(parent, name), join(parent, name, OWNER_FILE)]
    const owner = existsSync(file) ? ownerOf(folder) : undefined
    return owner?.root === realRoot ? { ...owner, folder, lastCall: statSync(file).mtime } : []
  })
  return sessions.sort((a, b) => b.lastCall.getTime() - a.lastCall.getTime())
}
