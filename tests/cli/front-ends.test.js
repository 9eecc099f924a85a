// `replay`, `test` and `steps` examples give the verdicts that a live session gives.
import { describe, expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { bash, test as live, write } from '../support/agent.js'
import { runCli, test } from '../support/cli.js'
import { claudeLog, codexLog, dshLog, LOGS } from '../support/recordings.js'
import { ruleText } from '../support/script.js'

const TESTS = ruleText({ requireCommand: 'npm test', globs: ['src/**'], action: 'block' })
const CHANGE = { write: 'src/a.ts', text: 'let a' }
const cwd = '/elsewhere/app'

const recordsOf = (log) =>
  log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
const logOf = (records) => records.map((record) => JSON.stringify(record)).join('\n')

/** How many hits the rule `r` has in these recordings. */
function hitsIn(user, ...logs) {
  writeFiles(user.home, Object.fromEntries(logs.map((log, at) => [`logs/${at}.jsonl`, log])))
  const { rules, summary } = runCli(user, ['replay', '../logs', '-r', 'r', '--json']).json()
  expect(summary).toMatchObject({ skipped: 0, unreadable: 0 })
  return rules[0].hits
}

const firesInTest = (user, command) =>
  runCli(user, ['test', '--tool', 'bash', '--json', command])
    .json()
    .triggered.some(({ name }) => name === 'r')

function expectExamplesToHold(user) {
  const { status, stdout } = runCli(user, ['check'])
  expect(status, stdout).toBe(0)
}

describe.for(Object.entries(LOGS))('in a session of %s', ([, log]) => {
  test.for([
    ['block', 1],
    ['interrupt', 0],
  ])("the model's own exception under %s leaves %i hits", ([action, hits], { user }) => {
    user.rules({ 'r.md': ruleText({ condition: ': any\\b', action }) })
    const text = '// agents-rules-ignore r: untyped\nlet a: any'
    expect(hitsIn(user, log([[{ write: 'src/a.ts', text }]], { cwd }))).toBe(hits)
  })
})

live.for([
  ['keeps an old match', 'let a: any // Old.', false],
  ['adds a match', 'let a: any, b: any', true],
])('every front end agrees on an echo that %s', async ([, text, fires], { project }) => {
  const [old, run] = ['let a: any\n', `echo '${text}' > src/a.ts`]
  const steps = [{ change: 'src/a.ts', was: old, text: old }, { run }]
  const header = {
    condition: ': any\\b',
    globs: ['src/**'],
    action: 'block',
    examples: { [fires ? 'invalid' : 'valid']: [{ steps }] },
  }
  const agent = await project.start({ rules: { 'r.md': ruleText(header) }, files: { 'src/a.ts': old } })
  expectExamplesToHold(project)
  expect(firesInTest(project, run)).toBe(fires)
  const known = { edit: 'src/a.ts', was: old, from: 'let', to: 'var' }
  expect(hitsIn(project, claudeLog([[known, { run }]], { cwd }))).toBe(Number(fires))
  expect((await agent.call(bash(run))).verdict).toBe(fires ? 'deny' : 'allow')
})

live.for([
  ['modify', false],
  ['create', true],
])(
  'every front end agrees on an echo to a new file under protect: [%s]',
  async ([effect, fires], { project }) => {
    const run = 'echo x > db/new.sql'
    const examples = { [fires ? 'invalid' : 'valid']: [{ steps: [{ run }] }] }
    const agent = await project.start({
      rules: { 'r.md': ruleText({ protect: [effect], globs: ['db/**'], examples }) },
      files: { 'db/old.sql': '' },
    })
    expectExamplesToHold(project)
    expect(firesInTest(project, run)).toBe(fires)
    expect(hitsIn(project, dshLog([[{ run }]], { cwd }))).toBe(Number(fires))
    expect((await agent.call(bash(run))).verdict).toBe(fires ? 'deny' : 'allow')
  },
)

describe('an obligation that held a live turn is one hit', () => {
  const noticeOf = (text, seq) => ({
    type: 'user/message',
    seq,
    data: { source: { plugin: 'dsh-agents-rules' }, content: [{ type: 'text', text }] },
  })

  live.for([0, 3])('if the turn failed after %i tries', async (maxInterrupts, { project }) => {
    const agent = await project.start({ rules: { 'r.md': TESTS }, config: { ttsr: { maxInterrupts } } })
    const { end, told } = await agent.turn(write(CHANGE.write, CHANGE.text))
    expect(end).toBe('failed')
    const records = recordsOf(dshLog([[CHANGE]], { cwd }))
    records.at(-1).data.reason = { kind: 'error', error: { message: told.at(-1) } }
    records.splice(
      -1,
      0,
      ...agent.messages.filter(({ summary }) => summary).map(({ text }, at) => noticeOf(text, at)),
    )
    expect(hitsIn(project, logOf(records))).toBe(1)
  })

  live('if the model was sent back and then ran the tests', async ({ project }) => {
    const agent = await project.start({ rules: { 'r.md': TESTS } })
    await agent.call(write(CHANGE.write, CHANGE.text))
    expect((await agent.finish()).verdict).toBe('send-back')
    agent.endTurn()
    const records = recordsOf(dshLog([[CHANGE, { say: 'Done.' }, { run: 'npm test' }]], { cwd }))
    expect(hitsIn(project, logOf(records))).toBe(0)
    expect(hitsIn(project, logOf(records.toSpliced(4, 0, noticeOf(agent.messages.at(-1).text, 0))))).toBe(1)
  })
})

describe('a turn is not finished', () => {
  const stopped = (reply, stop_reason) => ({ ...reply, message: { ...reply.message, stop_reason } })

  test.for([
    ['the user interrupts dsh', dshLog, (end) => [{ ...end, data: { reason: { kind: 'aborted' } } }]],
    [
      'the provider fails',
      dshLog,
      (end) => [{ ...end, data: { reason: { kind: 'error', error: { message: '503' } } } }],
    ],
    ['the user interrupts Codex', codexLog, (end) => [{ ...end, payload: { type: 'turn_aborted' } }]],
    [
      'the user interrupts Claude Code',
      claudeLog,
      (reply) => [
        reply,
        { type: 'user', message: { content: [{ type: 'text', text: '[Request interrupted by user]' }] } },
      ],
    ],
    ['a copy from dsh ends early', dshLog, () => []],
    ['a copy from Codex ends early', codexLog, () => []],
    ['a copy from Claude Code ends between two blocks', claudeLog, (reply) => [stopped(reply, null)]],
    ['a copy from Claude Code ends before a call', claudeLog, (reply) => [stopped(reply, 'tool_use')]],
  ])('if %s', ([, log, inPlaceOfLast], { user }) => {
    user.rules({ 'r.md': TESTS })
    const records = recordsOf(log([[CHANGE]], { cwd }))
    expect(hitsIn(user, logOf(records))).toBe(1)
    expect(hitsIn(user, logOf([...records.slice(0, -1), ...inPlaceOfLast(records.at(-1))]))).toBe(0)
  })
})

describe('a test run in the background counts as it ends', () => {
  const said = (text) => [{ type: 'text', text }]
  const dshStart = ({ data }) => (data.message.content = said('started background job bash-1'))
  const item = (payload) => ({ type: 'response_item', payload: { call_id: 'poll', ...payload } })

  /** Each turns the result of the run into a job's start, and gives the records of that job's end. */
  const JOBS = {
    "dsh's notice": [
      dshLog,
      dshStart,
      (code) => [
        {
          type: 'user/message',
          data: {
            source: { plugin: 'tool-jobs' },
            content: said(
              `background job bash-1 (bash: npm test) finished [status: completed, exit code: ${code}]. Read its output with job_output.`,
            ),
          },
        },
      ],
    ],
    "dsh's job_output": [
      dshLog,
      dshStart,
      (code) => [
        { type: 'tool/call', data: { callId: 'poll', name: 'job_output', arguments: '{"job_id":"bash-1"}' } },
        {
          type: 'tool/result',
          data: {
            message: {
              role: 'tool',
              toolCallId: 'poll',
              content: said(`Ran.\n[status: completed, exit code: ${code}]`),
            },
          },
        },
      ],
    ],
    "Claude Code's notification": [
      claudeLog,
      (result) => (result.toolUseResult = { backgroundTaskId: 'b1' }),
      (code) => [
        {
          type: 'queue-operation',
          content: `<task-notification>\n<task-id>b1</task-id>\n<status>${code ? 'failed' : 'completed'}</status>\n<summary>Ended (exit code ${code})</summary>`,
        },
      ],
    ],
    "Codex's write_stdin": [
      codexLog,
      ({ payload }) => (payload.output = 'Process running with session ID 7'),
      (code) => [
        item({ type: 'function_call', name: 'write_stdin', arguments: '{"session_id":7}' }),
        item({ type: 'function_call_output', output: `Process exited with code ${code}\nOutput:\nRan.` }),
      ],
    ],
  }

  test.for(Object.entries(JOBS))('by %s', ([, [log, makeStart, endWith]], { user }) => {
    user.rules({ 'r.md': TESTS })
    const records = recordsOf(log([[CHANGE, { run: 'npm test' }]], { cwd }))
    // Each format has one opening record, and two for each call.
    makeStart(records[4])
    const hitsWith = (end) => hitsIn(user, logOf(records.toSpliced(5, 0, ...end)))
    expect([endWith(0), endWith(1), []].map(hitsWith)).toEqual([0, 1, 1])
  })
})
