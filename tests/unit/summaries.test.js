import { readFileSync } from 'node:fs'
import { stripVTControlCharacters } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { RUNNERS } from '../../src/core/results/runners.ts'
import { summariesIn } from '../../src/core/results/summaries.ts'
import { RUNS } from '../support/captured-runs.js'

const listed = (output) => summariesIn(output).map(({ runner, says }) => `${runner.commands[0]} ${says}`)

/** What each runner says in all: a failure outweighs a pass, and a pass outweighs a part with no tests. */
function read(output) {
  const all = listed(output)
  const results = RUNNERS.flatMap(
    ({ commands: [name] }) =>
      ['failed', 'passed', 'empty'].map((says) => `${name} ${says}`).find((one) => all.includes(one)) ?? [],
  )
  return results.sort().join(', ') || 'nothing'
}

const PREFIXES = ['[test:unit] ', '\u001B[35m@shop/web:test: \u001B[0m', 'packages/web test: ']
const QUOTES = ['notes.txt:12:', '    12\t', '+', '// ']

test.for(RUNS)('$file: $command', ({ expected, inTail, status, output }) => {
  expect(read(output)).toBe(expected)
  expect(read(output.replaceAll('\n', '\r\n'))).toBe(expected)
  expect(read(`\uFEFF${output}`)).toBe(expected)
  expect(read(output.trim())).toBe(expected)
  expect(read(output.split('\n').slice(-6).join('\n'))).toBe(inTail)
  for (const prefix of PREFIXES) expect(read(output.replace(/^/gm, prefix))).toBe(expected)
  for (const quote of QUOTES) expect(read(output.replace(/^/gm, quote))).toBe('nothing')
  if (status === 'exit 0') expect(expected).not.toContain('failed')
})

test('every pattern finds a line of the fixtures, and no line fits two runners', () => {
  const lines = new Set(RUNS.flatMap(({ output }) => stripVTControlCharacters(output).split('\n')))
  const owners = new Map()
  for (const runner of RUNNERS) {
    const [name] = runner.commands
    for (const pattern of ['failed', 'empty', 'emptyAhead', 'passed'].flatMap((kind) => runner[kind] ?? [])) {
      const found = [...lines].filter((line) => pattern.test(line) && listed(line)[0]?.startsWith(name))
      expect(found, String(pattern)).not.toEqual([])
      for (const line of [...lines].filter((one) => one.search(pattern) === 0)) {
        expect(owners.get(line) ?? name, line).toBe(name)
        owners.set(line, name)
      }
    }
  }
})

test("in the middle of a long output, no failure reads as a pass, and a test runner's is found", () => {
  const padding = `${'x'.repeat(140_000)}\n`
  for (const { expected, output, command } of RUNS.filter((run) => run.expected.includes('failed'))) {
    const found = read(padding + output + padding).split(', ')
    for (const {
      commands: [name],
      checks,
    } of RUNNERS) {
      if (!expected.split(', ').includes(`${name} failed`)) continue
      expect(found, command).not.toContain(`${name} passed`)
      if (checks === 'tests') expect(found, command).toContain(`${name} failed`)
    }
  }
})

test('a failure stays one, whatever is printed before and after it', () => {
  const failing = RUNS.filter(({ expected }) => /^[^,]+ failed$/.test(expected))
  const noise = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.tuple(fc.constantFrom(...RUNS), fc.nat(2000)).map(([{ output }, end]) => output.slice(0, end)),
    fc.constantFrom('\u001B[', '\u001B]0;title', '\r', '[a] '),
  )
  const around = fc.array(noise, { maxLength: 4 }).map((pieces) => pieces.join(''))
  fc.assert(
    fc.property(fc.constantFrom(...failing), around, around, ({ output, expected }, before, after) => {
      expect(listed(`${before}\n${output}${after}`)).toContain(expected)
    }),
  )
})

test('docs/runners.md lists every runner', () => {
  const page = readFileSync(new URL('../../docs/runners.md', import.meta.url), 'utf8')
  for (const { commands } of RUNNERS) expect(page).toContain(`| \`${commands[0]}\``)
})

