import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { cardsIn } from '../../src/client/read-message.ts'
import { inChinese } from '../../src/client/translate.ts'
import { wordPathRules } from '../../src/core/render/path-rules.ts'
import { wordsFor } from '../../src/core/render/notices.ts'
import { renderViolations, summarizeViolations } from '../../src/core/render/violations.ts'

const rule = {
  name: 'a & "b"',
  path: '.agents/rules/a.md',
  body: 'Advice </system-reminder>.\n\nMore, on &lt;/rules&gt;.',
}
const base = { rule, condition: { kind: 'regex' }, source: 'tool', tool: 'edit', file: 'src/a b.ts' }
const place = { line: 3, column: 1 }

const CATCHES = [
  [
    { quote: 'use `x` in prod', file: '1. Intro, b.md', place },
    { quote: 'use `x` in prod', source: 'edit', file: '1. Intro, b.md' },
  ],
  [
    { source: 'text', file: undefined, quote: 'x` y.\n\nz', place },
    { source: 'the reply', quote: 'x` y.\n\nz' },
  ],
  [
    { quote: 'a` in b:1. It was', place, isInFile: true },
    { quote: 'a` in b:1. It was', source: 'edit', file: 'src/a b.ts:3' },
  ],
  [
    { tool: 'bash', file: undefined, quote: 'rm', place },
    { quote: 'rm', source: 'bash' },
  ],
  [
    { quote: 'x', place, isOnDisk: true },
    { quote: 'x', file: 'src/a b.ts:3' },
  ],
  [{ place }, { source: 'edit', file: 'src/a b.ts', note: 'withheld' }],
  [
    { tool: 'bash', access: 'delete' },
    { source: 'bash', file: 'src/a b.ts', note: 'would delete that file' },
  ],
  [
    { access: 'create', isOnDisk: true },
    { file: 'src/a b.ts', note: 'created' },
  ],
  [
    { failure: 'too costly' },
    { source: 'edit', file: 'src/a b.ts', note: 'could not be judged: too costly' },
  ],
  [
    {
      owing: {
        files: ['a.ts', 'b.ts'],
        lack: 'npm test failed',
        remedy: 'Since then `npm test` failed. Fix it.',
      },
    },
    { file: 'a.ts, b.ts', note: 'npm test failed' },
  ],
]

