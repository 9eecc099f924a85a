/**
 * Tells a match that was moved from one that was written. A match is old if the same work removed its line from a
 * file that the rule covers: white space aside, and once for each line removed. So we count lines. If the files
 * hold a line no more often than they did, every match on that line is old.
 */
import { isMatch } from '../conditions/kind.ts'
import { changeEvent } from '../events/event.ts'
import { lineAround } from '../events/exceptions.ts'
import { visibleStart } from '../excerpt.ts'
import { addTo } from '../groups.ts'
import type { StreamRule } from '../rules/rule.ts'
import { type Finding, type Hit, matchedText } from './finding.ts'
import type { Rulebook } from './rulebook.ts'

/** One file before and after the work. A file that is not there has an empty text. */
export interface Rewrite {
  path: string
  /** Each text whose lines are old. One that names the path of a `rule` counts for that rule alone. */
  befores: { text: string; rule?: string }[]
  text: string
}

/** How often one file had a line, and has it. */
interface Tally {
  path: string
  had: { count: number; rule?: string }[]
  has: number
}

const squeezed = (line: string): string => line.replace(/\s+/g, '')

function countLines(text: string): Map<string, number> {
  const counts = new Map<string, number>()
  for (const line of text.split('\n').map(squeezed)) counts.set(line, (counts.get(line) ?? 0) + 1)
  return counts
}

export const mayHaveMoved = (finding: Finding): finding is Hit =>
  isMatch(finding) && finding.event.type === 'change' && !finding.isNew && !!finding.span && !finding.within

/** The lines that a match stands on, and where the first of them starts. */
export function linesOf(hit: Hit): { lines: string[]; start: number; isCutOff: boolean } {
  const [{ text = '', isUnfinished = false }, { start: from = 0, end: to = 0 } = {}] = [hit.event, hit.span]
  const { start } = lineAround(text, visibleStart(from, matchedText(hit)))
  const { end } = lineAround(text, Math.max(start, to - 1))
  const all = text.slice(start, end).split('\n')
  // A brace or a blank line is in every file, and says nothing about where a match came from.
  const telling = all.filter((line) => /[\p{L}\p{N}]/u.test(line))
  return { lines: telling.length > 0 ? telling : all, start, isCutOff: isUnfinished && end === text.length }
}

export class Moves {
  private readonly book: Rulebook
  private readonly rewrites: () => Iterable<Rewrite> | AsyncIterable<Rewrite>
  /** By line, for each line that some file has lost. */
  private tallies?: Promise<Map<string, Tally[]>>
  /** By rule and line: the places where that line has been found to be new. */
  private readonly blamed = new Map<string, Set<string>>()

  /** `rewrites` gives all of the work, the changes that are to be judged included. It is read only if need be. */
  constructor(book: Rulebook, rewrites: Moves['rewrites']) {
    this.book = book
    this.rewrites = rewrites
  }

  async leaveOut(findings: Finding[]): Promise<Finding[]> {
    if (!findings.some(mayHaveMoved)) return findings
    const tallies = await (this.tallies ??= this.count())
    return findings.filter((finding) => !mayHaveMoved(finding) || !this.hasMoved(finding, tallies))
  }

  /** It goes through the work twice, so that no more than the lost lines is ever held. */
  private async count(): Promise<Map<string, Tally[]>> {
    const [lost, tallies] = [new Set<string>(), new Map<string, Tally[]>()]
    for await (const { befores, text } of this.rewrites()) {
      const now = befores.length > 0 ? countLines(text) : undefined
      for (const before of befores)
        for (const [line, count] of countLines(before.text))
          if (line && count > (now?.get(line) ?? 0)) lost.add(line)
    }
    for await (const { path, befores, text } of lost.size > 0 ? this.rewrites() : []) {
      const [now, earlier] = [countLines(text), befores.map((before) => countLines(before.text))]
      for (const line of new Set([now, ...earlier].flatMap((counts) => [...counts.keys()]))) {
        if (!lost.has(line)) continue
        const had = befores.map(({ rule }, at) => ({ rule, count: earlier[at]?.get(line) ?? 0 }))
        addTo(tallies, line, { path, had, has: now.get(line) ?? 0 })
      }
    }
    return tallies
  }

  private hasMoved(hit: Hit, tallies: Map<string, Tally[]>): boolean {
    const { rule, event } = hit
    const { lines: written, start, isCutOff } = linesOf(hit)
    const lines = written.map(squeezed)
    // The rest of the line has yet to stream, so the verdict is left to the check just before the call.
    if (isCutOff) return [...tallies.keys()].some((line) => line.startsWith(lines.at(-1) ?? ''))
    const surpluses = lines.map((line) => this.surplusOf(rule, tallies.get(line) ?? []))
    if (surpluses.includes(Infinity)) return false
    // Other new code may share a common line with a match of several lines, so the least surplus counts.
    const surplus = surpluses.reduce((a, b) => Math.min(a, b))
    const key = [rule.path, ...lines].join('\n')
    const places = this.blamed.get(key) ?? new Set()
    const place = `${event.paths[0]} ${start}`
    if (places.size < surplus) this.blamed.set(key, places.add(place))
    return !places.has(place)
  }

  /** How many more times the rule's files hold a line than they did. It is infinite if none of them lost the line. */
  private surplusOf(rule: StreamRule, tallies: Tally[]): number {
    const gains = tallies
      .filter(({ path }) => !this.book.missOf(rule, changeEvent({ paths: [path], text: '' })))
      .map(({ had, has }) => {
        const counts = had.map((one) => ((one.rule ?? rule.path) === rule.path ? one.count : 0))
        return has - Math.max(0, ...counts)
      })
    return gains.some((gain) => gain < 0) ? gains.reduce((sum, gain) => sum + gain) : Infinity
  }
}
