/**
 * Tells whether two matches stand on the same line. Lines are compared by their letters, so that a formatter may
 * respace, requote or wrap a line.
 */
import { digestOf } from '../digest.ts'
import { lineAround } from '../events/exceptions.ts'
import { visibleStart } from '../excerpt.ts'
import { groupBy } from '../groups.ts'
import { type Hit, matchedText } from './finding.ts'
import { lettersOf } from './new-matches.ts'

/** How many characters are read on each side of a match's start, and how many of a line's letters have to agree. */
const CONTEXT = 800
const MAX_LETTERS = 160
/** Looking for wrapped lines compares each with each, so past this many pairs it is left out. */
const MAX_PAIRS = 1_000_000

/** The letters before and after a match's start: those on the match's own lines, and those in the text around. */
export interface Site {
  lead: string
  rest: string
  before: string
  after: string
  /** The rest of the line has yet to stream. */
  isCutOff: boolean
  barredFile?: string
  block?: string
}

/**
 * For a match that opens a test's block: the test's name, its title and the words of its body. These stay
 * the same when the test gets another receiver or other parameters. Words of one letter are left out, as a receiver's
 * name is often one.
 */
export function blockOf(hit: Hit): string | undefined {
  const [{ text = '' }, { start: from = 0, end = 0 } = {}] = [hit.event, hit.span]
  const start = visibleStart(from, matchedText(hit))
  const [first, last] = [lineAround(text, start), lineAround(text, Math.max(start, end - 1))]
  const head = text.slice(first.start, last.end).trimEnd()
  // The first line of another block, such as an `if`, is what matters about that block.
  if (!/[{:]$/.test(head) || !/test|fuzz/i.test(matchedText(hit))) return undefined
  const rest = text.slice(last.end)
  const bodyEnd = rest.search(new RegExp(`\\n[ \\t]{0,${head.search(/\S/)}}\\S|$`))
  // A string of several lines can end the indentation before the block's end.
  if (head.endsWith('{') && !/^\s*\}/.test(rest.slice(bodyEnd))) return undefined
  const words = rest.slice(0, bodyEnd).match(/\p{L}[\p{L}\p{N}]+|\p{N}+/gu)
  // The match may end in the middle of the name.
  const ending = /^\w(\w*)/.exec(text.slice(end - 1))?.[1] ?? ''
  const name = (matchedText(hit) + ending).match(/[\p{L}\p{N}_]+/gu)?.at(-1)
  return words
    ? digestOf([name, head.match(/(["'`]).*\1/)?.[0], ...words].join(' ').toLowerCase())
    : undefined
}

export function siteOf(hit: Hit & Pick<Site, 'barredFile'>): Site {
  const [{ text = '', isUnfinished = false }, { start: from = 0, end = 0 } = {}] = [hit.event, hit.span]
  const start = visibleStart(from, matchedText(hit))
  const [before, after] = [
    text.slice(Math.max(0, start - CONTEXT), start),
    text.slice(start, start + CONTEXT),
  ]
  const lineEnd = after.indexOf('\n', end - start - 1)
  // Code that moves to a module of its own has to be exported from there.
  const lead = before.slice(before.lastIndexOf('\n') + 1).replace(/^export\b/, '')
  return {
    lead: lettersOf(lead).slice(-MAX_LETTERS),
    rest: lettersOf(lineEnd < 0 ? after : after.slice(0, lineEnd)).slice(0, MAX_LETTERS),
    before: lettersOf(before),
    after: lettersOf(after),
    isCutOff: isUnfinished && lineEnd < 0,
    barredFile: hit.barredFile,
    block: hit.block,
  }
}

const isLineIn = (line: Site, text: Site): boolean =>
  text.before.endsWith(line.lead) && text.after.startsWith(line.rest)

/** A line that is still streaming gets the benefit of the doubt, since its call is judged again before it runs. */
const isSameLine = (added: Site, removed: Site): boolean =>
  isLineIn(added, removed) && (added.isCutOff || isLineIn(removed, added))

/** The sites whose lines `others` lack. Each of `others` stands for one line. */
export function withoutLines<T extends Site>(sites: T[], others: Site[]): T[] {
  const keyOf = ({ lead, rest }: Site) => `${lead} ${rest}`
  const unchanged = groupBy(others, keyOf)
  const changed = sites.filter((site) => !unchanged.get(keyOf(site))?.pop())
  const rewrapped = [...unchanged.values()].flat()
  if (changed.length * rewrapped.length > MAX_PAIRS) return changed
  return changed.filter((site) => !take(rewrapped, site))
}

/** Uses up the site that is on the same line as `site`, or opens the same block, in the file at `path`, and says whether there was any. */
export function take(sites: Site[], site: Site, path = ''): boolean {
  const isSame = (other: Site) => isSameLine(site, other) || (!!site.block && site.block === other.block)
  const at = sites.findIndex((other) => other.barredFile !== path && isSame(other))
  if (at >= 0 && !site.isCutOff) sites.splice(at, 1)
  return at >= 0
}
