import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Event } from '../../core/events/event.ts'
import type { SessionRules } from '../../core/session-rules.ts'
import { eventsOfCall } from '../../core/tools/call-events.ts'
import { workspaceOf } from '../files/workspace.ts'

const known = new WeakMap<ToolExecution, Promise<Event[]>>()

/** What a call that is about to run will do. Several features ask, and its files are read once. */
export function eventsOf(
  ctx: Context,
  agent: Agent,
  rules: SessionRules,
  call: ToolExecution,
): Promise<Event[]> {
  const events = known.get(call) ?? eventsOfCall(call.name, call.arguments, workspaceOf(ctx, agent, rules))
  known.set(call, events)
  return events
}
