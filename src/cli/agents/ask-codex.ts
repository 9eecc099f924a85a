/** Asks Codex which hooks it would run. Its trust depends on layers of config that only Codex can add up. */
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, parse } from 'node:path'
import { createInterface } from 'node:readline'
import { trustInListing } from '../../core/agents/codex/settings.ts'
import { COMMAND } from '../../core/agents/launcher.ts'
import { AGENT_SETTINGS, type Machine, type InstallScope, type Trust } from '../../core/agents/settings.ts'
import { contains } from '../../core/discovery/places.ts'
import { asArguments, parseArguments } from '../../core/tools/tool.ts'
import { version } from '../version.ts'
import { foldersOnPath, IS_WINDOWS, programIn, realPath } from './machine.ts'

const TIMEOUT_MS = 15_000
/** With these on, Codex would use the network as it starts. */
const QUIET = ['features.plugins', 'features.apps', 'analytics.enabled'].flatMap((key) => [
  '-c',
  `${key}=false`,
])

export async function askCodex(scopes: InstallScope[], machine: Machine): Promise<Trust> {
  const { root, home } = machine
  const isOutside = (path: string) => contains(root, home) || !contains(root, realPath(path))
  const folders = foldersOnPath(machine).filter(isOutside)
  const codex = programIn(folders, 'codex')
  if (!codex || !isOutside(codex)) return {}
  // Codex would make its folder. Without one, it has trusted nothing yet.
  if (!existsSync(AGENT_SETTINGS.codex.userFolder(machine))) return trustInListing({ data: [{}] }, scopes)

  // No session is opened, so Codex starts no hook and no server of the project's.
  const env = { ...machine.env, PATH: folders.join(delimiter) }
  const options = { env, cwd: parse(home).root, shell: IS_WINDOWS, timeout: TIMEOUT_MS }
  const args = [...QUIET, 'app-server']
  const child = IS_WINDOWS ? spawn(`"${codex}" ${args.join(' ')}`, options) : spawn(codex, args, options)
  const lines = createInterface(child.stdout)
  const giveUp = setTimeout(() => lines.close(), TIMEOUT_MS)
  const send = (message: object) => child.stdin.write(`${JSON.stringify(message)}\n`)
  for (const source of [child, child.stdin]) source.on('error', () => lines.close())
  child.stderr.resume()
  send({ id: 1, method: 'initialize', params: { clientInfo: { name: COMMAND, version } } })
  try {
    for await (const line of lines) {
      const { id, result } = asArguments(parseArguments(line))
      if (id === 2) return trustInListing(result, scopes)
      if (id !== 1) continue
      send({ method: 'initialized' })
      send({ id: 2, method: 'hooks/list', params: { cwds: [root] } })
    }
    return {}
  } finally {
    clearTimeout(giveUp)
    child.stdin.end()
  }
}
