import { expect, test } from 'vitest'
import { compileRules, parseRule } from '../../src/engine.ts'
import { COSTLY, COSTLY_TEXT } from '../support/costly.js'
import { random } from '../support/regex-cases.js'
import { compile, parse, ruleText, watchText } from '../support/rules.js'

const r = String.raw
const lines = (count) => 'a line of code\n'.repeat(count)

// The last column is the text that has arrived when the rule fires, 'end', or false.
test.for(
  [
    [r`[^=!]==(?!=)`, 'a === b', false],
    [r`[^=!]==(?!=)`, 'a == b', 'a == '],
    [r`requests\.get\((?![^)]*timeout)`, 'requests.get(u, timeout=3)', false],
    [r`requests\.get\((?![^)]*timeout)`, 'requests.get(u) + 1', 'requests.get(u)'],
    [r`: any\b`, 'x: anyMatch', false],
    [r`: any\b`, 'x: any = 1', 'x: any '],
    [r`: any\b`, 'x: any', 'end'],
    [r`(?i)pre.existing`, 'Pre-Existing failure', 'Pre-Existing'],
    [r`key[[:space:]]*=`, 'key = 1', 'key ='],
    [r`[^[:alnum:][:space:]]{2}`, 'a b ?! c', 'a b ?!'],
    [r`\uD83D[\uDC00-\uDFFF]`, '😀!', '😀'],
    [r`\p{Script=Han}\u{1F600}`, 'a汉😀b', 'a汉😀'],
    [r`\\p{2}`, r`\pp.`, r`\pp`],
    [r`(\w+) = \1\b`, 'total = total; x', 'total = total;'],
    [r`(\w+) = \1\b`, 'total = totals;', false],
    [r`(?<q>['"]).*\k<q>`, `'a" b' c`, `'a" b'`],
    [r`(?:(?<x>a)|(?<x>b))\k<x>`, 'abba', 'abb'],
    [r`https?://localhost`, 'See http://localhost:3000', 'See http://localhost'],
    [r`(?<!\.)\bexec\(`, 're.exec(x); exec(y)', 're.exec(x); exec('],
    [r`TODO.*`, 'TODO later', 'TODO'],
    [r`(?m)^TODO.*$`, 'x\nTODO later\n', 'x\nTODO'],
    [r`TODO.*$`, 'TODO later\n', false],
    [r`(?s)a[^é]*$`, 'abc', 'end'],
    [r`a(?i:b)c`, 'aBC aBc.', 'aBC aBc'],
    [r`(?i)a(?-i:b)c`, 'ABC AbC.', 'ABC AbC'],
    [r`(?s:a.)b.`, 'a\nb\n a\nbc', 'a\nb\n a\nbc'],
    [r`(?i)(?m)^b$`, 'a\nB\nc', 'a\nB\n'],
    [r`(?i:(a))(?i:\1)`, 'aA', 'aA'],
    [r`\c1\8a{,2}]`, r`\c18a{,2}]`, r`\c18a{,2}]`],
    [r`(?:[^\n]*\n){601}`, lines(600), false],
    [r`(?:[^\n]*\n){601}`, lines(602), lines(601)],
    [r`[^]{20000}`, 'x'.repeat(20_001), 'x'.repeat(20_000)],
    [r`(?<!//.*)(\w) = \1;`, `${'a = b;\n'.repeat(10_000)}a = a;`, `${'a = b;\n'.repeat(10_000)}a = a;`],
    [r`^(a*)*\1\1c(?!\1)`, `${'a'.repeat(200)}c`, 'end'],
    [r`(a+)+$`, `${'a'.repeat(5000)}!`, false],
    [r`(a*)*\1b`, 'a'.repeat(5000), false],
    [r`(a*)*\1b`, `${'a'.repeat(5000)} b`, `${'a'.repeat(5000)} b`],
  ].map(([pattern, text, when]) => ({ pattern, text, when })),
)('$pattern', async ({ pattern, text, when }) => {
  expect(parse({ condition: pattern }).problems).toEqual([])
  const watcher = compile({ condition: pattern }).watch({ source: 'text' })
  watcher.push(text)
  await watcher.end()
  expect(watcher.problems).toEqual([])
  const match = await watchText({ condition: pattern }, text)
  expect(match?.at ?? false).toBe(when && (when === 'end' ? 'end' : when.length))
})

test('a match says where it is, and each rule matches once', async () => {
  const watcher = compile({ condition: ['b+c', 'x'] }).watch({ source: 'text' })
  expect(watcher.push('a😀b')).toEqual([])
  expect(watcher.push('bc bc')).toEqual([
    { rule: 'r', kind: 'regex', condition: 'b+c', start: 3, end: 6, text: 'bbc' },
  ])
  expect([...watcher.push('x bc'), ...(await watcher.end())]).toEqual([])
})

test('redact keeps the matched text out of a match', async () => {
  expect(JSON.stringify(await watchText({ condition: r`sk-\d{4}`, redact: true }, 'sk-1234'))).toMatch(
    /^(?!.*1234).*"end":7/,
  )
})

test('a broken pattern is a problem on its own line, and the others still fire', async () => {
  const header = 'condition:\n  - ok\n  - (bad'
  expect(parse(header).problems).toMatchObject([
    {
      severity: 'error',
      path: '.agents/rules/r.md',
      line: 4,
      message: expect.stringContaining('Unterminated group'),
    },
  ])
  expect(await watchText(header, 'ok')).toMatchObject({ text: 'ok' })
})

test.for(
  [
    ['[:space:]', 'error', 'inside brackets'],
    ['[[:spaces:]]', 'error', 'no POSIX class'],
    [r`\p{Nope}`, 'error', 'broken'],
    ['(?x)a b', 'error', 'broken'],
    ['a'.repeat(17_000), 'error', '16 KiB'],
    [`${'('.repeat(5000)}a${')'.repeat(5000)}`, 'error', 'broken'],
    [r`\Afoo`, 'warning', 'just the letter A'],
    [r`/console\.log/i`, 'warning', 'slashes'],
  ].map(([pattern, severity, message]) => ({ pattern, severity, message })),
)('$pattern is reported', ({ pattern, severity, message }) => {
  expect(parse({ condition: pattern }).problems).toMatchObject([
    { severity, message: expect.stringContaining(message) },
  ])
})

test('a pattern that cannot be judged is a problem, and affects no other rule', async () => {
  const rules = [COSTLY.condition, 'ba+$'].map(
    (condition, n) => parseRule(`r${n}`, ruleText({ condition })).rule,
  )
  const watcher = compileRules(rules).watch({ source: 'text' })
  const matches = [...watcher.push(COSTLY_TEXT), ...(await watcher.end())]
  expect(matches.map(({ rule }) => rule)).toEqual(['r1'])
  expect(watcher.problems).toMatchObject([{ severity: 'error', path: 'r0', line: 2 }])
})

test('verdicts hold while a pattern with many states overflows the cache', async () => {
  const { pick } = random(1)
  const noise = Array.from({ length: 150_000 }, () => pick('ab')).join('')
  const rules = compile({ condition: '^[ab]*a[ab]{20}c' })
  for (const [letter, count] of [
    ['a', 1],
    ['b', 0],
  ]) {
    const watcher = rules.watch({ source: 'text' })
    const matches = [...watcher.push(`${noise}${letter}${'b'.repeat(20)}c`), ...(await watcher.end())]
    expect([matches.length, watcher.problems]).toEqual([count, []])
  }
})
