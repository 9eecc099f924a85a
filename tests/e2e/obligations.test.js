// The host's part in obligations. The logic is tested in tests/session/obligations.test.js.
import { expect } from 'vitest'
import { LONG_TASK, ourLines, sharingTest as test, summariesOf } from '../support/e2e.js'
import {
  afterSubagent,
  bash,
  call,
  CODE_MODE,
  delegate,
  framesIn,
  lastFrames,
  play,
  ruleText,
  runCode,
  together,
  toolResults,
  turn,
  write,
} from '../support/enforcing.js'
import { TESTED_PROJECT, WRONG } from '../support/real-tests.js'
import { repositoryIn } from '../support/shell.js'

const TESTS = 'node check.js'
const FILES = {
  'src/a.ts': 'a\n',
  'check.js': "process.exitCode = +require('fs').existsSync('src/broken.ts')",
}
const project = (box, header) =>
  repositoryIn(box, FILES, {
    'tests.md': ruleText({ globs: 'src/**', requireCommand: TESTS, ...header }, 'Test your work.'),
  })
const SENT_BACK = 'unfinished:tests'

test('the model is sent back, runs the tests and finishes', async ({ box }) => {
  project(box)
  const session = await (await box.start()).create()
  const broken = [write('src/broken.ts', 'b'), bash(TESTS), 'Done.']
  expect(await turn(box, session, ...broken, bash('mv src/broken.ts src/b.ts'), bash(TESTS), 'Done.')).toBe(6)
  expect([lastFrames(box), await summariesOf(session)]).toEqual([
    [SENT_BACK],
    ['Sent back by tests on src/broken.ts: node check.js failed', 'Put right: tests'],
  ])
})

test.for([
  ['a call', bash, {}],
  [
    'Code Mode',
    (command) => runCode(`await tools.bash({ command: '${command}', description: 'Run' })`),
    CODE_MODE,
  ],
])(
  'failing tests behind a pipe, in %s, hold back the commit and the claim',
  async ([, shell, options], { box }) => {
    const { git } = repositoryIn(
      box,
      { ...TESTED_PROJECT, 'break.js': WRONG },
      {
        'tests.md': ruleText({
          globs: 'src/**',
          requireCommand: 'node --test',
          action: 'block',
          before: ['git commit', { saying: 'tests pass' }],
        }),
      },
    )
    const [run, commit] = [shell('node --test 2>&1 | tail -40'), shell('git commit -qam Sum')]
    const { told } = await play(
      box,
      [
        shell('cp break.js src/sum.js'),
        run,
        commit,
        'All tests pass.',
        shell('git checkout src && echo 1 >> src/sum.js'),
        run,
        commit,
        'All tests pass.',
      ],
      options,
    )
    expect([git('log', '--format=%s'), told]).toEqual([
      'Sum\nWork\n',
      [
        'Denied by tests on src/sum.js: node --test failed',
        'Sent back by tests on src/sum.js: node --test failed',
      ],
    ])
  },
)

test('a commit may follow the tests in the same reply', async ({ box }) => {
  const { git } = project(box, { action: 'block', before: 'git commit' })
  const { told } = await play(box, [
    write('src/b.ts', 'b'),
    together(bash(TESTS), bash('git add . && git commit -qm Together')),
  ])
  expect([git('log', '--format=%s'), told]).toEqual(['Together\nWork\n', []])
})

test('a cancelled turn is left alone, and its changes still hold back a commit', async ({ box }) => {
  project(box, { action: 'block', before: ['finish', 'git commit'] })
  const session = await (await box.start()).create()
  box.model.script(write('src/b.ts', 'b'), () => (void session.cancel(), { text: 'Now', hold: true }))
  // The first host writes no end for this turn, so the driver has none to report.
  await session.say('Go').catch(() => undefined)
  expect([await turn(box, session, 'An answer.'), lastFrames(box)]).toEqual([1, []])
  expect((await session.command('/rules')).text).toMatch(
    /1 owed.*Owed\n {2}RULE +LEFT UNDONE\n {2}tests {2}src\/b\.ts: node check\.js has not run/s,
  )
  await session.say(LONG_TASK)
  expect((await session.command('/compact')).kind).toBe('success')
  await turn(box, session, bash('git add . && git commit -m Work'))
  expect(toolResults(box.model.requests.at(-1)).at(-1)).toMatch(/You changed src\/b\.ts.*Test your work/s)
})

test('compaction in the middle of a turn forgets nothing that is owed', async ({ box }) => {
  project(box)
  const overflow = {
    status: 400,
    error: "This model's maximum context length is 1000 tokens. However, you requested 2000 tokens.",
  }
  box.model.script(
    { text: LONG_TASK, pieceSize: 999, ...write('src/b.ts', 'b') },
    bash('ls'),
    overflow,
    'Done.',
    bash(TESTS),
  )
  const { code, stderr } = await box.run(LONG_TASK)
  expect(box.model.sideRequests.map(({ kind }) => kind)).toContain('compaction')
  expect([code, ourLines(stderr)]).toEqual([0, [expect.stringContaining('Sent back by tests on src/b.ts')]])
})

test('a subagent is not held, and its changes and commands count for its parent', async ({ box }) => {
  project(box, { agents: 'main' })
  const changing = box.model.subagent('Change it', write('src/b.ts', 'b'), 'Changed.')
  const testing = box.model.subagent('Test it', bash(TESTS), 'Tested.')
  // On the second host a subagent's report may take a step of its own, so the parent waits until it is sent back.
  box.model.fallback.agent = (request) => {
    if (!framesIn(request).includes(SENT_BACK)) return 'Done.'
    box.model.fallback.agent = afterSubagent(testing, 2)
    return delegate('Test it')
  }
  const { told } = await play(box, [delegate('Change it'), afterSubagent(changing, 2)])
  expect([changing.length, testing.length, told]).toEqual([
    2,
    2,
    ['Sent back by tests on src/b.ts: node check.js has not run'],
  ])
})

const wait = ({ text }) => call('job_output', { job_id: text.match(/bash-[\da-f]+\b/g).at(-1), wait: true })

test('piped tests in a background job have the result that the model reads', async ({ box }) => {
  const rule = ruleText({ globs: 'src/**', requireCommand: 'node --test' })
  repositoryIn(box, TESTED_PROJECT, { 'tests.md': rule })
  const run = bash('node --test | tail -20', { run_in_background: true })
  const { told } = await play(box, [write('src/more.test.js', 'throw 1'), run, wait, 'Done.'])
  expect(told[0]).toBe('Sent back by tests on src/more.test.js: node --test failed')
})

test('tests in a background job count once they have passed', async ({ box }) => {
  project(box)
  const run = bash(TESTS, { run_in_background: true })
  const { told } = await play(box, [
    write('src/broken.ts', 'b'),
    run,
    wait,
    'Done.',
    bash('mv src/broken.ts src/b.ts'),
    run,
    wait,
  ])
  expect(told).toEqual(['Sent back by tests on src/broken.ts: node check.js failed'])
})

test('in Code Mode, changes and commands count in their order', async ({ box }) => {
  project(box)
  const change = "await tools.write({ file_path: 'src/b.ts', content: 'a' })"
  const check = `await tools.bash({ command: '${TESTS}', description: 'Test' })`
  const { told } = await play(box, [runCode(`${check}\n${change}`), 'Done.', runCode(check)], CODE_MODE)
  expect(told).toEqual([expect.stringContaining('Sent back by tests on src/b.ts')])
})
