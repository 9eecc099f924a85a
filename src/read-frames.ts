/**
 * Reads back what rules did from the messages that the model got, since a session may store nothing else of ours.
 * The server and the page both use this reader. `core/render/frames.ts` writes what it reads.
 */
import { type Caught, FRAME_TAGS, type Frame } from './contract.ts'
import { readOldFrame } from './read-old-frames.ts'

// A closing tag is always ours. Each frame must start where the last ended, so no text inside one can pass for a frame.
const FRAME = /\s*<(system-\w+)((?: \w+=(?:"[^"]*"|'[^']*'))*)>\n([^]*?)\n<\/\1>/gy
const ATTRIBUTE = /(\w+)=(?:"([^"]*)"|'([^']*)')/g
const ESCAPED_TAG = new RegExp(String.raw`&lt;(\s*/\s*(?:${FRAME_TAGS})(?![\w-])\s*)(&gt;)?`, 'gi')
const ENTITIES: Record<string, string> = { amp: '&', quot: '"', lt: '<', gt: '>' }

const unescapeAttribute = (text: string): string =>
  text.replace(/&(?:#(\d+)|(amp|quot|lt|gt));/g, (_, code?: string, name = '') =>
    code ? String.fromCharCode(Number(code)) : (ENTITIES[name] ?? ''),
  )

/** A frame escapes only the tags that would close one. */
const unescapeText = (text: string): string =>
  text.replace(ESCAPED_TAG, (_, tag: string, end?: string) => `<${tag}${end ? '>' : ''}`)

/** A damaged log costs only the attribute that is damaged. */
function parseJson(json = ''): unknown {
  try {
    return json && JSON.parse(json)
  } catch {
    return undefined
  }
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

/** `summary` is the line that was stored beside the message. Only frames of 0.2.0 need it. */
export function readFrames(message: string, summary = ''): Frame[] {
  return Array.from(message.matchAll(FRAME), ([, , attributes = '', escaped = '']): Frame => {
    const { reason, rule, path, outcome, version, caught, more, held, topic, facts } = Object.fromEntries(
      Array.from(attributes.matchAll(ATTRIBUTE), ([, name = '', plain, json]) => [
        name,
        json ?? unescapeAttribute(plain ?? ''),
      ]),
    )
    const frame = { reason, rule, path, version, text: unescapeText(escaped) }
    if (outcome === undefined) return { ...frame, ...readOldFrame(frame, summary) }
    const [places, known] = [parseJson(caught), parseJson(facts)]
    return {
      ...frame,
      outcome: outcome as Frame['outcome'],
      caught: Array.isArray(places) ? (places.filter(isObject) as Caught[]) : [],
      more: Number(more) || undefined,
      isPush: held === 'push' || undefined,
      topic,
      facts: isObject(known) ? known : undefined,
    }
  })
}
