import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { cardsIn as readCards } from '../../src/client/read-message.ts'
import { storyOf } from '../../src/client/story.ts'
import { wordsFor } from '../../src/core/render/notices.ts'
import { wordPathRules } from '../../src/core/render/path-rules.ts'
import { renderViolations, summarizeViolations } from '../../src/core/render/violations.ts'
import { inEnglish, message } from '../../src/messages/index.ts'
import { cardsIn } from '../support/cards.js'
import { parse } from '../support/rules.js'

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
    ['send-back', 'Sent back'],
    ['left-undone', 'Left undone'],
    ['fail', 'Turn failed'],
  ])('for %s', ([response, outcome]) => {
    const violations = CATCHES.map(([own]) => ({ ...base, ...own }))
    const text = renderViolations(response, violations, 10_000, {
      keptReply: response === 'interrupt' ? 'Kept' : undefined,
    })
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

  const cardOfNote = (facts, language) => cardOf({ outcome: 'note', ...facts }, language)
  const isChinese = (words) => /^[^a-z]+$/i.test(words)

  test.for(['missing', 'torn', 'newer', 'unwritable'])(
    'for a state that is %s, in both languages',
    (trouble) => {
      const folder = `C:\\Users\\O'Neil\\${'long\\'.repeat(20)}state`
      const { outcome, catches } = cardOfNote({ topic: 'state', trouble, place: folder })
      expect([outcome, catches]).toEqual([
        'Notice',
        [{ note: expect.stringContaining('state') }, { file: folder }],
      ])
      expect(isChinese(cardOfNote({ topic: 'state', trouble, place: folder }, 'zh').catches[0].note)).toBe(
        true,
      )
    },
  )

  test('for rules that are forgiven, in both languages', () => {
    const facts = { topic: 'forgiven', rules: ['a', rule.name] }
    const card = cardOfNote(facts, 'zh')
    expect(cardOfNote(facts)).toMatchObject({ outcome: 'Forgiven', rule: `a, ${rule.name}` })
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
    [
      'It applies to a.ts, which was created. The file has no match of `SPDX`.',
      { note: 'The file has no match of `SPDX`.' },
    ],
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

const wordsOf = (notice) => wordsFor(notice, 65_536)
function cardOf(notice, language) {
  const { text, summary } = wordsOf(notice)
  return cardsIn(text, summary.slice(0, 120), language)[0]
}

test('an obligation names ten files and counts the rest', () => {
  const files = Array.from({ length: 14 }, (_, at) => `${at}.ts`)
  const owing = { files, lack: message('notRun', message('requiredCommand')), remedy: 'Run it.' }
  const notice = { outcome: 'send-back', violations: [{ ...base, owing }] }
  const listed = files.slice(0, 10).join(', ')
  expect(['en', 'zh'].flatMap((language) => cardOf(notice, language).catches)).toEqual([
    { file: `${listed} and 4 more`, note: 'the required command has not run' },
    { file: `${listed} 及另外 4 个文件`, note: '要求的命令尚未运行' },
  ])
})

test('a `require` rule says what is missing', () => {
  const [condition] = parse({ require: 'SPDX', globs: '*.ts' }, 'Body.').rule.stream.conditions
  const notice = { outcome: 'deny', violations: [{ ...base, condition }] }
  expect(['en', 'zh'].map((language) => cardOf(notice, language).catches[0].note)).toEqual([
    'The file has no match of `SPDX`.',
    '文件缺少 `SPDX` 的匹配。',
  ])
})

test.for([
  [undefined, 'Commit held back', 'mended on disk, but not staged', 'and then commit.'],
  [true, 'Push held back', 'mended on disk, but not committed', 'and then commit it and push.'],
])('a match that only git has is given no line: %#', ([isPush, outcome, note, advice]) => {
  const notice = {
    outcome: 'hold-staged',
    isPush,
    violations: [{ ...base, quote: 'x', place, isOnDisk: true }],
  }
  expect(cardOf(notice)).toMatchObject({
    outcome,
    catches: [{ quote: 'x', file: base.file, note }],
    wayOut: expect.stringContaining('stage the mended file'),
  })
  expect(wordsOf(notice).log).toMatch(outcome)
  expect(wordsOf(notice).text).toContain(advice)
})

const LONG = `${'long/'.repeat(30)}a.ts`
const problem = { severity: 'error', path: LONG, line: 2, message: 'Bad.' }
test.for([
  [{ topic: 'package', folder: LONG, problems: [problem] }, LONG],
  [{ topic: 'left-out', rules: ['a', 'b'], maxBytes: 900 }, 'a, b'],
  [{ topic: 'denials', rules: [LONG], count: 10 }, LONG],
  [{ topic: 'unjudged', rule: 'r', problem, where: message('inReply'), isSetAside: false }, `${LONG}:2`],
  [{ topic: 'unjudged', rule: 'r', problem, where: message('inReply'), isSetAside: true }, `${LONG}:2`],
  [{ topic: 'rule-file', file: LONG, effect: 'deleted' }, LONG],
  [{ topic: 'exception', rule: 'r', file: LONG, counts: false }, LONG],
  [{ topic: 'size', file: LONG }, LONG],
  [{ topic: 'no-baseline', file: LONG }, LONG],
  [{ topic: 'limit', count: 7, maxFiles: 2000 }, '2000'],
  [{ topic: 'git', reason: LONG }, LONG],
  [{ topic: 'filter', count: 7 }, '7'],
])('a note is whole in both languages: $0.topic', ([facts, part]) => {
  const [english, chinese] = ['en', 'zh'].map(
    (language) => cardOf({ outcome: 'note', ...facts }, language).catches[0].note,
  )
  for (const words of [english, chinese]) expect(words).toContain(part)
  expect(chinese).not.toMatch(/[a-z]+ [a-z]+ [a-z]+|undefined/)
})

test.for([
  [`rule="r" outcome="send-back" caught='[{"lack":{"id":"later"}}]'`, 'Sent back', 'Lead.'],
  [`rule="r" outcome="owe" caught='[{"remark":"later"}]'`, 'Found on disk', 'Lead.'],
  [`rule="r" outcome="owe" caught='[{"quote":{}}]'`, 'Found on disk', 'Lead.'],
  [`rule="r" outcome="later"`, 'Notice', 'Lead.'],
  [`rule="r" outcome="constructor"`, 'Notice', 'Lead.'],
  [`outcome="note" topic="later" facts='{}'`, 'Notice', 'Summary'],
  [`outcome="note" topic="forgiven" facts='{"rules":3}'`, 'Notice', 'Summary'],
  [`outcome="note" topic="settled" facts='{"rule":"r","how":"later"}'`, 'Notice', 'Summary'],
  [`outcome="note" topic="size" facts='{'`, 'Notice', 'Summary'],
])('a damaged or a later frame has its stored English: %s', ([attributes, outcome, note]) => {
  const text = `<system-reminder ${attributes}>\nLead.\n\nBody.\n</system-reminder>`
  expect(cardsIn(text, 'Summary')).toMatchObject([{ outcome, catches: [{ note }] }])
})

test('the rule files that one turn changes share a card', () => {
  const rows = [
    [1, 'created', 'a.md'],
    [1, 'changed', 'b.md'],
    [1, 'created', 'c.md'],
    [2, 'created', 'd.md'],
  ].map(([turn, effect, file]) => {
    const { text, summary } = wordsOf({ outcome: 'note', topic: 'rule-file', effect, file })
    return { turn, cards: readCards(text, summary) }
  })
  const linesOf = ({ catches }) => catches.map(({ note, file }) => inEnglish(note ?? file))
  expect(storyOf(rows).map((cards) => cards.map(linesOf))).toEqual([
    [],
    [],
    [['The agent created 2 rule files', 'a.md, c.md', 'The agent changed the rule file b.md']],
    [['The agent created the rule file d.md']],
  ])
})

test('a card from before the state was lost is not put right by a later note', () => {
  const notes = [
    { topic: 'state', trouble: 'missing', place: 'state' },
    { topic: 'settled', rule: 'r', path: 'r.md', how: 'put-right' },
  ].map((note) => wordsOf({ outcome: 'note', ...note }))
  const found = { title: 'card.foundOnDisk', rule: 'r', path: 'r.md', catches: [], debt: { files: ['a.ts'] } }
  const rows = [[found], ...notes.map(({ text, summary }) => readCards(text, summary))]
  expect(storyOf(rows.map((cards) => ({ cards })))[0][0].settled).toBe('card.released')
})