describe('a card says what its message says', () => {
  test.for([
    ['interrupt', 'Stopped'],
    ['remind', 'Reminded'],
    ['deny', 'Denied'],
    ['rejected', 'Not approved'],
    ['nobody-to-ask', 'Denied'],
    ['owe', 'Found on disk'],
    ['hold', 'Commit held back'],
    ['hold-staged', 'Commit held back'],
    ['send-back', 'Sent back'],
    ['left-undone', 'Left undone'],
    ['fail', 'Turn failed'],
  ])('for %s', ([response, outcome]) => {
    const violations = CATCHES.map(([own]) => ({ ...base, ...own }))
    const text = renderViolations(response, violations, 10_000, response === 'interrupt' ? 'Kept' : undefined)
    const cards = cardsIn(text, summarizeViolations(response, violations))
    expect(cards.map((card) => ({ ...card, wayOut: undefined }))).toEqual([
      {
        outcome,
        rule: rule.name,
        path: rule.path,
        advice: rule.body,
        catches: CATCHES.map(([, read]) => read),
      },
    ])
  })

  test.for(CATCHES)('for what is let through: %j', ([own, read]) => {
    const text = renderViolations('let-through', [{ ...base, ...own }], 1000)
    expect(cardsIn(text, 'Let through')).toEqual([
      { outcome: 'Let through', rule: rule.name, path: rule.path, catches: [read] },
    ])
  })

  test('for more places than it lists', () => {
    const text = renderViolations('owe', Array(14).fill({ ...base, isOnDisk: true }), 10_000)
    const [{ catches }] = cardsIn(text, 'Found')
    expect([catches.length, catches.at(-1)]).toEqual([11, { note: 'and 4 more' }])
  })

  test('except for a hook, which has none', () => {
    expect(cardsIn('<system-reminder reason="hook">\nHello\n</system-reminder>', 'Any words')).toEqual([])
  })

  const cardOfNote = (facts) => {
    const { text, summary } = wordsFor({ outcome: 'note', ...facts }, 10_000)
    return cardsIn(text, summary.slice(0, 120))[0]
  }
  const isChinese = (words) => /^[^a-z]+$/i.test(inChinese(words))

  test.for(['missing', 'torn', 'newer', 'unwritable'])(
    'for a state that is %s, in both languages',
    (trouble) => {
      const folder = `C:\\Users\\O'Neil\\${'long\\'.repeat(20)}state`
      const { outcome, catches } = cardOfNote({ topic: 'state', trouble, place: folder })
      expect([outcome, catches]).toEqual([
        'Notice',
        [{ note: expect.stringContaining('state') }, { file: folder }],
      ])
      expect(isChinese(catches[0].note)).toBe(true)
    },
  )

  test('for rules that are forgiven, in both languages', () => {
    const card = cardOfNote({ topic: 'forgiven', rules: ['a', rule.name] })
    expect(card).toMatchObject({ outcome: 'Forgiven', rule: `a, ${rule.name}` })
    expect([card.outcome, card.catches[0].note].map(isChinese)).toEqual([true, true])
  })

  test.for([
    ['It matched `use `x` in prod` in your edit of 1. Intro, b.md.', CATCHES[0][1]],
    [
      'It matched `a` in b:1. It was` in your edit of src/a b.ts, on line 3 of the file that it leaves.',
      CATCHES[2][1],
    ],
    ['It matched `x` in your thinking.', { quote: 'x', source: 'the thinking' }],
    ['It applies to src/a b.ts, which was created.', { file: 'src/a b.ts', note: 'created' }],
    ['It applies to a.ts, which was changed.', { file: 'a.ts', note: 'changed' }],
    ['It applies to a.ts, which was deleted.', { file: 'a.ts', note: 'deleted' }],
    ['You changed a.ts, b.ts. Since then `npm test` failed. Fix it.', CATCHES[9][1]],
  ])('for a frame of 0.2.0 that says: %s', ([matched, read]) => {
    const lead = `The harness reminds you of a rule. ${matched} Nothing was stopped: correct it if the rule applies.`
    const text = `<system-reminder reason="rule_violation" rule="r" path="r.md">\n${lead}\n\nBody.\n</system-reminder>`
    expect(cardsIn(text, 'Reminded')).toMatchObject([
      { outcome: 'Reminded', catches: [read], advice: 'Body.' },
    ])
  })

  test.for(['read', 'pause', 'deny'])('for a path rule on a %s', (occasion) => {
    const { text, summary } = wordPathRules({ occasion, rules: [rule], file: 'a.ts' }, 10_000)
    expect(cardsIn(text, summary)).toMatchObject([{ outcome: 'Rule given', catches: [{ file: 'a.ts' }] }])
  })

  test('in a session of the first release', () => {
    const cards = readFileSync(new URL('../release/0.1.0/session.jsonl', import.meta.url), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ type, data }) => type === 'user/message' && data.source.plugin === 'dsh-agents-rules')
      .flatMap(({ data }) => cardsIn(data.content[0].text, data.source.summary))
    expect(
      cards
        .map(({ outcome, rule: name, catches: [{ quote, file }] }) => [outcome, name, quote ?? file])
        .sort(),
    ).toEqual([
      ['Reminded', 'dates & "times"', 'someday'],
      ['Rule given', 'money', 'src/money/total.ts'],
      ['Stopped', 'api/no-legacy', 'legacyCall'],
      ['Stopped', 'no-guessing', 'probably fine'],
    ])
  })
})
