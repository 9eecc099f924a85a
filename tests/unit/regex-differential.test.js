import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import { sourceText } from '../../bench/matching/work.js'
import { PatternSet, Scanner } from '../../src/core/regex/index.ts'
import { ALL } from '../support/all.js'
import {
  nativeMatches,
  random,
  randomCuts,
  randomPattern,
  randomText,
  windowedPattern,
} from '../support/regex-cases.js'

const CASES = Number(process.env.FUZZ_RUNS ?? (ALL ? 20_000 : 4000))
const PATTERNS_PER_SET = 4
const TEXTS_PER_SET = 5

async function compare(set, patterns, text, rng) {
  const wanted = set.select(patterns.keys())
  const pieces = randomCuts(rng, text)
  const scanner = new Scanner(set, wanted)
  const firedAfter = new Map()
  const gaveUp = new Set()
  function fired(outcomes) {
    for (const outcome of outcomes) if (outcome.gaveUp) gaveUp.add(outcome.pattern)
    return outcomes.map(({ pattern }) => pattern)
  }
  let seen = ''
  for (const piece of pieces) {
    seen += piece
    for (const pattern of fired(scanner.push(piece))) firedAfter.set(pattern, seen)
  }
  const firedAtEnd = new Set(fired(await scanner.end()))
  const located = await new Scanner(set, wanted, true).end(text)

  return patterns.map(({ pattern, native }, index) => {
    const expected = nativeMatches(native, text)
    const outcome = located.find((found) => found.pattern === index)
    const prefix = firedAfter.get(index)
    // Only a backreference can make a short text too costly, and saying so is no wrong verdict.
    if (gaveUp.has(index) || outcome?.gaveUp)
      return { fault: !/\\\d/.test(pattern) && 'gave up', unjudged: true, pattern, pieces, expected }
    const rough = outcome?.spans.some((span) => span.rough)
    const fault =
      ((firedAfter.has(index) || firedAtEnd.has(index)) !== expected.length > 0 && 'verdict') ||
      (!rough && !isDeepStrictEqual(outcome?.spans ?? [], expected) && 'positions') ||
      // An early verdict must survive any other continuation too.
      (prefix !== undefined &&
        ['', randomText(rng, 3)].some((rest) => nativeMatches(native, prefix + rest).length === 0) &&
        'too early')
    return { fault, unjudged: rough, pattern, pieces, expected, found: outcome?.spans }
  })
}

/** `makeSet` gives some patterns, and the texts to try them on. */
async function expectAgreement(cases, makeSet) {
  const rng = random(Number(process.env.FUZZ_SEED ?? 1))
  const faults = []
  let [done, matching, unjudged] = [0, 0, 0]
  while (done < cases && faults.length < 5) {
    const { patterns, texts } = makeSet(rng)
    const set = new PatternSet(patterns.map(({ pattern }) => pattern))
    for (const text of texts) {
      const results = await compare(set, patterns, text, rng)
      faults.push(...results.filter(({ fault }) => fault).map((result) => JSON.stringify(result)))
      unjudged += results.filter((result) => result.unjudged).length
      matching += results.filter(({ expected }) => expected.length > 0).length
      done += results.length
    }
  }
  expect(faults).toEqual([])
  expect(unjudged / done).toBeLessThan(1e-4)
  // A generator is of use only while both verdicts are common.
  expect(matching / done).toBeGreaterThan(0.2)
  expect(matching / done).toBeLessThan(0.8)
}

test('agrees with RegExp on generated patterns, texts and cuts', { timeout: 0 }, () =>
  expectAgreement(CASES, (rng) => ({
    patterns: Array.from({ length: PATTERNS_PER_SET }, () => randomPattern(rng)),
    texts: Array.from({ length: TEXTS_PER_SET }, (_, round) => randomText(rng, round === 0 ? 16 : 12)),
  })),
)

test('agrees with RegExp on real source, under lookarounds with a window', { timeout: 0 }, () => {
  const source = sourceText(512 * 1024)
  return expectAgreement(CASES / 50, (rng) => {
    const start = rng.below(source.length - 2000)
    const near = source.slice(start, start + 1200)
    return {
      patterns: Array.from({ length: PATTERNS_PER_SET }, () => windowedPattern(rng, near)),
      texts: Array.from({ length: TEXTS_PER_SET }, () =>
        near.slice(rng.below(600)).slice(0, 200 + rng.below(600)),
      ),
    }
  })
})
