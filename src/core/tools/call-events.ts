/** Turns a call into events. This is where an edit's few words become the whole file that it leaves. */
import type { Event } from '../events/event.ts'
import type { FileState, Workspace } from '../events/workspace.ts'
import { withUnixLines } from '../text.ts'
import { actsOf, toolNamed } from './index.ts'
import type { Act } from './tool.ts'

/** An act as the call itself words it, with no look at its file. */
export function eventAsWritten(toolName: string, act: Act, paths: readonly string[]): Event {
  const { type, spared, sparedIn, text, replaces: before } = act
  const tool = toolName.toLowerCase()
  const [scopes, isFragment] = [[tool, ...act.scopes], act.apply !== undefined]
  const effect = act.deletes ? 'delete' : undefined
  return { type, source: 'tool', tool, scopes, spared, sparedIn, paths, text, before, isFragment, effect }
}

/** A change to a file in this state. If its text is unknown, or the edit will not apply, the call's own words stand. */
export function eventOnFile(asWritten: Event, act: Act, file: FileState): Event {
  const isModified = file.exists && act.movedFrom === undefined
  const event: Event = { ...asWritten, effect: asWritten.effect ?? (isModified ? 'modify' : 'create') }
  if (file.text === undefined || act.deletes) return event
  // Like is compared with like: the tools edit a file as if its lines ended in LF, but write what they are given.
  if (!act.apply)
    return { ...event, before: act.text?.includes('\r\n') ? file.text : withUnixLines(file.text) }
  const before = withUnixLines(file.text)
  const text = act.apply(before)
  return text === undefined ? event : { ...event, text, before, written: act.text ?? '', isFragment: false }
}

async function eventOf(tool: string, act: Act, workspace: Workspace): Promise<Event> {
  const { type, path, movedFrom } = act
  const asWritten = eventAsWritten(tool, act, await workspace.pathsOf(path))
  if (type !== 'change' || path === undefined) return asWritten
  const file = await workspace.stateOf(movedFrom ?? path)
  if (!file) return asWritten
  const event = eventOnFile(asWritten, act, file)
  if (!event.isFragment) await workspace.expect(path, { exists: !act.deletes, text: event.text })
  return movedFrom === undefined ? event : { ...event, formerPaths: await workspace.pathsOf(movedFrom) }
}

export async function eventsOfCall(tool: string, args: unknown, workspace: Workspace): Promise<Event[]> {
  const events: Event[] = []
  for (const act of actsOf(tool, args)) events.push(await eventOf(tool, act, workspace))
  if (events[0]) events[0].json = () => JSON.stringify(args ?? {}, toolNamed(tool).withoutRemoved)
  return events
}