test.for([
  ['    order_test.go:12: FAIL'],
  ['        --- FAIL: TestLoggedByAnotherTest (0.00s)'],
  ['        FAIL\tshop/logged\t0.01s'],
  ['--- PASS: TestPrints/FAIL (0.00s)'],
  ['=== FAIL ==='],
  ['FAIL: could not reach the cache, going on'],
  ['\tok := strings.HasPrefix(line, "FAIL")'],
  ['ok 1 - adds'],
  ['expected output: FAIL'],
  ['[DEBUG] FAIL'],
  ['retried: 1 failed in 0.50s'],
  ['  0 failed'],
  ['Found 0 errors. Watching for file changes.'],
  ['make: [Makefile:6: clean] Error 1 (ignored)'],
  ['[WARNING] Tests run: 1, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 0.1 s'],
])('%j is no summary', ([line]) => expect(listed(line)).toEqual([]))

test.for([
  ['running 41%\rrunning 99%\r\u001B[2K  3 passing (2ms)', 'mocha passed'],
  ['\u001B]9;4;0;\u001B\\BUILD SUCCESSFUL in 2s', 'gradle passed'],
  ['[ci] web:test: FAIL', 'go test failed'],
  ['[0] ok  \tshop\t0.1s', 'go test passed'],
  ['web:typecheck: app/(shop)/[id]/page.tsx(3,1): error TS2304: x', 'tsc failed'],
  [`src\\a.ts(3,1): error TS2322: ${'long '.repeat(1000)}`, 'tsc failed'],
  ['=== 10 passed, 2 xfailed, 1 xpassed in 75.10s (0:01:15) ===', 'pytest passed'],
  [' 10 fail', 'bun test failed'],
  ['11 examples, 0 failures, 1 pending', 'rspec passed'],
  ['DONE 11 tests, 1 skipped in 0.1s', 'go test passed'],
  [
    'testing: warning: no tests to run\nPASS\nok  \ta\t0.1s [no tests to run]\nok  \tb\t0.1s',
    'go test passed',
  ],
  ['Ran 0 tests in 0.000s\n\nOK\nRan 1 test in 0.000s\n\nOK', 'unittest passed'],
])('%j says %s', ([output, expected]) => expect(read(output)).toBe(expected))

test('summaries come in order, and a run of equal ones is given once', () => {
  expect(listed('0 issues.\nok  \ta\t0.1s\nok  \tb\t0.1s\nFAIL\tc\t0.1s\nok  \td\t0.1s\nFAIL')).toEqual([
    'golangci-lint passed',
    'go test passed',
    'go test failed',
    'go test passed',
    'go test failed',
  ])
})

test('the list stays short, and keeps each kind of summary and the last one', () => {
  const parts = 'ok  \ta\t0.1s\n?   \tb\t[no test files]\n'.repeat(5000)
  const all = listed(`${parts}FAIL\n${parts}ok  \ta\t0.1s`)
  expect(all.length).toBeLessThan(110)
  expect(all.slice(-3)).toEqual(['go test failed', 'go test empty', 'go test passed'])
})

test.for(['x', '1', ' ', '=', '\r', '\u001B', '\u001B[32m', '\u001B]', '[a] ', 'a:b', '1 passed, '])(
  'a summary is found after a megabyte of %j',
  (piece) => expect(listed(`${piece.repeat(1e6 / piece.length)}\nFAIL`)).toEqual(['go test failed']),
)

test('colour between the words of a line changes nothing', () => {
  const plain = RUNS.filter(({ output, expected }) => !output.includes('\u001B') && expected !== 'nothing')
  const codes = fc.array(fc.constantFrom('', '\u001B[1m', '\u001B[0;38;5;9m', '\u001B(B\u001B[m'), {
    minLength: 1,
  })
  fc.assert(
    fc.property(fc.constantFrom(...plain), codes, ({ output, expected }, colours) => {
      // A prefix is known only with colour where its printer puts it.
      fc.pre(!/^\S+(?::| test:| - error)\S* /m.test(output.replace(/^(?:Tests|error|make|panic):/gm, '')))
      let count = 0
      const paint = (word) => `${colours[count++ % colours.length]}${word}\u001B[0m`
      expect(read(output.replace(/\S+/g, paint))).toBe(expected)
    }),
  )
})
