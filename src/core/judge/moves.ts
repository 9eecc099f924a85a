/**
 * Tells a match that was moved from one that was written. A new match is old after all if the same work removed a
 * match of the same rule, on the same line, from some file. Each removed match accounts for one new match.
 * Lines are compared by their letters, so that a formatter may respace, requote or wrap a line on the way.
 */
import { isMatch } from '../conditions/kind.ts'
import { changeEvent, type Event } from '../events/event.ts'
import { visibleStart } from '../excerpt.ts'
import { addTo, groupBy } from '../groups.ts'
import { type Finding, type Hit, matchedText } from './finding.ts'
import { newMatches, type Wants } from './matches.ts'
import { lettersOf } from './new-matches.ts'
import type { Rulebook } from './rulebook.ts'

/** How many characters are read on each side of a match's start, and how many of a line's letters have to agree. */
const CONTEXT = 800
const MAX_LETTERS = 160

/** The letters before and after a match's start: those on the match's own lines, and those in the text around. */
interface Site {
  lead: string
  rest: string
  before: string
  after: string
  /** The rest of the line has yet to stream. */
  isCutOff: boolean
  barredFile?: string
}

/** A removed match. Written into `barredFile`, the same line is new again. */
export type Removed = Hit & Pick<Site, 'barredFile'>

export const mayHaveMoved = (finding: Finding): finding is Hit =>
  isMatch(finding) && finding.event.type === 'change' && !finding.isNew && !!finding.span && !finding.within

function siteOf(hit: Removed): Site {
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
  }
}

const isLineIn = (line: Site, text: Site): boolean =>
  text.before.endsWith(line.lead) && text.after.startsWith(line.rest)

/** A line that is still streaming gets the benefit of the doubt, since its call is judged again before it runs. */
const isSameLine = (added: Site, removed: Site): boolean =>
  isLineIn(added, removed) && (added.isCutOff || isLineIn(removed, added))

/** The sites whose lines `others` lack. Each of `others` stands for one line. */
function withoutLines<T extends Site>(sites: T[], others: Site[]): T[] {
  const keyOf = ({ lead, rest }: Site) => `${lead} ${rest}`
  const unchanged = groupBy(others, keyOf)
  const changed = sites.filter((site) => !unchanged.get(keyOf(site))?.pop())
  const rewrapped = [...unchanged.values()].flat()
  return changed.filter((site) => !take(rewrapped, site))
}

/**
 * The matches on lines that a file had in `text` and lacks in each of `others`, even where another match has taken
 * such a line's place. Exceptions are left out of account, since an exception moves with its line.
 */
export async function matchesLost(
  book: Rulebook,
  paths: readonly string[],
  text: string | undefined,
  others: string[],
): Promise<Hit[]> {
  if (!text || others.includes(text)) return []
  async function sitesIn(version: string, wants: Wants) {
    const event: Event = { ...changeEvent({ paths, text: version }), exceptions: undefined }
    const hits = version ? (await newMatches(book, event, wants)).filter(mayHaveMoved) : []
    return groupBy(
      hits.map((hit) => ({ ...siteOf(hit), hit })),
      ({ hit }) => hit.rule,
    )
  }
  const had = await sitesIn(text, (rule) => !book.obliging.has(rule))
  if (had.size === 0) return []
  const later = await Promise.all(others.map((other) => sitesIn(other, (rule) => had.has(rule))))
  return [...had].flatMap(([rule, sites]) => {
    const lacking = later.map((other) => new Set(withoutLines(sites, other.get(rule) ?? [])))
    return sites.filter((site) => lacking.every((lost) => lost.has(site))).map(({ hit }) => hit)
  })
}

export class Moves {
  private readonly removed: () => AsyncIterable<Removed[]>
  private readonly addedEarlier?: () => Promise<Finding[]>
  /** By a rule's path: the removed matches that account for no new match yet. */
  private spare?: Promise<Map<string, Site[]>>

  /** Both functions are called only once there is a match that may have moved. */
  constructor(removed: Moves['removed'], addedEarlier?: Moves['addedEarlier']) {
    this.removed = removed
    this.addedEarlier = addedEarlier
  }

  async leaveOut(findings: Finding[]): Promise<Finding[]> {
    if (!findings.some(mayHaveMoved)) return findings
    const spare = await (this.spare ??= this.findSpare())
    return findings.filter((finding) => !claim(spare, finding))
  }

  private async findSpare(): Promise<Map<string, Site[]>> {
    const spare = new Map<string, Site[]>()
    for await (const hits of this.removed())
      // A copy, since a string that was cut from a file's text may keep that text in memory.
      for (const hit of hits) addTo(spare, hit.rule.path, structuredClone(siteOf(hit)))
    if (spare.size > 0) for (const finding of (await this.addedEarlier?.()) ?? []) claim(spare, finding)
    return spare
  }
}

/** Uses up the site that is on the same line as `site` in the file at `path`, and says whether there was any. */
function take(sites: Site[], site: Site, path = ''): boolean {
  const at = sites.findIndex((other) => other.barredFile !== path && isSameLine(site, other))
  if (at >= 0 && !site.isCutOff) sites.splice(at, 1)
  return at >= 0
}

function claim(spare: Map<string, Site[]>, finding: Finding): boolean {
  const sites = spare.get(finding.rule.path)
  return !!sites && mayHaveMoved(finding) && take(sites, siteOf(finding), finding.event.paths[0])
}
