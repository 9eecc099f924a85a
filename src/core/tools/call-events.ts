/** Turns a call into events. This is where an edit's few words become the whole file that it leaves. */
import { type Event, fileOf } from '../events/event.ts'
import { type FileState, readState, unixText } from '../events/files.ts'
import type { Workspace } from '../events/workspace.ts'
import { keyOfFile } from '../git/worktrees.ts'
import { withUnixLines } from '../text.ts'
import { callAsCommand } from './as-command.ts'
import { actsOf, toolNamed } from './index.ts'
import { folderOfCommand } from './shell.ts'
import { type Act, asArguments } from './tool.ts'

/** An act as the call itself words it, with no look at its file. */
export function eventAsWritten(toolName: string, act: Act, paths: readonly string[]): Event {
  const { type, spared, sparedIn, commandsIn, madeBy, isUnshown, text, replaces: before } = act
  const tool = toolName.toLowerCase()
  const [scopes, isFragment] = [[tool, ...act.scopes], act.apply !== undefined]
  const effect = act.deletes ? 'delete' : undefined
  return {
    type,
    source: 'tool',
    tool,
    scopes,
    spared,
    sparedIn,
    commandsIn,
    madeBy,
    isUnshown,
    paths,
    text,
    before,
    isFragment,
    effect,
  }
}

/**
 * The event of a change to a file in this state. If the file's text is unknown, or the edit will not apply, the
 * call's own words are judged.
 */
export function eventOnFile(asWritten: Event, act: Act, file: FileState): Event {
  const isModified = file.exists && act.movedFrom === undefined
  const event: Event = { ...asWritten, effect: isModified ? 'modify' : 'create' }
  if (file.text === undefined) return event
  // Like is compared with like: the tools edit a file as if its lines ended in LF, but write what they are given.
  if (!act.apply)
    return { ...event, before: act.text?.includes('\r\n') ? file.text : withUnixLines(file.text) }
  const before = withUnixLines(file.text)
  const text = act.apply(before)
  if (text === undefined) return { ...event, before: act.replacesIn?.(before) ?? event.before }
  return { ...event, text, before, written: act.text ?? '', isFragment: false }
}

async function textOnDisk(path: string | undefined, { files }: Workspace): Promise<string | undefined> {
  return files && path !== undefined ? unixText(await readState(files, path)) : undefined
}

async function eventOnPath(event: Event, path: string, workspace: Workspace): Promise<Event> {
  const presence = await workspace.presenceOf(path)
  if (!presence) return event
  // Removing a link leaves the file that it leads to.
  if (event.effect === 'delete' && presence.isLink) return { ...event, paths: workspace.pathsAsSpelled(path) }
  await workspace.expect(path, { exists: event.effect !== 'delete' })
  if (event.effect === 'delete') return { ...event, readBefore: () => textOnDisk(path, workspace) }
  return { ...event, effect: presence.exists ? 'modify' : 'create' }
}

async function eventOf(tool: string, act: Act, workspace: Workspace): Promise<Event> {
  const { type, path, movedFrom } = act
  const asWritten = eventAsWritten(tool, act, await workspace.pathsOf(path))
  asWritten.tree = workspace.treeOf(path)
  if (type !== 'change' || path === undefined) return asWritten
  if (act.text === undefined && !act.apply) return eventOnPath(asWritten, path, workspace)
  const file = await workspace.stateOf(movedFrom ?? path)
  if (!file) return asWritten
  const event = { ...eventOnFile(asWritten, act, file), exceptions: workspace.exceptions }
  if (!event.isFragment) await workspace.expect(path, { exists: true, text: event.text })
  return movedFrom === undefined ? event : { ...event, formerPaths: await workspace.pathsOf(movedFrom) }
}

/**
 * The events of a call's effects on files. A scope that names the tool means the call's own words, so it does not
 * cover these.
 */
export async function eventsOfEffects(
  tool: string,
  args: unknown,
  workspace: Workspace,
  own?: Event,
): Promise<Event[]> {
  const events: Event[] = []
  const latest = new Map<string, Event>()
  for await (const act of toolNamed(tool).effects?.(asArguments(args), workspace, own) ?? []) {
    const event = { ...(await eventOf(tool, act, workspace)), scopes: act.scopes }
    const key = keyOfFile(fileOf(event))
    const previous = latest.get(key)
    // A line that moves or removes a file and then writes it again has only rewritten it.
    if (previous && previous.text === undefined && event.text !== undefined) {
      const old = await textOnDisk(act.path, workspace)
      event.otherBefores = old === undefined ? [] : [old]
      previous.laterPaths = event.paths
    }
    const earlier = event.effect === 'modify' ? previous : undefined
    // A file that is built up by appends is judged once, and one that the call has made stays new.
    if (earlier?.text !== undefined && event.written !== undefined) {
      earlier.text = event.text
      continue
    }
    if (earlier?.effect === 'create') event.effect = 'create'
    if (event.type === 'change') latest.set(key, event)
    events.push(event)
  }
  return events
}

export async function eventsOfCall(tool: string, args: unknown, workspace: Workspace): Promise<Event[]> {
  const events: Event[] = []
  for (const act of actsOf(tool, args)) events.push(await eventOf(tool, act, workspace))
  if (events[0]) events[0].json = () => JSON.stringify(args ?? {}, toolNamed(tool).withoutRemoved)
  for (const { paths, formerPaths } of events.filter((event) => event.formerPaths))
    for (const event of events) if (event.paths[0] === formerPaths?.[0]) event.laterPaths = paths
  for (const event of events)
    if (event.type === 'command') event.folderOf = (command) => folderOfCommand(command, args, workspace)
  const asCommand = toolNamed(tool).runsCommands ? [] : callAsCommand(tool, args, workspace)
  return [...events, ...asCommand, ...(await eventsOfEffects(tool, args, workspace, events[0]))]
}
