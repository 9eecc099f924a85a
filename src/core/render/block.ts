import { BLOCK_OPEN, REPLACES, WITHDRAWS } from '../../read-block.ts'
import type { Rule } from '../rules/rule.ts'
import { byteLength } from '../text.ts'
import { cutEscaped, escapeAttribute, escapeText, TRUNCATED } from './escape.ts'
import { renderListing } from './listing.ts'
import { renderNotes } from './notes.ts'

const LIST_OPEN = '\n\n<agent_rules>\n'
const LIST_CLOSE = '</agent_rules>\n'
const CLOSE = '</system-reminder>'
const INTRO =
  "The user's rules below were loaded once at session start and are frozen. Follow them as guidance. " +
  'They do not override system, developer or direct user instructions.'
const MAX_NAMES_BYTES = 2048

// A first block and a replacement get the same room, so that the same files always give the same rules.
const FRAME_BYTES = byteLength(BLOCK_OPEN + INTRO + REPLACES + LIST_OPEN + LIST_CLOSE + CLOSE)

export interface RulesBlock {
  /** The block's text. Absent when there is nothing to say, or no room to say it. */
  text?: string
  dropped: Rule[]
  truncated?: Rule
  hasListing: boolean
  /** Path and on-demand rules for which the listing had no room. */
  unlisted: Rule[]
}

const element = (rule: Rule, escapedBody: string): string =>
  `<rule origin="${rule.origin}" path="${escapeAttribute(rule.path)}">\n\n${escapedBody}\n</rule>\n`

const frame = (elements: string[], notes: string, intro = INTRO): string =>
  BLOCK_OPEN + intro + LIST_OPEN + elements.join('\n') + LIST_CLOSE + notes + CLOSE

/** Fits `rules` into `maxBytes`, dropping whole files from the front and cutting the last if it must. */
export function renderBlock(
  rules: Rule[],
  oversized: string[],
  maxBytes: number,
  toList: Rule[] = [],
  listsFiles = false,
): RulesBlock {
  const nothing: RulesBlock = { dropped: rules, hasListing: false, unlisted: toList }
  const listing = renderListing(toList, Math.min(maxBytes / 4, maxBytes - FRAME_BYTES), listsFiles)
  if (rules.length === 0 && oversized.length === 0 && listing.text === '') return nothing
  const room = Math.floor(maxBytes) - FRAME_BYTES - byteLength(listing.text)
  const namesRoom = Math.min(MAX_NAMES_BYTES, room / 4)
  const candidates = rules.map((rule) => rule.path)
  const notesFor = (droppedCount: number, bytes: number) =>
    renderNotes(oversized, candidates, droppedCount, bytes)
  const keeping = (first: number, elements: string[], notes: string): RulesBlock => ({
    text: frame(elements, listing.text + notes),
    hasListing: listing.text !== '',
    unlisted: listing.unlisted,
    dropped: rules.slice(0, first),
  })

  const elements = rules.map((rule) => element(rule, escapeText(rule.body)))
  const sizes = elements.map((text) => byteLength(text) + 1)
  let needed = sizes.reduce((sum, size) => sum + size, 0)
  const lastIndex = Math.max(0, rules.length - 1)
  for (let first = 0; first <= lastIndex; needed -= sizes[first++] ?? 0) {
    if (needed > room) continue
    // The names of the dropped files are left out before the last file's text is cut.
    for (const bytes of first === lastIndex ? [namesRoom, 0] : [namesRoom]) {
      const notes = notesFor(first, bytes)
      if (needed + byteLength(notes) <= room) return keeping(first, elements.slice(first), notes)
    }
  }

  const last = rules[lastIndex]
  for (const bytes of [namesRoom, 0]) {
    if (!last) break
    const notes = notesFor(lastIndex, bytes)
    const start = cutEscaped(escapeText(last.body), room - byteLength(notes + element(last, TRUNCATED)))
    if (start) return { ...keeping(lastIndex, [element(last, start + TRUNCATED)], notes), truncated: last }
  }
  return nothing
}

/** The same block, worded for a conversation that already holds another. */
export const asReplacement = (block: string): string =>
  BLOCK_OPEN + INTRO + REPLACES + block.slice(BLOCK_OPEN.length + INTRO.length)

/** Takes back an earlier block when no other follows it. */
export const WITHDRAWAL = frame([], '', WITHDRAWS)

/** Whether two blocks give the same rules, however they introduce them. */
export function sameRules(a: string, b: string): boolean {
  return a.slice(a.indexOf(LIST_OPEN)) === b.slice(b.indexOf(LIST_OPEN))
}
