import { type Event, OTHER_FILE_TOOLS, proseEvent, type Source } from '../events/event.ts'
import type { Workspace } from '../events/workspace.ts'
import type { Command } from '../shell/command.ts'
import { parseLine } from '../shell/parse.ts'
import { callAsCommand } from './as-command.ts'
import { eventAsWritten, eventsOfEffects } from './call-events.ts'
import { actsOf, toolNamed } from './index.ts'
import { folderOfCommand } from './shell.ts'

/** A text that is given without its call: to `test`, as a rule's example, or to the engine. */
export interface Sample {
  source: Source
  /** Default: `edit`, or any file tool that a rule's scope names. */
  tool?: string
  paths: readonly string[]
  text: string
  /** The file's text before the change. With it, `text` is the whole file after. */
  was?: string
  /** The command line that makes the change. */
  by?: string
}

/** The event of the simplest call that would carry the text. */
export function eventOfSample({ source, tool, paths, text, was, by }: Sample): Event {
  if (source !== 'tool') return proseEvent(source, text)
  const name = tool ?? 'edit'
  const args = toolNamed(name).sample(text, paths[0])
  const [act = { type: 'argument', scopes: [] }] = actsOf(name, args)
  const scopes = tool === undefined ? [...act.scopes, OTHER_FILE_TOOLS] : act.scopes
  const madeBy = by === undefined ? undefined : parseLine(by, 'bash')
  const event = {
    ...eventAsWritten(name, { ...act, scopes, madeBy }, paths),
    text,
    json: () => JSON.stringify(args),
  }
  return was === undefined || act.type !== 'change'
    ? event
    : { ...event, before: was, isFragment: false, effect: 'modify' }
}

/** The sample's own event and, for a command line, what that plainly does to files. */
export async function eventsOfSample(sample: Sample, workspace: Workspace): Promise<[Event, ...Event[]]> {
  const { source, tool = '', text } = sample
  const { runsCommands, sample: argumentsFor } = toolNamed(tool)
  const folderOf = (command: Command) => folderOfCommand(command, {}, workspace)
  const event = { ...eventOfSample(sample), folderOf, exceptions: workspace.exceptions }
  const effects =
    source !== 'tool'
      ? []
      : runsCommands
        ? await eventsOfEffects(tool, argumentsFor(text), workspace, event)
        : callAsCommand(tool, argumentsFor(text), workspace)
  return [event, ...effects]
}
