import type { CharSet } from './char-set.ts'
import { maxLength, type Tree } from './tree.ts'

const MAX_WORDS = 32
const MAX_WORD_LENGTH = 12
/** Above this many expected hits per character, waking a pattern costs more than leaving it awake. */
const MAX_FREQUENCY = 0.4

/** A pattern waits for a word from each of at most this many lists. */
export const MAX_LISTS = 3
/** A further list that is more common than this would rule out too few texts. */
const MAX_FURTHER_FREQUENCY = 0.002

/** Words of which every match holds at least one, in the alphabet of `FOLDED`. */
export interface Literals {
  words: string[]
  /** The farthest that such a word can end from the match's start. */
  reach: number
  /** The parts of the pattern that can match from its start to such a word's end. */
  lead: () => Tree[]
}

interface Candidate extends Literals {
  frequency: number
}

interface Summary {
  /** All that the node can match, if that is a short list. */
  whole?: string[]
  /** The rarest first. */
  lists: Candidate[]
}

const UNKNOWN: Summary = { lists: [] }
const NO_TEXT: Summary = { whole: [''], lists: [] }

/** Maps a code unit to ASCII, ignoring case. Other scripts share the capitals' slots: a collision only wakes a pattern. */
export const FOLDED: Uint8Array = Buffer.alloc(0x10000, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')
for (let unit = 0; unit < 128; unit++) FOLDED[unit] = unit >= 65 && unit <= 90 ? unit + 32 : unit
// Under the flags i and u, the long s and the kelvin sign are an s and a k.
FOLDED[0x17f] = 115
FOLDED[0x212a] = 107

const foldedAt = (text: string, at: number): string => String.fromCharCode(FOLDED[text.charCodeAt(at)] ?? 0)

/** A rough chance of meeting each folded character in code or prose. */
const CHANCE = Float64Array.from({ length: 128 }, (_, symbol) =>
  symbol === 32 ? 0.4 : symbol >= 97 && symbol <= 122 ? 0.15 : symbol >= 65 && symbol <= 90 ? 0.002 : 0.04,
)

function candidate(words: string[], reach: number, lead: () => Tree[]): Candidate {
  let frequency = 0
  for (const word of words) {
    let chance = 1
    for (let at = 0; at < word.length; at++) chance *= CHANCE[word.charCodeAt(at)] ?? 1
    frequency += chance
  }
  return { words, reach, lead, frequency }
}

/** Having no bound on the reach counts against a list, since the search must look back for where to start. */
const costOf = ({ frequency, reach }: Candidate): number =>
  reach === Infinity ? frequency * 20 + 1e-4 : frequency

const rarest = (lists: Candidate[]): Candidate[] =>
  lists.length < 2 ? lists : lists.sort((a, b) => costOf(a) - costOf(b)).slice(0, MAX_LISTS)

const spellings = new WeakMap<CharSet, Summary>()

function spell({ members, flags }: CharSet): Summary {
  if (!members) return UNKNOWN
  const words = new Set<string>()
  for (const code of members) {
    const text = String.fromCodePoint(code)
    if (flags.ignoreCase && code >= 128 && (text.toLowerCase() !== text || text.toUpperCase() !== text))
      return UNKNOWN
    words.add(foldedAt(text, 0) + (code > 0xffff ? foldedAt(text, 1) : ''))
  }
  return words.size <= MAX_WORDS ? { whole: [...words], lists: [] } : UNKNOWN
}

const listsOf = (tree: Tree, { whole, lists }: Summary): Candidate[] =>
  whole && !whole.includes('') ? rarest([candidate(whole, maxLength(tree), () => [tree]), ...lists]) : lists

/** An item's list, as one of the sequence in which `earlier` comes first and takes up to `offset` characters. */
const behind = (
  earlier: Tree[],
  offset: number,
  { words, reach, lead, frequency }: Candidate,
): Candidate => ({
  words,
  reach: offset + reach,
  lead: () => [...earlier, ...lead()],
  frequency,
})

function joined(starts: string[], ends: string[]): string[] {
  const words: string[] = []
  for (const start of starts) for (const end of ends) words.push(start + end)
  return words
}

function summarizeSequence(items: Tree[]): Summary {
  const lists: Candidate[] = []
  let run = ['']
  let unbroken = true
  let offset = 0
  function endRun(index: number): void {
    if (!run.includes('')) lists.push(candidate(run, offset, () => items.slice(0, index)))
  }
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as Tree
    const { whole, lists: inner } = summarize(item)
    if (inner.length > 0) lists.push(...inner.map((list) => behind(items.slice(0, index), offset, list)))
    if (whole && run.length * whole.length <= MAX_WORDS && (run[0] ?? '').length < MAX_WORD_LENGTH) {
      if (whole.length > 1) run = joined(run, whole)
      else for (let at = 0; at < run.length; at++) run[at] += whole[0] ?? ''
    } else {
      endRun(index)
      run = whole ? [...whole] : ['']
      unbroken = false
    }
    offset += maxLength(item)
  }
  if (!unbroken) endRun(items.length)
  return { whole: unbroken ? run : undefined, lists: rarest(lists) }
}

/** V8's own `flat` and `flatMap` take several times as long. */
const flat = (lists: string[][]): string[] => ([] as string[]).concat(...lists)

/** Each of a choice's lists takes one list from every option. */
function summarizeChoice(options: Tree[]): Summary {
  const inner = options.map(summarize)
  const whole = inner.every((summary) => summary.whole)
    ? flat(inner.map((summary) => summary.whole ?? []))
    : undefined
  if (whole && whole.length <= MAX_WORDS) return { whole, lists: [] }
  const byOption = options.map((option, index) => listsOf(option, inner[index] ?? UNKNOWN))
  if (byOption.some(({ length }) => length === 0)) return UNKNOWN
  const lists = Array.from({ length: Math.max(...byOption.map(({ length }) => length)) }, (_, rank) => {
    const parts = byOption.map((own) => (own[rank] ?? own[0]) as Candidate)
    return candidate(
      flat(parts.map(({ words }) => words)),
      Math.max(...parts.map(({ reach }) => reach)),
      () => parts.flatMap(({ lead }) => lead()),
    )
  })
  return { lists }
}

function summarize(tree: Tree): Summary {
  switch (tree.type) {
    case 'char': {
      let summary = spellings.get(tree.set)
      if (!summary) spellings.set(tree.set, (summary = spell(tree.set)))
      return summary
    }
    case 'sequence':
      return summarizeSequence(tree.items)
    case 'choice':
      return summarizeChoice(tree.options)
    case 'group':
      return summarize(tree.body)
    case 'repeat': {
      if (tree.min > 0) return { lists: listsOf(tree.body, summarize(tree.body)) }
      const whole = tree.max === 1 ? summarize(tree.body).whole : undefined
      return whole ? { whole: ['', ...whole], lists: [] } : UNKNOWN
    }
    case 'backreference':
      return UNKNOWN
    default:
      return NO_TEXT
  }
}

/** The lists of words that a pattern can sleep until, if it has rare enough ones. The first says where to search. */
export function requiredLiterals(tree: Tree): Literals[] {
  const [first, ...further] = listsOf(tree, summarize(tree))
  if (!first || first.frequency > MAX_FREQUENCY) return []
  return [first, ...further.filter(({ frequency }) => frequency <= MAX_FURTHER_FREQUENCY)]
}
