/** What this machine has: the agents, their settings, and our own command. Nothing here runs a program. */
import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { delimiter, dirname, isAbsolute, join } from 'node:path'
import type { AgentName } from '../../core/agents/hooked.ts'
import { HOOKED_AGENTS } from '../../core/agents/index.ts'
import { agentCalledBy, COMMAND, HOW_TO_GET, IN_PROJECT } from '../../core/agents/launcher.ts'
import {
  AGENT_SETTINGS,
  flawFor,
  handlersIn,
  type Machine,
  type InstallScope,
  settingsFilesOf,
  settingsIn,
} from '../../core/agents/settings.ts'
import { contains } from '../../core/discovery/places.ts'
import { projectPath } from '../../core/globs.ts'
import { type Arguments, stringOf } from '../../core/tools/tool.ts'
import type { Project } from '../project.ts'
import { version as ownVersion } from '../version.ts'

export const IS_WINDOWS = process.platform === 'win32'

export const realPath = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path)

export const machineOf = ({ place, platform }: Project): Machine => ({
  root: realPath(place.root),
  home: realPath(platform.home),
  env: process.env,
})

export const shown = (file: string, { root, home }: Machine): string =>
  contains(root, file) && root !== home
    ? projectPath(file, root)
    : contains(home, file)
      ? `~/${projectPath(file, home)}`
      : file

/** Empty for a file that cannot be read, from which the agent gets nothing either. */
export function readTextOrEmpty(file: string): string {
  try {
    return statSync(file).isFile() ? readFileSync(file, 'utf8') : ''
  } catch {
    return ''
  }
}

export const readJsonOrEmpty = (file: string): Arguments => settingsIn(readTextOrEmpty(file))

export const hasOurHooks = (agent: AgentName, text: string): boolean =>
  handlersIn(settingsIn(text)).some((placed) => placed.agent === agent)

/** Also true of a file that has our hooks in it but can no longer be parsed. */
export function mentionsUs(agent: AgentName, file: string): boolean {
  const text = readTextOrEmpty(file)
  const isBroken = Object.keys(settingsIn(text)).length === 0
  return isBroken ? agentCalledBy(text.replaceAll('\\"', '"')) === agent : hasOurHooks(agent, text)
}

function canRun(file: string): boolean {
  try {
    accessSync(file, constants.X_OK)
    return statSync(file).isFile()
  } catch {
    return false
  }
}

export const foldersOnPath = ({ env }: Machine): string[] =>
  (env.PATH ?? '').split(delimiter).filter(isAbsolute)

export function programIn(folders: string[], name: string): string | undefined {
  return folders
    .flatMap((folder) => (IS_WINDOWS ? ['.exe', '.cmd'] : ['']).map((ending) => join(folder, name + ending)))
    .find(canRun)
}

export const isOnMachine = (agent: AgentName, machine: Machine): boolean =>
  programIn(foldersOnPath(machine), agent) !== undefined ||
  existsSync(AGENT_SETTINGS[agent].userFolder(machine))

export interface OurCommand {
  path?: string
  version?: string
  /** Why a hook cannot run it, with the remedy. */
  problem?: string
}

/** A command is a link into its package, or else a script that lies beside it. `up` leads from a link's target to the package. */
const manifestBehind = (program: string, name: string, up: string) =>
  [
    join(dirname(realPath(program)), up),
    join(dirname(program), '..', name),
    join(dirname(program), 'node_modules', name),
  ]
    .map((folder) => readJsonOrEmpty(join(folder, 'package.json')))
    .find((manifest) => manifest.name === name)

/** Looks where a hook of this scope looks. */
export function findOurCommand(scope: InstallScope, machine: Machine): OurCommand {
  const local = join(machine.root, IN_PROJECT + (IS_WINDOWS ? '.cmd' : ''))
  // npx and `npm run` put such folders on our PATH, but the agent will not have them.
  const folders = foldersOnPath(machine).filter((folder) => !/node_modules[/\\]\.bin/.test(folder))
  const path = scope === 'project' && canRun(local) ? local : programIn(folders, COMMAND)
  if (!path) {
    const where = scope === 'project' ? "neither in the project's node_modules nor on PATH" : 'not on PATH'
    return { problem: `The command ${COMMAND} is ${where}, so no rule is enforced. ${HOW_TO_GET}` }
  }
  const manifest = manifestBehind(path, COMMAND, '../..')
  const version = stringOf(manifest?.version)
  const found = { path, version }
  if (version && version !== ownVersion && /^0\.[0-2]\./.test(version))
    return {
      ...found,
      problem: `${shown(path, machine)} is version ${version}, which has no hooks, so no rule is enforced. Update it.`,
    }
  if (manifest && !programIn(folders, 'node'))
    return { ...found, problem: `${shown(path, machine)} needs Node. Put node on PATH.` }
  return found
}

function tooOld(agent: AgentName, machine: Machine): string[] {
  const [{ oldest }, program] = [AGENT_SETTINGS[agent], programIn(foldersOnPath(machine), agent)]
  if (!oldest || !program) return []
  const version = stringOf(manifestBehind(program, oldest.package, '..')?.version)
  return version && version.localeCompare(oldest.version, 'en', { numeric: true }) < 0
    ? [`${HOOKED_AGENTS[agent].title} ${version} ${oldest.fault}. Update it before you use it here.`]
    : []
}

/** What keeps the agent from running the hooks that these files hold, trust aside, each with its remedy. */
export function obstacles(agent: AgentName, files: string[], machine: Machine): string[] {
  const [{ title }, { switches }] = [HOOKED_AGENTS[agent], AGENT_SETTINGS[agent]]
  const flaws = files.flatMap((file) => {
    const flaw = flawFor(agent, readTextOrEmpty(file))
    return flaw ? `${title} cannot read a file with ${flaw}. Save ${shown(file, machine)} as plain JSON.` : []
  })
  // Of the files that set a switch, the last one decides.
  const set = new Map(
    settingsFilesOf(agent, machine).flatMap((file) =>
      Object.entries(switches?.(readJsonOrEmpty(file)) ?? {}).map(
        ([name, isOff]) => [name, isOff && file] as const,
      ),
    ),
  )
  const off = [...set].flatMap(([name, file]) =>
    file ? `${name} in ${shown(file, machine)} turns our hooks off. Change or remove that setting.` : [],
  )
  return [...flaws, ...off, ...tooOld(agent, machine)]
}
