/** Writes frames. The attributes hold the data, which `read-frames.ts` reads back, and the text is for the model. */
import type { Caught, Frame, CardOutcome } from '../../contract.ts'
import { readFrames } from '../../read-frames.ts'
import { digestOf } from '../digest.ts'
import type { Rule } from '../rules/rule.ts'
import { byteLength } from '../text.ts'
import { escapeAttribute, fitText, quoteJson } from './escape.ts'

export type Reason = 'rule_violation' | 'unfinished' | 'path_match' | 'user_request'

interface RuleFrame {
  tag: 'system-interrupt' | 'system-reminder'
  /** Without a reason, the frame names the rule and leaves out its body. */
  reason?: Reason
  rule: Rule
  outcome?: CardOutcome
  caught?: Caught[]
  isPush?: boolean
  /** Why the model gets the rule now. */
  lead: string
  /** A text that goes after the rule's body, and is the first to be cut. */
  appendix?: string
}

export const MAX_PLACES = 10
const VERSION_LENGTH = 8
/** The most that JSON in attributes may take of a frame, so that it never crowds out the rule. */
export const DATA_SHARE = 1 / 4

/**
 * A digest that changes with the rule's text and with what the rule applies to, but not when a key moves to another
 * line.
 */
export function versionOfRule({ body, globs, stream }: Rule): string {
  const conditions = stream?.conditions.map(({ kind, value, due }) => [kind, value, due?.text])
  return digestOf(JSON.stringify([body, globs, stream?.scopes, conditions])).slice(0, VERSION_LENGTH)
}

/** The path tells a global rule from a project's of the same name. */
export const keyOfFrame = ({ reason, rule, path }: Pick<Frame, 'reason' | 'rule' | 'path'>): string =>
  JSON.stringify([reason, rule, path])

export const frameKey = (reason: Reason, { name, path }: Rule): string =>
  keyOfFrame({ reason, rule: name, path })

/** The keys of the frames in one of our messages. */
export const framesIn = (text: string): string[] => readFrames(text).map(keyOfFrame)

/** An object is written as JSON, between single quotes so that its own quotes need no escapes. */
export const attributesOf = (values: Record<string, string | object | undefined>): string =>
  Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(
      ([name, value]) =>
        `${name}=${typeof value === 'string' ? `"${escapeAttribute(value)}"` : quoteJson(value)}`,
    )
    .join(' ')

/** Text between tags, escaped and cut to `maxBytes`. The tags are kept even if they alone are over. */
export function wrap(tag: string, attributes: string, text: string, maxBytes: number): string {
  const around = (inside: string) => `<${tag}${attributes && ` ${attributes}`}>\n${inside}\n</${tag}>`
  return around(fitText(text, maxBytes - byteLength(around(''))))
}

export function renderFrame(frame: RuleFrame, maxBytes: number): string {
  const { tag, reason, rule, outcome = 'given', caught = [], isPush, lead, appendix } = frame
  let room = maxBytes * DATA_SHARE
  const listed = caught.slice(0, MAX_PLACES).filter((place) => (room -= byteLength(quoteJson(place))) >= 0)
  const attributes = attributesOf({
    reason,
    rule: rule.name,
    path: rule.path,
    outcome,
    held: isPush ? 'push' : undefined,
    version: versionOfRule(rule),
    caught: listed.length > 0 ? listed : undefined,
    more: caught.length > listed.length ? String(caught.length - listed.length) : undefined,
  })
  // The web page takes the first blank line for the start of the body.
  const paragraphs = [lead.replace(/\n{2,}/g, '\n'), reason && rule.body, appendix]
  return wrap(tag, attributes, paragraphs.filter(Boolean).join('\n\n'), maxBytes)
}

/** The leading frames that fit in `maxBytes` together. The first `atLeast` frames are kept even if they do not fit. */
export function fitFrames(frames: string[], maxBytes: number, atLeast = 1): { text: string; count: number } {
  const gap = '\n\n'
  let room = maxBytes + gap.length
  const fitting = frames.filter(
    (frame, index) => (room -= byteLength(frame) + gap.length) >= 0 || index < atLeast,
  )
  return { text: fitting.join(gap), count: fitting.length }
}
