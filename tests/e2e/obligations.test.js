import { expect } from 'vitest'
import { call } from '../harness/model.js'
import { LONG_TASK, ourLines, summariesOf, test } from '../support/e2e.js'
import {
  afterSubagent,
  bash,
  CODE_MODE,
  delegate,
  fileIn,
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
import { repositoryIn, unseenAppend } from '../support/shell.js'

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

test('the model is sent back, runs the tests and finishes, and is sent back again only after a further change', async ({
  box,
}) => {
  project(box)
  const session = await (await box.start()).create()
  expect(await turn(box, session, 'It is a calculator.')).toBe(1)
  expect(await turn(box, session, write('src/b.ts', 'b'), bash(TESTS), 'Done.')).toBe(3)
  expect(await turn(box, session, write('notes.md', 'b'), 'Done.')).toBe(2)
  expect(lastFrames(box)).toEqual([])

  expect(
    await turn(
      box,
      session,
      write('src/c.ts', 'c'),
      'Done.',
      bash(TESTS),
      bash(unseenAppend('src/a.ts', 'b')),
      'Done.',
      bash(TESTS),
      'Done.',
    ),
  ).toBe(7)
  expect(lastFrames(box)).toEqual([SENT_BACK, SENT_BACK])
  expect(box.model.requests.at(-1).text).toMatch(
    /You changed src\/c\.ts\. Since then `node check\.js` has not run.*Test your work.*You changed src\/a\.ts\./s,
  )
  expect((await summariesOf(session)).at(-1)).toBe(
    'Sent back by tests on src/a.ts: node check.js has not run',
  )
})

test.for([
  ['remind', 0, 0, 'Finished with a rule not met'],
  ['interrupt', 0, 1, 'Finished with a rule not met'],
  ['ask', 0, 1, 'Finished with a rule not met'],
  ['block', 1, 3, 'Turn failed, as a rule is not met'],
])('a stubborn model under %s', async ([action, exitCode, sentBack, lastWord], { box }) => {
  project(box, { action })
  box.model.script(write('src/broken.ts', 'b'), bash(TESTS))
  const { code, stderr } = await box.run()
  expect([code, box.model.requests.length]).toEqual([exitCode, 3 + sentBack])
  expect(ourLines(stderr).at(-1)).toBe(
    `dsh-agents-rules: ${lastWord}: tests on src/broken.ts: node check.js failed`,
  )
})

test('a model that changes more each time that it is sent back is stopped by the cap', async ({ box }) => {
  project(box)
  const { told } = await play(
    box,
    Array.from({ length: 9 }, (_, n) => [write(`src/${n}.ts`, 'a'), 'Done.']).flat(),
  )
  expect([box.model.requests.length, told.at(-1)]).toEqual([
    8,
    expect.stringContaining('src/0.ts and 3 more'),
  ])
})

test("the tests' own log sets nothing off, but a script after them does", async ({ box }) => {
  project(box, { globs: '**' })
  const script = `node -e 'fs.writeFileSync("src/c.ts", "c")'`
  expect((await play(box, [write('src/b.ts', 'b'), bash(`${TESTS} 2>&1 | tee test.log`)])).told).toEqual([])
  expect((await play(box, [bash(`${TESTS} && ${script}`), 'Done.', bash(TESTS)])).told).toEqual([
    expect.stringContaining('src/c.ts'),
  ])
})

test('a change that git takes back owes nothing', async ({ box }) => {
  project(box)
  expect((await play(box, [bash('echo b >> src/a.ts'), bash('git checkout src')])).told).toEqual([])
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

test('a commit needs the tests before it, with their exit status in view', async ({ box }) => {
  const { git } = project(box, { action: 'block', before: 'git commit' })
  const commit = (message) => `git add . && git commit -qm ${message}`
  const { told } = await play(box, [
    write('src/b.ts', 'b'),
    bash(`${TESTS} | tail && ${commit('Piped')}`),
    bash(`${TESTS} && ${commit('Joined')}`),
    write('src/c.ts', 'c'),
    together(bash(TESTS), bash(commit('Together'))),
    write('src/d.ts', 'd'),
  ])
  expect([git('log', '--format=%s'), told]).toEqual([
    'Together\nJoined\nWork\n',
    ['Denied by tests on src/b.ts: node check.js has not run'],
  ])
})

test('tests in a background job count once they have passed', async ({ box }) => {
  project(box)
  const wait = ({ text }) => call('job_output', { job_id: text.match(/bash-[\da-f]+\b/g).at(-1), wait: true })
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
  const change = (name) => `await tools.write({ file_path: 'src/${name}', content: 'a' })`
  const check = `await tools.bash({ command: '${TESTS}', description: 'Test' })`
  expect((await play(box, [runCode(`${change('b.ts')}\n${check}`)], CODE_MODE)).told).toEqual([])
  expect(
    (await play(box, [runCode(`${check}\n${change('c.ts')}`), 'Done.', runCode(check)], CODE_MODE)).told,
  ).toHaveLength(1)
})

test('requireChange and require, in a session', async ({ box }) => {
  repositoryIn(box, FILES, {
    'log.md': ruleText({ globs: 'src/**', requireChange: 'CHANGELOG.md' }),
    'licence.md': ruleText({ globs: 'src/**', require: '^// MIT' }),
  })
  await play(box, [
    write('src/b.ts', 'b'),
    write('src/b.ts', '// MIT'),
    'Done.',
    bash(unseenAppend('CHANGELOG.md', 'b')),
  ])
  expect([lastFrames(box), fileIn(box, 'src/b.ts')]).toEqual([
    ['interrupt:licence', 'unfinished:log'],
    '// MIT',
  ])
  expect(box.model.requests.at(-1).text).toMatch(
    /The file has no match of `\^\/\/ MIT`.*CHANGELOG\.md has to change/s,
  )
})
