import { expect, test } from 'vitest'
import { exampleProblems } from '../../src/core/report/examples.ts'
import { astParser } from '../../src/node/ast-grep.ts'
import { parse } from '../support/rules.js'

const run = (header) => exampleProblems(parse(header).rule, { parser: astParser, root: process.cwd() })

test.for([
  [{ condition: 'a', scope: 'thinking' }, 'a', 'b'],
  [{ condition: 'a', globs: 'src/**' }, 'a', { text: 'a', path: 'lib/x.ts' }],
  [
    { condition: 'a', scope: 'tool:write(*.ts)' },
    { text: 'a', path: 'x.ts' },
    { text: 'a', tool: 'bash' },
  ],
  [{ condition: 'a' }, { text: 'a', source: 'text' }, { text: 'a', source: 'thinking' }],
  [
    { condition: '\\{"command":"rm', scope: 'bash' },
    { text: 'rm x', tool: 'bash' },
    { text: 'ls', tool: 'bash' },
  ],
  [{ condition: '\\{"command":"rm', scope: 'bash' }, 'rm x', 'ls'],
  [{ condition: '*.sql' }, 'db/x.sql', { text: 'x.sql', path: 'x.ts' }],
  [{ astCondition: 'print($A)', globs: '*.py' }, 'print(1)', '# print(1)'],
  [{ astCondition: '$A.unwrap()' }, 'fn f() { a.unwrap() }', 'a.expect("x")'],
])('%j', async ([header, invalid, valid]) => {
  expect(await run({ ...header, examples: { invalid: [invalid], valid: [valid] } })).toEqual([])
  expect(await run({ ...header, examples: { invalid: [valid], valid: [invalid] } })).toMatchObject([
    { severity: 'error', message: expect.stringContaining('does not fire') },
    { severity: 'error', message: expect.stringContaining('fires on this valid') },
  ])
})

test('an invalid example of a rule with a question has to get as far as the question', async () => {
  const examples = { invalid: ['legacy', 'nothing here'], valid: ['legacy, but fine'] }
  expect(await run({ condition: 'legacy', question: 'Is it?', examples })).toMatchObject([
    { message: expect.stringContaining('does not fire on this invalid example, "nothing here"') },
  ])
})

test('a turn that wrongly fires is told by its number, and by what it still owes', async () => {
  const examples = {
    valid: ['make lint', 'make fmt'].map((run) => ({ steps: [{ change: 'a.go' }, { run }] })),
  }
  expect(await run({ requireCommand: 'make lint', examples })).toMatchObject([
    { message: expect.stringMatching(/valid example, number 2 of 2, on .*a\.go.*make lint/) },
  ])
})
