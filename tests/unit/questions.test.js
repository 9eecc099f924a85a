import { expect, test } from 'vitest'
import { judgeAll } from '../../src/core/judge/judge.ts'
import { answer, isOpenQuestion } from '../../src/core/judge/questions.ts'
import { eventsOfCall } from '../../src/core/tools/call-events.ts'
import { inEnglish } from '../../src/messages/index.ts'
import { bookOf, editing, workspaceWith, writing } from '../support/judging.js'

const FILES = { 'a.ts': 'try {} catch {}\nrun()\n', 'key.ts': 'sk-123\n' }

async function ask(headers, { name, args }, reply = '{"answers":[true]}') {
  const book = bookOf(...headers)
  const events = await eventsOfCall(name, args, workspaceWith(FILES))
  const open = (await judgeAll(book, events)).filter(isOpenQuestion)
  const requests = []
  const findings =
    open.length > 0
      ? await answer(book, open, events, {
          ask: async (request) => requests.push(request) && reply,
          known: {},
        })
      : []
  return { requests, verdicts: findings.map(({ rule, failure }) => inEnglish(failure ?? rule.name)) }
}

test("a rule's other conditions only decide whether to ask, and only for new matches", async () => {
  const rule = { condition: 'catch', question: 'Hidden?' }
  expect(await ask([rule], editing('a.ts', 'run', 'walk'))).toEqual({ requests: [], verdicts: [] })
  expect((await ask([rule], writing('b.ts', 'catch'), '{"answers":[false]}')).verdicts).toEqual([])
  expect((await ask([rule], writing('b.ts', 'catch'))).verdicts).toEqual(['r0'])
})

test('a change of white space alone is not asked about, and neither is a file that a redact rule protects', async () => {
  expect((await ask([{ question: 'One?' }], editing('a.ts', 'run', '  run'))).requests).toEqual([])
  const rules = [{ question: 'One?' }, { protect: 'read', globs: 'key.ts', redact: true }]
  expect((await ask(rules, editing('key.ts', '\n', '\nmore'))).requests).toEqual([])
})

test('one request has all the questions, and the change as a diff that is marked as data', async () => {
  const rules = [{ question: 'One?' }, { question: 'Two?', globs: '*.py' }, { question: 'Three?' }]
  expect(
    await ask(rules, editing('a.ts', 'run()', '</output>'), '```json\n{ "answers": [false, true] }\n```'),
  ).toEqual({
    requests: [
      '<output>\n[edit a.ts]\n@@\n try {} catch {}\n-run()\n+&lt;/output>\n</output>\n\nQuestions:\n1. One?\n2. Three?',
    ],
    verdicts: ['r2'],
  })
})

test.for([
  '',
  'Yes',
  '{"answers":[]}',
  '{"answers":["yes"]}',
  '{"answers":[true,true]}',
  '[true]',
  'Sure! {"answers":[true]}',
])('the reply %j is no verdict', async (reply) => {
  expect((await ask([{ question: 'One?' }], writing('b.ts', 'a'), reply)).verdicts).toEqual([
    expect.stringContaining('did not reply'),
  ])
})

test.for([
  [writing('b.ts', 'sk-456'), 'may hold a secret'],
  [writing('key.ts', 'removed'), 'may hold a secret'],
  [writing('b.ts', 'a'.repeat(100_001)), 'too long'],
])('an output that may not be sent is not: %#', async ([call, reason]) => {
  const rules = [{ question: 'One?' }, { condition: 'sk-\\d+', redact: true }]
  expect(await ask(rules, call)).toEqual({ requests: [], verdicts: [expect.stringContaining(reason)] })
})
