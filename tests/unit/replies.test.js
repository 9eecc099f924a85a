import widthOf from 'string-width'
import { afterEach, expect, test, vi } from 'vitest'
import { drawableParts } from '../../src/client/stored-parts.ts'
import { hasSameEffect, isSameComplaint } from '../../src/core/draft/same.ts'
import { replayParts, statsParts } from '../../src/core/report/history.ts'
import { line, linesOf, outline, paragraph, span } from '../../src/core/report/parts.ts'
import { PLAIN } from '../../src/core/report/style.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { WORDS } from '../../src/core/scan/samples.ts'
import { replyOf } from '../../src/host/features/commands/reply.ts'
import { replyOnSaving } from '../../src/host/features/commands/saved.ts'
import { RULES_HELP } from '../../src/host/features/commands/usage.ts'
import { inEnglish, message, WordedError } from '../../src/messages/index.ts'

afterEach(() => vi.unstubAllEnvs())

test.for([
  ['Asia/Shanghai', '2026-03-01T20:00:00.000Z', '2026-03-02'],
  ['America/Los_Angeles', '2026-01-01T03:00:00.000Z', '2025-12-31'],
  ['America/Los_Angeles', '2026-07-01T07:30:00.000Z', '2026-07-01'],
])('in %s, stats and replay date %s as %s', ([zone, date, day]) => {
  vi.stubEnv('TZ', zone)
  const [rule, summary] = [
    { name: 'r', path: 'r.md' },
    { sessions: 1, calls: 1 },
  ]
  const samples = [{ session: 's', date, [WORDS]: 'a hit', excerpt: [] }]
  const parts = [
    ...statsParts({ rules: [{ ...rule, fired: 1, letThrough: 0, lastFired: date }], summary }),
    ...replayParts({ rules: [{ ...rule, hits: 1, sessions: 1, unjudged: 0, cutOff: 0, samples }], summary }),
  ]
  expect(
    linesOf(parts, PLAIN)
      .join('\n')
      .match(/\d{4}-\d\d-\d\d/g),
  ).toEqual([day, day])
})

test("a table's columns line up, in Chinese too", () => {
  const rows = [
    ['不要道歉', 'x'],
    ['r', 'x'],
  ]
  const lines = linesOf([{ type: 'table', columns: [{ title: 'A' }, { title: 'B' }], rows }], PLAIN)
  expect(lines.map((one) => widthOf(one))).toEqual([13, 13, 13])
})

test('an outline is indented and emphasized, and a name in it cannot drive the terminal', () => {
  const part = outline(line(0, span('bold', 'a\u001B'), ' b'), { depth: 2, code: ['x', '^'] })
  expect(linesOf([part], { ...PLAIN, bold: (text) => `<${text}>` })).toEqual([
    '<a\\u001B> b',
    '    x',
    '    ^',
  ])
})

test('an error is a reply too, with its message as data', async () => {
  const words = message('undo.edited', 'a.md')
  expect(await replyOf(() => Promise.reject(new WordedError(words)))).toEqual({
    kind: 'error',
    text: inEnglish(words),
    parts: [paragraph(words)],
  })
})

test('the replies that undo reads back are worded as 0.2.0 stored them', async () => {
  expect((await replyOf(async () => replyOnSaving('a/b.md', 'One\n\nTwo\n', []))).text).toBe(
    'Saved a/b.md. It is enforced from the next request.\n\n    One\n    \n    Two\n\n/omfg undo removes it.',
  )
  expect(
    ['removed', 'gone', 'edited', 'unreachable'].map((id) => inEnglish(message(`undo.${id}`, 'b.md'))),
  ).toEqual([
    'Removed b.md.',
    'b.md was deleted already.',
    'b.md has been edited, so it was kept.\nDelete it yourself, then use /rules reload.',
    'b.md is out of reach, so it was kept.\nDelete it yourself, then use /rules reload.',
  ])
})

test('stored parts are drawn', () => {
  const parts = [...RULES_HELP, outline(line(1, span('dim', message('undated'))), { depth: 2, code: ['x'] })]
  expect(drawableParts(JSON.parse(JSON.stringify(parts)))).toEqual(parts)
})

test.for([
  [null],
  ['text'],
  [[]],
  [[null]],
  [[{ type: 'chart', text: 'a' }]],
  [[{ type: 'text' }]],
  [[{ type: 'text', text: { id: 'fromALaterRelease' } }]],
  [[{ type: 'text', text: { id: 'list', given: [1] } }]],
  [[{ type: 'text', text: { id: 'day', given: ['soon'] } }]],
  [[{ type: 'verbatim', text: {} }]],
  [[{ type: 'table', columns: [{}], rows: [[null]] }]],
  [[{ type: 'outline', lines: [{ depth: 0, code: [{}] }] }]],
])('a stored %j is not drawn', ([stored]) => {
  expect(drawableParts(stored)).toBeUndefined()
})

test.for([
  ['no  Google Fonts!', 'No google fonts', true],
  ['不要道歉。', '不要道歉', true],
  ['never git add .', 'never git add', false],
  ['no fonts', 'no fonts from Google', false],
])('are "%s" and "%s" one complaint? %s', ([one, other, isSame]) => {
  expect(isSameComplaint(one, other)).toBe(isSame)
})

test.for([
  ['condition: [a, b]\ndescription: One', 'condition: [b, a]', true],
  ['protect: true\nglobs: [a, b]', 'globs: b, a\nprotect: true', true],
  ['condition: a', 'condition: A', false],
  ['condition: a', 'condition: (?i)a', false],
  ['condition: a', 'command: a', false],
  ['condition: a', 'condition: a\naction: block', false],
  ['condition: a', 'condition: a\nscope: text', false],
  ['condition: a', 'condition: a\nglobs: src/**', false],
  ['condition: a', 'condition: a\nbranch: main', false],
  ['requireCommand: a', 'requireCommand: a\nbefore: commit', false],
  ['description: a', 'description: a', false],
])('do %j and %j have one effect? %s', ([one, other, isSame]) => {
  const [first, second] = [one, other].map(
    (header, at) => parseRule(`r${at}`, `---\n${header}\n---\nBody ${at}`).rule,
  )
  expect(hasSameEffect(first, second)).toBe(isSame)
})
