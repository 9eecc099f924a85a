// What it costs to find the runners' summaries in 10 MB of output, against decoding it and splitting it into lines.
import assert from 'node:assert/strict'
import { importSource } from '../scripts/import-source.js'
import { medians, ms, verdict } from './measure.js'

const BYTES = 10_000_000
const GO = [
  '=== RUN   TestParsesAnOrder/with_two_items',
  '    order_test.go:41: made the order in a temporary folder',
  '--- PASS: TestParsesAnOrder/with_two_items (0.00s)',
]
const paint = (code, text) => `\u001B[${code}m${text}\u001B[0m`
const lines = (all) => `${all.join('\n')}\n`

const USUAL = {
  'go test -v': lines(GO),
  'go test -v, under mise': lines(GO.map((line) => `[test] ${line}`)),
  'pytest -v': lines([`${'tests/test_order.py::test_parses_an_order PASSED'.padEnd(72)} [ 41%]`]),
  'pytest -v, coloured': lines([
    `tests/test_order.py::test_parses_an_order ${paint(32, 'PASSED')}${paint(32, '[ 41%]'.padStart(30))}`,
  ]),
  'vitest, coloured': lines([
    ` ${paint(32, '✓')} tests/order.test.ts${paint(2, ' > ')}parses an order ${paint(32, '1ms')}`,
  ]),
}
const HOSTILE = {
  'one line': 'x',
  'one line of digits': '1',
  'one line of spaces': ' ',
  'colour codes alone': '\u001B[32m',
  'line breaks alone': '\n',
  'ok lines': 'ok  \texample.com/shop/order\t0.012s\n',
  'ok and FAIL in turn': 'ok  \tshop/order\t0.012s\nFAIL\tshop/cart\t0.012s\n',
  'lines that open with a number': '1 a\n',
  'near misses': `${'1 passed, '.repeat(40)}\n`,
}

export default async function results() {
  const { summariesIn } = await importSource('core/results/summaries.ts')
  async function ratio(name, piece) {
    const bytes = Buffer.concat([Buffer.alloc(BYTES, piece), Buffer.from('\n  3 passing (2ms)\n')])
    const output = bytes.toString()
    assert.equal(summariesIn(output).at(-1).runner.commands[0], 'mocha')
    const { read, find } = await medians(
      { read: () => bytes.toString().split('\n'), find: () => summariesIn(output) },
      9,
    )
    return [`${name}, ${ms(find)} against ${ms(read)}`, find / read]
  }
  for (const [name, piece] of Object.entries(USUAL)) verdict(...(await ratio(name, piece)), { atMost: 1 })
  for (const [name, piece] of Object.entries(HOSTILE)) verdict(...(await ratio(name, piece)), {})
}
