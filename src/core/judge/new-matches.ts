/**
 * Tells a change's new matches from those that the file had already. A rule's matches before and after are
 * paired one to one, in passes from the surest sign to the weakest. What is left over after the change is new.
 */
import type * as Diff from 'diff/lib/diff/array.js'
import { locator } from '../excerpt.ts'
import { onDemand } from '../on-demand.ts'
import { addTo } from '../groups.ts'
import { type Hit, matchedText } from './finding.ts'
import { withPlainNumbers } from './reformat.ts'

const diff = onDemand<typeof Diff>('diff/lib/diff/array.js')

const DIFF_TIME_LIMIT_MS = 100
/** How much of the text on each side of a match tells it from an equal match elsewhere. */
const NEIGHBOURS = 24
/** How far from a match the rest of a line is looked for, once a formatter has wrapped that line. */
const WRAPPED_LENGTH = 4000
/** Looking for wrapped matches compares each with each, so past this many pairs it is left out. */
const MAX_PAIRS = 1_000_000

/** What a formatter leaves alone. */
export const lettersOf = (text: string): string => withPlainNumbers(text).replace(/[^\p{L}\p{N}]+/gu, '')

/** A text less what wrapping its lines may add or drop. The other signs tell a rewritten line from a wrapped one. */
const unwrapped = (text: string): string => withPlainNumbers(text).replace(/[\s'"\\;,()|]+/g, '')

/** A match of signs alone, such as `==`, keeps them. */
function wordsOf(hit: Hit): string {
  const text = matchedText(hit)
  return lettersOf(text) || text.replace(/\s+/g, '')
}

/** What can show that two matches are the same one. */
interface Signs {
  hit: Hit
  words: string
  /** The number that the match's first line had before the change. Absent if that line changed. */
  oldLine: number | undefined
  lead: string
  wordBefore: string
  trail: string
}

type Pass = (signs: Signs) => string | undefined

/** These show that a match has stayed in its place. */
const IN_PLACE: Pass[] = [
  ({ words, oldLine }) => (oldLine === undefined ? undefined : `${oldLine} ${words}`),
  ({ words, lead, trail }) => `${lead} ${words} ${trail}`,
  ({ words, lead }) => `${lead} ${words}`,
  ({ words, wordBefore, trail }) => `${wordBefore} ${words} ${trail}`,
]

const ANYHOW: Pass[] = [
  ({ words, trail }) => `${words} ${trail}`,
  ({ words }) => words,
  ({ oldLine }) => oldLine?.toString(),
]

/** For each line after the change, from 1, the number that it had before, if it is the same but for indentation. */
function unchangedLines(before: string, after: string): Map<number, number> {
  const [old, now] = [before, after].map((text) => text.split('\n').map((line) => line.trim())) as [
    string[],
    string[],
  ]
  const shorter = Math.min(old.length, now.length)
  let [head, tail] = [0, 0]
  while (head < shorter && old[head] === now[head]) head++
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++
  const middleOf = (lines: string[]) => lines.slice(head, lines.length - tail)
  // If the diff runs out of time, all between the common start and end counts as changed.
  const middle = diff().diffArrays(middleOf(old), middleOf(now), { timeout: DIFF_TIME_LIMIT_MS }) ?? []

  const numbers = new Map<number, number>()
  const keep = (from: number, to: number, count: number) => {
    for (let line = 1; line <= count; line++) numbers.set(to + line, from + line)
  }
  keep(0, 0, head)
  keep(old.length - tail, now.length - tail, tail)
  let [from, to] = [head, head]
  for (const { added, removed, count } of middle) {
    if (!added && !removed) keep(from, to, count)
    if (!added) from += count
    if (!removed) to += count
  }
  return numbers
}

function signsIn(text: string, oldLineOf: (line: number) => number | undefined): (hit: Hit) => Signs {
  const locate = locator(text)
  return (hit) => {
    const { start = 0, end = 0 } = hit.span ?? {}
    const above = text.slice(Math.max(0, start - NEIGHBOURS * 8), start)
    return {
      hit,
      words: wordsOf(hit),
      oldLine: oldLineOf(locate(start).line),
      lead: lettersOf(above).slice(-NEIGHBOURS),
      wordBefore: above.match(/[\p{L}\p{N}]+/gu)?.at(-1) ?? '',
      trail: lettersOf(text.slice(end, end + NEIGHBOURS * 8)).slice(0, NEIGHBOURS),
    }
  }
}

/** Pairs the items that have the same key, and gives those of each list that found no partner. */
function unpaired<T>(before: T[], after: T[], keyOf: (item: T) => string | undefined): [T[], T[]] {
  const waiting = new Map<string | undefined, T[]>()
  for (const item of before.toReversed()) {
    const key = keyOf(item)
    addTo(waiting, key, item)
  }
  const left = after.filter((item) => {
    const key = keyOf(item)
    return key === undefined || waiting.get(key)?.pop() === undefined
  })
  return [[...waiting.values()].flat(), left]
}

/** Gives the place of a match within a longer match, if the text around the shorter one has all the rest. */
function placeFinder({ span, event: { text = '' } }: Hit): (own: string, longer: string) => number {
  const { start = 0, end = 0 } = span ?? {}
  let sides: [string, string] | undefined
  return (own, longer) => {
    const extra = longer.length - own.length
    if (extra <= 0 || !longer.includes(own)) return -1
    sides ??= [
      unwrapped(text.slice(Math.max(0, start - WRAPPED_LENGTH), start)),
      unwrapped(text.slice(end, end + WRAPPED_LENGTH)),
    ]
    const lead = sides[0].slice(-extra)
    const at = (lead + own + sides[1].slice(0, extra)).indexOf(longer)
    return at < 0 ? -1 : lead.length - at
  }
}

/**
 * A pattern such as `eval\(.*` matches less of the same code once its line is wrapped, and more once lines are
 * joined. One old line can also be split into several matches, each at its own place in the old one.
 */
function withoutRewrapped([earlier, later]: [Signs[], Signs[]]): [Signs[], Signs[]] {
  if (earlier.length * later.length > MAX_PAIRS) return [earlier, later]
  const describe = (signs: Signs) => ({
    signs,
    code: unwrapped(matchedText(signs.hit)),
    placeIn: placeFinder(signs.hit),
    taken: new Set<number>(),
  })
  const olds = earlier.map(describe)
  const left = later.map(describe).filter(
    (now) =>
      !olds.some(({ signs: { hit }, code, placeIn, taken }) => {
        // A node of a syntax tree is the same however its lines are wrapped.
        if (hit.condition !== now.signs.hit.condition || hit.condition.kind !== 'regex') return false
        const place = placeIn(code, now.code) >= 0 ? 0 : now.placeIn(now.code, code)
        return place >= 0 && !taken.has(place) && taken.add(place)
      }),
  )
  return [
    olds.filter(({ taken }) => taken.size === 0).map(({ signs }) => signs),
    left.map(({ signs }) => signs),
  ]
}

/** With `mayMove` false, a match is old only in the place where it was. */
type NewAmong = (earlier: Hit[], later: Hit[], options?: { mayMove: boolean }) => Hit[]

/** Made once for a change, and asked about each rule's matches. The diff is made only if some match may be new. */
export function newMatchFinder(before: string, after: string): NewAmong {
  let describe: Record<'earlier' | 'later', (hit: Hit) => Signs> | undefined
  return (earlier, later, { mayMove } = { mayMove: true }) => {
    if (earlier.length === 0) return later
    if (mayMove && unpaired(earlier, later, wordsOf)[1].length === 0) return []
    if (!describe) {
      const numbers = unchangedLines(before, after)
      describe = {
        earlier: signsIn(before, (line) => line),
        later: signsIn(after, (line) => numbers.get(line)),
      }
    }
    // Matches on unchanged lines choose first, so that what is left over is on a changed one.
    const isOnChangedLine = ({ oldLine }: Signs) => Number(oldLine === undefined)
    let left: [Signs[], Signs[]] = [
      earlier.map(describe.earlier),
      later.map(describe.later).sort((a, b) => isOnChangedLine(a) - isOnChangedLine(b)),
    ]
    for (const keyOf of IN_PLACE) left = unpaired(...left, keyOf)
    left = withoutRewrapped(left)
    for (const keyOf of mayMove ? ANYHOW : []) left = unpaired(...left, keyOf)
    return left[1].sort((a, b) => isOnChangedLine(b) - isOnChangedLine(a)).map(({ hit }) => hit)
  }
}
