import { type Event, proseEvent } from '../events/event.ts'
import { Workspace } from '../events/workspace.ts'
import { eventsOfCall } from '../tools/call-events.ts'
import { parseArguments } from '../tools/arguments.ts'

/** One thing that the model produced: the prose of a reply, or a call. */
export type Output = { text: string; thinking: string } | { tool: string; json: string }

/** The files have moved on since, so a call is judged by its own words. */
export async function eventsOfOutput(output: Output, root: string, cwd: string): Promise<Event[]> {
  if ('tool' in output)
    return eventsOfCall(output.tool, parseArguments(output.json), new Workspace(root, cwd))
  return (['text', 'thinking'] as const).flatMap((source) =>
    output[source] ? proseEvent(source, output[source]) : [],
  )
}
