/** Finds the sessions that other agents have had with our hooks. Each one's store says whose session it is. */
import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import type { AgentName } from '../core/agents/hooked.ts'
import { asArguments, parseArguments } from '../core/tools/tool.ts'
import { sessionFolder, storeIn, storesFolder } from './store.ts'

/** Its time is that of the session's last hook. */
const OWNER_FILE = 'owner.json'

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
export const folderOfHookSession = (agent: AgentName, id: string): string => sessionFolder(`${agent}\0${id}`)

export function noteCall(folder: string, owner: Owner): void {
  const [file, now] = [join(folder, OWNER_FILE), new Date()]
  if (existsSync(file)) utimesSync(file, now, now)
  else storeIn(folder).write(OWNER_FILE, JSON.stringify(owner))
}

/** The newest come first. */
export function hookSessionsOf(realRoot: string): HookSession[] {
  const parent = storesFolder()
  const sessions = (existsSync(parent) ? readdirSync(parent) : []).flatMap((name) => {
    const [folder, file] = [join(parent, name), join(parent, name, OWNER_FILE)]
    const owner = existsSync(file) ? asArguments(parseArguments(readFileSync(file, 'utf8'))) : {}
    return owner.root === realRoot
      ? { agent: owner.agent as AgentName, root: realRoot, folder, lastCall: statSync(file).mtime }
      : []
  })
  return sessions.sort((a, b) => b.lastCall.getTime() - a.lastCall.getTime())
}
