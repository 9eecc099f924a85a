// Patterns that the native RegExp judges at once, and that are hard for a streaming matcher.
import { stat } from 'node:fs/promises'
import { expect, test, vi } from 'vitest'
import { cut, nativeOf, sourceText } from '../../bench/matching/work.js'
import { yieldToEventLoop } from '../../src/core/event-loop.ts'
import { PatternSet, Scanner } from '../../src/core/regex/index.ts'
import { bookOf, checkCall, workspaceWith, writing } from '../support/judging.js'
import { compile } from '../support/rules.js'

// The time that RegExp gets is on the clock, so a busy machine would change these verdicts. Here it gets far more.
vi.mock('../../src/core/within-time.ts', async (original) => {
  const { withinTime } = await original()
  return { withinTime: (milliseconds, work) => withinTime(milliseconds * 20, work) }
})

const r = String.raw
const SOURCE = sourceText(128 * 1024)
const STEPS = `try {\n${'  await step(ctx)\n'.repeat(25)}} catch {}\n`
const FAR = `TODO\n${'const line = 123456789012\n'.repeat(5000)}eval(x)\n`

test.for(
  [
    [r`await (?![\s\S]{0,500}catch)`, STEPS],
    [r`await (?![\s\S]{0,500}catch)`, `${STEPS}await last()`],
    [r`function (\w+)\([\s\S]*function \1\(`, SOURCE],
    [r`function (\w+)\([\s\S]*function \1\(`, SOURCE.replace(/(?<=function )\w+/g, (_, at) => `f${at}`)],
    [r`(?m)^(.{60,})$[\s\S]*^\1$`, SOURCE],
    [r`(?s)TODO.*FIXME|eval\(`, FAR],
    [r`(?<=catch[\s\S]{0,300})throw\b`, SOURCE],
    [
      r`a[ab]{2000}c`,
      `${SOURCE.slice(0, 6000).replace(/[^]/g, (one) => 'ab'[one.charCodeAt(0) & 1])}a${'b'.repeat(2000)}c`,
    ],
  ].map(([pattern, text]) => ({ pattern, text })),
)('$pattern has the verdict and the places of RegExp', async ({ pattern, text }) => {
  const native = nativeOf(pattern)
  const expected = [...text.matchAll(new RegExp(native, `${native.flags}g`))].map(
    ({ index, 0: matched }) => ({
      start: index,
      end: index + matched.length,
    }),
  )
  const set = new PatternSet([pattern])
  expect(await new Scanner(set, set.select([0]), true).end(text)).toEqual(
    expected.length > 0 ? [{ pattern: 0, spans: expected, gaveUp: false }] : [],
  )
  const watcher = compile({ condition: pattern }).watch({ source: 'text' })
  const matches = [...cut(text).flatMap((piece) => watcher.push(piece)), ...(await watcher.end())]
  expect([matches.length, watcher.problems]).toEqual([Math.min(1, expected.length), []])
  // A match that is certain in mid-stream may end before a longer one that starts earlier.
  if (matches[0] && !/\\1/.test(pattern)) expect(matches[0].start).toBe(expected[0].start)
})

test('the first texts of a set have the outcomes that a compiled set gives', async () => {
  const patterns = [r`(?i)todo\b`, r`[[:digit:]]+`, r`(?m)^$`, r`\p{Lu}(?=😀)`, 'absent']
  const text = 'ToDo 12\n\nÉ😀 3'
  const set = new PatternSet(patterns)
  const first = set.withoutCompiling(() => [...patterns.keys()], text)
  const compiled = await new Scanner(set, set.select(patterns.keys()), true).end(text)
  expect(first.map(({ pattern }) => pattern)).toEqual([0, 1, 2, 3])
  expect(compiled.toSorted((a, b) => a.pattern - b.pattern)).toEqual(first)
  expect(set.withoutCompiling(() => [0], text)).toBeUndefined()
})

test('a match that is costly to locate is placed by RegExp, in a call of its own', () => {
  const set = new PatternSet(['(a+)+b|a!'])
  const scanner = new Scanner(set, set.select([0]))
  expect(scanner.push(`${'a'.repeat(20)}!`)).toEqual([])
  expect(scanner.push('')).toEqual([{ pattern: 0, spans: [{ start: 19, end: 21 }], gaveUp: false }])
})

test('a first text on which RegExp would hang still gets its verdict', async () => {
  const book = bookOf({ condition: '(a+)+$' })
  const violations = await checkCall(book, workspaceWith(), writing('a.txt', `${'a'.repeat(60)}!\na`))
  expect(violations.map(({ place }) => place)).toEqual([{ line: 2, column: 1 }])
})

test('a call of 20,000 strings is judged to its last, with a pause for other work on the way', async () => {
  const items = [...Array.from({ length: 20_000 }, (_, n) => `item ${n}`), 'banned']
  const watcher = compile({ condition: 'banned' }).watchCall('mcp__any__tool')
  expect(watcher.push(JSON.stringify({ items }))).toEqual([])
  const order = []
  setImmediate(() => order.push('other work'))
  order.push((await watcher.end())[0].text)
  expect(order).toEqual(['other work', 'banned'])
})

test('a timer that is due runs between two shares of work, even if I/O began the first', async () => {
  await stat('.')
  const order = []
  setTimeout(() => order.push('timer'), 1)
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5)
  await yieldToEventLoop()
  order.push('second share')
  expect(order).toEqual(['timer', 'second share'])
})

test("the engine withholds another rule's match where the text holds a secret", () => {
  const rules = compile({ condition: r`AKIA\w{16}`, redact: true }, { condition: r`key = \S+;` })
  const texts = (text) =>
    rules
      .watch({ source: 'text' })
      .push(text)
      .map((match) => match.text)
  expect([texts(`key = AKIA${'0'.repeat(16)};`), texts('key = 1;')]).toEqual([
    [undefined, undefined],
    ['key = 1;'],
  ])
})
