/** Where each agent keeps its hooks, and what ours look like there. Every hook process loads this file. */
import { join } from 'node:path'
import type * as Jsonc from 'jsonc-parser'
import { onDemand } from '../on-demand.ts'
import { withoutBom } from '../text.ts'
import { type Arguments, asArguments, parseArguments } from '../tools/tool.ts'
import { claudeSettings } from './claude/settings.ts'
import { codexSettings, switchesInToml } from './codex/settings.ts'
import { geminiSettings } from './gemini/settings.ts'
import type { AgentName } from './hooked.ts'
import { agentCalledBy, launcher, type RootLookup, type Scripts } from './launcher.ts'

export const jsonc = onDemand<typeof Jsonc>('jsonc-parser')

export interface Machine {
  /** The project's root. */
  root: string
  home: string
  env: Readonly<Record<string, string | undefined>>
}

export type InstallScope = 'user' | 'project'

export interface Trust {
  /** Absent if we cannot tell. */
  isTrusted?: boolean
  /** Why the agent will not run our hooks, with the remedy. */
  problem?: string
}

interface EventHooks {
  /** How many handlers share the event's context. */
  parts?: number
  /** More fields for each handler. */
  fields?: Arguments
  /** What the first handler replies on a machine without us. The others stay silent. */
  ifMissing?: object
}

export interface AgentSettings {
  userFolder(machine: Machine): string
  /** Its name in the user's folder, and in the project's `.AGENT`. */
  hooksFile: string
  /** The other files that can hold hooks or turn them off. They overrule the hooks files. */
  otherFiles(machine: Machine): string[]
  /** What the agent accepts besides plain JSON. */
  reads: { comments: boolean; bom: boolean }
  events: Record<string, EventHooks>
  root: RootLookup
  handler(scripts: Scripts): Arguments
  /** The switches that these settings set, each with whether it turns our hooks off. */
  switches?(settings: Arguments): Record<string, boolean>
  /** A hook that moves to another index has to be trusted again. */
  trustsByPosition?: boolean
  /** The first version that our hooks work with, and what an earlier one does. */
  oldest?: { package: string; version: string; fault: string }
  /** What the user has to do after `install`. */
  leftToDo: { always?: string; project?: string }
  /** Absent if the agent itself has to be asked. `machine.root` is a real path. */
  trust?(machine: Machine, read: (file: string) => Arguments, realPath: (path: string) => string): Trust
}

export const AGENT_SETTINGS: Record<AgentName, AgentSettings> = {
  claude: claudeSettings,
  codex: codexSettings,
  gemini: geminiSettings,
}

/** The file that `install` writes. */
export function hooksFileOf(agent: AgentName, scope: InstallScope, machine: Machine): string {
  const { userFolder, hooksFile } = AGENT_SETTINGS[agent]
  return join(scope === 'user' ? userFolder(machine) : join(machine.root, `.${agent}`), hooksFile)
}

/** Every file that can hold the agent's hooks or turn them off. None of them need exist. */
export const settingsFilesOf = (agent: AgentName, machine: Machine): string[] => [
  ...new Set([
    hooksFileOf(agent, 'user', machine),
    hooksFileOf(agent, 'project', machine),
    ...AGENT_SETTINGS[agent].otherFiles(machine),
  ]),
]

/** The handlers that `install` writes, by event. */
export function handlersFor(agent: AgentName, scope: InstallScope): Record<string, Arguments[]> {
  const { events, root, handler } = AGENT_SETTINGS[agent]
  const handlers = ({ parts = 1, fields, ifMissing }: EventHooks) =>
    Array.from({ length: parts }, (_, at) => {
      const args = at === 0 ? `hook ${agent}` : `hook ${agent} --part ${at + 1}`
      const scripts = launcher(args, scope === 'project' ? root : undefined, at === 0 ? ifMissing : undefined)
      return { ...handler(scripts), ...fields }
    })
  return Object.fromEntries(Object.entries(events).map(([event, hooks]) => [event, handlers(hooks)]))
}

/** Empty for a text that is no JSON, even with comments. Plain JSON is read without loading the other parser. */
export function settingsIn(text: string): Arguments {
  const json = withoutBom(text)
  const errors: Jsonc.ParseError[] = []
  const value: unknown = parseArguments(json) ?? (/^\s*[{/]/.test(json) && jsonc().parse(json, errors))
  return errors.length > 0 ? {} : asArguments(value)
}

/** What keeps the agent from reading a text that `settingsIn` can read. */
export function flawFor(agent: AgentName, text: string): string | undefined {
  const { reads } = AGENT_SETTINGS[agent]
  if (!reads.bom && withoutBom(text) !== text) return 'a byte order mark'
  return !reads.comments && parseArguments(withoutBom(text)) === undefined ? 'comments' : undefined
}

export interface PlacedHandler {
  event: string
  /** The index of its group, and its own index in that group. */
  at: [number, number]
  /** Absent if the group takes every call. */
  matcher?: unknown
  handler: Arguments
  /** Absent for someone else's hook. */
  agent?: AgentName
}

export function handlersIn({ hooks }: Arguments): PlacedHandler[] {
  const objectsIn = (list: unknown) => (Array.isArray(list) ? list.map(asArguments) : [])
  return Object.entries(asArguments(hooks)).flatMap(([event, groups]) =>
    objectsIn(groups).flatMap(({ matcher, hooks: handlers }, group) =>
      objectsIn(handlers).map((handler, index): PlacedHandler => ({
        event,
        at: [group, index],
        matcher: matcher === '*' ? undefined : matcher || undefined,
        handler,
        agent: agentCalledBy(handler.command),
      })),
    ),
  )
}

/** The same for two texts of a settings file if our hooks, and the switches that turn them off, are the same. */
export function ourHooksIn(text: string): string {
  const settings = settingsIn(text)
  const handlers = handlersIn(settings)
    .filter(({ agent }) => agent && !flawFor(agent, text))
    .map(({ event, matcher, handler }) =>
      JSON.stringify([
        event,
        matcher,
        Object.keys(handler)
          .sort()
          .map((key) => [key, handler[key]]),
      ]),
    )
  const switches = Object.values(AGENT_SETTINGS)
    .flatMap((agent) => Object.entries(agent.switches?.(settings) ?? {}))
    .flatMap(([name, isOff]) => (isOff ? name : []))
  return [...handlers, ...switches, ...switchesInToml(text)].sort().join('\n')
}
