import fc from 'fast-check'
import { expect, test } from 'vitest'
import { defaultConfig } from '../../src/core/config.ts'
import { readerFor } from '../../src/core/agents/recordings.ts'
import { replaySessions } from '../../src/core/history/replay.ts'
import { statsOf } from '../../src/core/history/stats.ts'
import { Rulebook } from '../../src/core/judge/rulebook.ts'
import { parseRule } from '../../src/core/rules/parse.ts'
import { asArguments } from '../../src/core/tools/tool.ts'
import { astParser as parser } from '../../src/node/ast-grep.ts'
import { damaged, oddChanges } from '../support/odd-json.js'
import { claudeLog, codexLog, LOGS } from '../support/recordings.js'
import { ruleText } from '../support/rule-text.js'

const cwd = '/app'
const rules = Object.entries({
  tests: { requireCommand: 'npm test', globs: ['*.ts'] },
  said: { condition: 'Hello', scope: 'text' },
  sub: { condition: 'Hello', scope: 'text', agents: 'sub' },
  any: { condition: ': any', globs: ['*.ts'] },
}).map(([name, header]) => parseRule(name, ruleText(header)).rule)

const recordsIn = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

function sessionOf(records, reader = readerFor(records[0], parser)) {
  return { name: '', steps: [...records.flatMap((record) => reader.read(record) ?? []), ...reader.end()] }
}

async function heard(...sessions) {
  const result = await replaySessions(rules, sessions, {
    book: new Rulebook([], cwd, { parser }),
    parser,
    config: defaultConfig(),
  })
  return result.rules.flatMap(({ name, hits, unjudged }) => [
    ...Array(hits).fill(name),
    ...Array(unjudged).fill(`${name}?`),
  ])
}

const CHANGE = { write: 'a.ts', text: 'a' }
const item = (payload) => ({ type: 'response_item', payload })
const called = (name, call_id, args, output) => [
  item({ type: 'function_call', name, call_id, arguments: JSON.stringify(args) }),
  item({ type: 'function_call_output', call_id, output }),
]
const started = called(
  'exec_command',
  'a',
  { cmd: 'npm test' },
  'Process running with session ID 7\nOutput:\n',
)
const polled = (id, output) => called('write_stdin', id, { session_id: 7 }, output)

test.for([
  [
    'a test run that ends well later',
    [
      ...started,
      ...polled('b', 'Process running with session ID 7'),
      ...polled('c', 'Process exited with code 0'),
    ],
    [],
  ],
  ['one that fails later', [...started, ...polled('b', 'Process exited with code 1')], ['tests']],
  ['one that is never seen to end', started, ['tests']],
  [
    'one that prints an exit code',
    called('exec_command', 'a', { cmd: 'npm test' }, 'Process exited with code 0\nOutput:\nExit code: 1'),
    [],
  ],
  [
    'a passing run, and a patch in a shell line that is denied',
    [
      ...called('exec_command', 'a', { cmd: 'npm test' }, ''),
      ...called(
        'exec_command',
        'b',
        { cmd: "apply_patch <<'END'\n*** Begin Patch\n*** Add File: b.ts\n+b: any\n*** End Patch\nEND" },
        'Command blocked by PreToolUse hook',
      ),
    ],
    ['any'],
  ],
  ['a subagent', called('spawn_agent', 'a', { message: 'Test it' }, ''), ['tests?']],
])('in Codex, a change and then %s', async ([, records, expected]) => {
  expect(
    await heard(sessionOf(recordsIn(codexLog([[CHANGE]], { cwd })).toSpliced(-2, 0, ...records))),
  ).toEqual(expected)
})

test("a Codex fork's copy of a reply counts once, though it has a new time", async () => {
  const log = (start) =>
    recordsIn(codexLog([[{ say: 'Hello' }]], { cwd, start })).toSpliced(1, 0, {
      type: 'turn_context',
      payload: { turn_id: 1 },
    })
  expect(await heard(sessionOf(log(1)), sessionOf(log(2)))).toEqual(['said'])
})

test.for([
  [{ message: { content: [{ type: 'thinking', thinking: 'Next…' }] } }],
  [{ message: { content: [{ type: 'text', text: 'API Error: 529' }] }, isApiErrorMessage: true }],
])('a Claude session that ends in %j has not finished', async ([last]) => {
  const records = recordsIn(claudeLog([[CHANGE]], { cwd }))
  expect(await heard(sessionOf(records.with(-1, { ...records.at(-1), ...last })))).toEqual([])
})

test('a rule is tried only on the agents that it is for', async () => {
  const records = recordsIn(claudeLog([[{ say: 'Hello' }, CHANGE]], { cwd }))
  expect(await heard(sessionOf(records))).toEqual(['tests', 'said'])
  expect(await heard(sessionOf(records.map((record) => ({ ...record, isSidechain: true }))))).toEqual([
    'said',
    'sub',
  ])
})

test('a scratch file that is made and removed owes nothing', async () => {
  const run = "cat > x.ts <<'END'\n1\nEND\nnode x.ts; rm x.ts"
  expect(await heard(sessionOf(recordsIn(claudeLog([[{ run }]], { cwd }))))).toEqual([])
})

const geminiCall = (name, args, output, resultDisplay) => ({
  id: name,
  name,
  args,
  status: 'success',
  resultDisplay,
  result: [{ functionResponse: { response: { output } } }],
})
const geminiLog = () =>
  [
    { sessionId: 's', projectHash: 'h', directories: [cwd] },
    { id: '1', type: 'user', content: [{ text: 'Go on' }] },
    {
      id: '2',
      type: 'gemini',
      model: 'm',
      timestamp: '2026-01-02',
      content: 'Hello',
      toolCalls: [
        geminiCall('replace', { file_path: 'a.ts', old_string: 'a', new_string: 'a: any' }, '', {
          originalContent: 'a',
        }),
        geminiCall(
          'run_shell_command',
          { command: 'npm test', dir_path: 'b' },
          'Output: x\nExit Code: 1',
          'x',
        ),
      ],
    },
    { id: '3', type: 'gemini', model: 'm', content: 'Done.' },
  ]
    .map((record) => JSON.stringify(record))
    .join('\n')

test.for(Object.entries({ ...LOGS, gemini: geminiLog }))(
  'no damage to a session of %s makes replay or stats throw',
  async ([, log]) => {
    const turn = [
      { say: 'Hello' },
      CHANGE,
      { edit: 'a.ts', was: 'a', from: 'a', to: 'a: any' },
      { run: 'cd b && npm test > c', fails: true },
    ]
    const text = log([turn], { cwd })
    await fc.assert(
      fc.asyncProperty(oddChanges, async (changes) => {
        const records = recordsIn(text)
        const session = sessionOf(damaged(records, changes).map(asArguments), readerFor(records[0], parser))
        expect((await heard(session)).length).toBeLessThan(10)
        expect((await statsOf(rules, [session])).summary.calls).toBeLessThanOrEqual(3)
      }),
    )
  },
)
