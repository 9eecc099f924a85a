import type { Rule } from '../rules/rule.ts'
import { byteLength } from '../text.ts'
import { escapeAttribute, fitText } from './escape.ts'

export type Reason = 'rule_violation' | 'unfinished' | 'path_match' | 'user_request'

export interface Frame {
  tag: 'system-interrupt' | 'system-reminder'
  reason: Reason
  rule: Rule
  /** Why the model gets the rule now. */
  lead: string
  /** Goes after the body, and is the first to be cut. */
  appendix?: string
}

// A closing tag is always ours, so an opening tag that follows one is too.
const FRAME_START = /(?:^|<\/system-\w+>\s*)<system-\w+ (reason="\w+" rule="[^"]*" path="[^"]*")>/g

/** A frame's attributes. The path tells a global rule from a project's of the same name. */
export const frameKey = (reason: Reason, { name, path }: Rule): string =>
  `reason="${reason}" rule="${escapeAttribute(name)}" path="${escapeAttribute(path)}"`

/** The keys of the frames in one of our messages. */
export const framesIn = (text: string): string[] =>
  [...text.matchAll(FRAME_START)].flatMap(([, key]) => key ?? [])

/** Text between tags, escaped and cut to `maxBytes`. The tags are kept even if they alone are over. */
export function wrap(tag: string, attributes: string, text: string, maxBytes: number): string {
  const around = (inside: string) => `<${tag}${attributes && ` ${attributes}`}>\n${inside}\n</${tag}>`
  return around(fitText(text, maxBytes - byteLength(around(''))))
}

export function renderFrame({ tag, reason, rule, lead, appendix }: Frame, maxBytes: number): string {
  // The web page takes the first blank line for the start of the body.
  const paragraph = lead.replace(/\n{2,}/g, '\n')
  return wrap(
    tag,
    frameKey(reason, rule),
    [paragraph, rule.body, appendix].filter(Boolean).join('\n\n'),
    maxBytes,
  )
}

/** The leading frames that fit in `maxBytes` together, and `atLeast` so many. */
export function fitFrames(frames: string[], maxBytes: number, atLeast = 1): { text: string; count: number } {
  const gap = '\n\n'
  let room = maxBytes + gap.length
  const fitting = frames.filter(
    (frame, index) => (room -= byteLength(frame) + gap.length) >= 0 || index < atLeast,
  )
  return { text: fitting.join(gap), count: fitting.length }
}
