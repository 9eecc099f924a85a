import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Event } from '../../core/events/event.ts'
import { eventsOfCall } from '../../core/tools/call-events.ts'
import { commandsOf, footprintOf } from '../../core/work/footprint.ts'
import { workspaceOf } from '../files/workspace.ts'
import { exceptionsFor } from '../session/exceptions.ts'
import { enterPackages } from '../session/packages.ts'
import type { SessionState } from '../session/sessions.ts'
import type { Shared } from '../shared.ts'

const known = new WeakMap<ToolExecution, Promise<Event[]>>()

async function readCall(
  ctx: Context,
  shared: Shared,
  state: SessionState,
  call: ToolExecution,
): Promise<Event[]> {
  if (!state.rules) return []
  const workspace = workspaceOf(ctx, state.agent, state.rules)
  workspace.exceptions = exceptionsFor(state, shared.config)
  const events = await eventsOfCall(call.name, call.arguments, workspace)
  const folders = commandsOf(events).flatMap((command) => events[0]?.folderOf?.(command) ?? [])
  const touched = [
    ...workspace.pathsSeen,
    ...folders,
    ...footprintOf(call.name, call.arguments, events, workspace).named,
  ]
  // With more rules, more of a folder that the call removes may matter.
  return (await enterPackages(ctx, shared, state, touched)) ? readCall(ctx, shared, state, call) : events
}

/**
 * What a call that is about to run will do. Several features ask, and its files are read once. By the time that
 * it answers, the agent's rules include those of the packages that the call touches.
 */
export function eventsOf(
  ctx: Context,
  shared: Shared,
  state: SessionState,
  call: ToolExecution,
): Promise<Event[]> {
  const events = known.get(call) ?? readCall(ctx, shared, state, call)
  known.set(call, events)
  return events
}
