/**
 * What each of the agent's tools does. A tool's name and a call's arguments go in, and events come out.
 * To teach the plugin another tool, describe it in a file of its own and add it to `TOOLS`.
 */
import type { Event } from '../events/event.ts'
import type { Workspace } from '../events/workspace.ts'
import { anyTool } from './any-tool.ts'
import { edit, read, strReplaceEditor, write } from './file-tools.ts'
import { shell } from './shell.ts'
import type { Act, Arguments, Tool } from './tool.ts'

const TOOLS: Tool[] = [
  write,
  edit,
  strReplaceEditor,
  read,
  shell,
  // The calls that a `run_code` program makes are judged one by one.
  anyTool(/^(?:grep|glob|todo_write|run_code)$/, 'always'),
]
const UNKNOWN = anyTool(/^/)

export const toolNamed = (name: string): Tool =>
  TOOLS.find((tool) => tool.name.test(name.toLowerCase())) ?? UNKNOWN

/** A model can send anything as a call's arguments. */
const asArguments = (args: unknown): Arguments => (typeof args === 'object' && args ? { ...args } : {})

export const actsOf = (tool: string, args: unknown): Act[] => toolNamed(tool).acts(asArguments(args))

/** An act as the call itself words it, with no look at its file. */
export function eventAsWritten(tool: string, act: Act, paths: readonly string[]): Event {
  const { type, scopes, spared, text, replaces: before, isFragment } = act
  return { type, source: 'tool', tool: tool.toLowerCase(), scopes, spared, paths, text, before, isFragment }
}

export async function eventsOfCall(tool: string, args: unknown, workspace: Workspace): Promise<Event[]> {
  const events: Event[] = []
  const located = new Map<string | undefined, string[]>()
  for (const act of actsOf(tool, args)) {
    const paths = located.get(act.path) ?? (await workspace.pathsOf(act.path))
    located.set(act.path, paths)
    events.push(eventAsWritten(tool, act, paths))
  }
  if (events[0]) events[0].json = () => JSON.stringify(args ?? {})
  return events
}
