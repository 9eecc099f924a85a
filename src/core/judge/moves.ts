/**
 * Tells a match that was moved from one that was written. A new match is old after all if the same work removed a
 * match of the same rule, on the same line, from some file. Each removed match accounts for one new match.
 * For a rule with `removed` it is the other way round: each match that was added accounts for one that is gone.
 */
import { isMatch } from '../conditions/kind.ts'
import { changeEvent, type Event } from '../events/event.ts'
import { addTo, groupBy } from '../groups.ts'
import type { Finding, Hit } from './finding.ts'
import { newMatches, type Wants } from './matches.ts'
import type { Rulebook } from './rulebook.ts'
import { type Site, siteOf, take, withoutLines } from './sites.ts'

/** A removed match. Written into `barredFile`, the same line is new again. */
export type Removed = Hit & Pick<Site, 'barredFile'>

export const mayHaveMoved = (finding: Finding): finding is Hit =>
  isMatch(finding) && finding.event.type === 'change' && !finding.isNew && !!finding.span && !finding.within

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

type OtherEnds = () => AsyncIterable<Removed[]>

export class Moves {
  private readonly otherEnds: OtherEnds
  private readonly foundEarlier?: () => Promise<Finding[]>
  /** The match that may be one end of a move, if a finding has one. */
  private endOf = (finding: Finding): Hit | undefined => (mayHaveMoved(finding) ? finding : undefined)
  /** By a rule's path: the other ends that account for no finding yet. */
  private spare?: Promise<Map<string, Site[]>>

  /** Leaves out new matches. Both functions are called only once there is a match that may have moved. */
  constructor(removed: OtherEnds, foundEarlier?: Moves['foundEarlier']) {
    this.otherEnds = removed
    this.foundEarlier = foundEarlier
  }

  /** Leaves out removals. */
  static away(gained: OtherEnds, foundEarlier?: Moves['foundEarlier']): Moves {
    const moves = new Moves(gained, foundEarlier)
    moves.endOf = ({ gone }) => gone
    return moves
  }

  async leaveOut(findings: Finding[]): Promise<Finding[]> {
    if (!findings.some(this.endOf)) return findings
    const spare = await (this.spare ??= this.findSpare())
    return findings.filter((finding) => !this.claim(spare, finding))
  }

  private async findSpare(): Promise<Map<string, Site[]>> {
    const spare = new Map<string, Site[]>()
    for await (const hits of this.otherEnds())
      // A copy, since a string that was cut from a file's text may keep that text in memory.
      for (const hit of hits) addTo(spare, hit.rule.path, structuredClone(siteOf(hit)))
    if (spare.size > 0) for (const finding of (await this.foundEarlier?.()) ?? []) this.claim(spare, finding)
    return spare
  }

  private claim(spare: Map<string, Site[]>, finding: Finding): boolean {
    const [sites, end] = [spare.get(finding.rule.path), this.endOf(finding)]
    return !!sites && !!end && take(sites, siteOf(end), finding.event.paths[0])
  }
}
