/** A small seeded generator: the differential test needs a million cases a minute, which shrinking would not allow. */
export function random(seed) {
  let state = seed
  const next = () => {
    state = (state + 0x6d2b79f5) | 0
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state)
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32
  }
  const below = (limit) => Math.floor(next() * limit)
  const pick = (items) => items[below(items.length)]
  return { below, pick, several: (most, make) => Array.from({ length: below(most + 1) }, make) }
}

const ATOMS = [
  ...'aaabbbcA -ks',
  'ab',
  'abc',
  'ba',
  'é',
  '😀',
  '.',
  '\\n',
  '\\w',
  '\\W',
  '\\s',
  '\\S',
  '\\d',
  '[ab]',
  '[^a]',
  '[^]',
  '[a-cÉ]',
  '\\uD83D',
]
const ASSERTIONS = ['^', '$', '\\b', '\\B']
const QUANTIFIERS = ['*', '+', '?', '*?', '+?', '??', '{2}', '{0,2}', '{1,3}', '{2,}', '{2,4}?', '{3}', '{0}']
const LOOKS = ['(?=', '(?!', '(?<=', '(?<!']
const TEXT_BITS = [
  ...'aaaabbbcAB -1\nks',
  'ab',
  'abc',
  'é',
  'É',
  '😀',
  '\uD83D',
  '\uDE00',
  '\r',
  'ſ',
  '\u212A',
]

/** A pattern as a rule would spell it, and the native RegExp that means the same. */
export function randomPattern({ below, pick, several }) {
  let groups = 0
  const quantified = (atom) => atom + (below(3) === 0 ? pick(QUANTIFIERS) : '')
  const choice = (depth) =>
    [sequence(depth), ...(below(3) === 0 ? several(2, () => sequence(depth)) : [])].join('|')
  const sequence = (depth) => [element(depth), ...several(3, () => element(depth))].join('')
  function element(depth) {
    const kind = below(depth > 0 ? 14 : 9)
    if (kind < 7) return quantified(pick(ATOMS))
    if (kind === 7) return pick(ASSERTIONS)
    if (kind === 8) return quantified(groups > 0 ? `(?:\\${1 + below(groups)})` : pick(ATOMS))
    if (kind < 11) return `${pick(LOOKS)}${choice(depth - 1)})`
    if (kind === 11) return quantified(`(?:${choice(depth - 1)})`)
    groups++
    return quantified(`(${choice(depth - 1)})`)
  }
  const unicode = below(5) === 0
  const source = choice(below(3)) + (unicode ? pick(['\\u{61}?', '|\\p{Lu}\\u{1F600}']) : '')
  const flags = [...'ims'].filter(() => below(4) === 0).join('')
  return {
    pattern: (flags && `(?${flags})`) + source,
    native: new RegExp(source, `${flags}${unicode ? 'u' : ''}y`),
  }
}

export const randomText = ({ pick, several }, most = 14) => several(most, () => pick(TEXT_BITS)).join('')

export function randomCuts({ below }, text) {
  const longest = 1 + below(6)
  const pieces = []
  for (let at = 0; at < text.length; at += pieces.at(-1).length)
    pieces.push(text.slice(at, at + below(longest + 1)))
  return pieces
}

/**
 * What `matchAll` gives by the standard. V8's own search also tries the middle of a surrogate pair under
 * the `u` flag, which the standard forbids, so the starts are chosen here.
 */
export function nativeMatches(native, text) {
  const spans = []
  for (let start = 0; start <= text.length;) {
    native.lastIndex = start
    const end = native.test(text) ? native.lastIndex : -1
    if (end >= 0) spans.push({ start, end })
    start = Math.max(end, start + (native.unicode && text.codePointAt(start) > 0xffff ? 2 : 1))
  }
  return spans
}

const GAPS = [String.raw`[\s\S]`, '.', String.raw`[^\n]`, '[^)]', String.raw`[\w\s]`]

/** A pattern as people write them, made from a text's own words: something, with another thing near it or not. */
export function windowedPattern({ below, pick }, text) {
  const tokens = text.match(/\w+|[^\w\s]{1,2}/g) ?? ['a']
  const word = () => pick(tokens).replace(/\W/g, '\\$&')
  const gap = () => `${pick(GAPS)}{${pick([0, 0, 0, 1, 5])},${pick([5, 20, 80, 200, 500])}}${pick(['', '?'])}`
  const thing = () => pick([word(), `\\b${word()}\\b`, `(?:${word()}|${word()})`, `${word()}\\s*\\w+`])
  const ahead = () => `${pick(['(?=', '(?!'])}${gap()}${word()})`
  const behind = () => `${pick(['(?<=', '(?<!'])}${word()}${gap()})`
  const source = pick([
    () => thing() + ahead(),
    () => behind() + thing(),
    () => behind() + thing() + ahead(),
    () => thing() + gap() + thing(),
    () => `${thing()}(?:(?!${word()})${pick(GAPS)}){0,80}${word()}`,
    () => `\\b(\\w{3,})${word()}${pick(['(?=', '(?!'])}${gap()}\\1)`,
  ])()
  const flags = [...'ims'].filter(() => below(4) === 0).join('')
  return { pattern: (flags && `(?${flags})`) + source, native: new RegExp(source, `${flags}y`) }
}
