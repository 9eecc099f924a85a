import { type Event, proseEvent, type Source } from '../events/event.ts'
import { actsOf, eventAsWritten, toolNamed } from './index.ts'

/** A text that is given without its call: to `test`, as a rule's example, or to the engine. */
export interface Sample {
  source: Source
  /** Default: `edit`. */
  tool?: string
  paths: readonly string[]
  text: string
}

/** The event of the simplest call that would carry the text. */
export function eventOfSample({ source, tool = 'edit', paths, text }: Sample): Event {
  if (source !== 'tool') return proseEvent(source, text)
  const args = toolNamed(tool).sample(text, paths[0])
  const [act = { type: 'argument', scopes: [] }] = actsOf(tool, args)
  return { ...eventAsWritten(tool, act, paths), text, json: () => JSON.stringify(args) }
}
