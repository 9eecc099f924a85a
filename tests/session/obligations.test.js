import { expect } from 'vitest'
import {
  bash,
  play,
  repositoryIn,
  requestsOf,
  ruleText,
  runCode,
  test,
  together,
  unseenAppend,
  write,
} from '../support/agent.js'

const TESTS = 'node check.js'
const FILES = {
  'src/a.ts': 'a\n',
  'check.js': "process.exitCode = +require('fs').existsSync('src/broken.ts')",
}
const withTests = (project, header) =>
  repositoryIn(project, FILES, {
    'tests.md': ruleText({ globs: 'src/**', requireCommand: TESTS, ...header }, 'Test your work.'),
  })
const SENT_BACK = 'unfinished:tests'

test('the model is sent back, runs the tests and finishes, and is sent back again only after a further change', async ({
  project,
}) => {
  withTests(project)
  const agent = await project.start()
  expect(await requestsOf(agent, 'It is a calculator.')).toBe(1)
  expect(await requestsOf(agent, write('src/b.ts', 'b'), bash(TESTS), 'Done.')).toBe(3)
  expect(await requestsOf(agent, write('notes.md', 'b'), 'Done.')).toBe(2)
  expect(agent.frames).toEqual([])

  expect(
    await requestsOf(
      agent,
      write('src/c.ts', 'c'),
      'Done.',
      bash(TESTS),
      bash(unseenAppend('src/a.ts', 'b')),
      'Done.',
      bash(TESTS),
      'Done.',
    ),
  ).toBe(7)
  expect(agent.frames).toEqual([SENT_BACK, SENT_BACK])
  expect(agent.text).toMatch(
    /You changed src\/c\.ts\. Since then `node check\.js` has not run.*Test your work.*You changed src\/a\.ts\./s,
  )
  expect(agent.summaries.at(-1)).toBe('Sent back by tests on src/a.ts: node check.js has not run')
})

const WAY_OUT = '. You can release what is owed with `/rules forgive tests`.'

test.for([
  ['remind', 'completed', 0, 'Finished with a rule not met'],
  ['interrupt', 'completed', 1, 'Finished with a rule not met'],
  ['ask', 'completed', 1, 'Finished with a rule not met'],
  ['block', 'failed', 3, 'Turn failed, as a rule is not met', WAY_OUT],
])('a stubborn model under %s', async ([action, ending, sentBack, lastWord, wayOut = ''], { project }) => {
  withTests(project, { action })
  const { end, requests, told } = await (await project.start()).turn(write('src/broken.ts', 'b'), bash(TESTS))
  expect([end, requests, told.at(-1)]).toEqual([
    ending,
    3 + sentBack,
    `${lastWord}: tests on src/broken.ts: node check.js failed${wayOut}`,
  ])
})

test('a model that changes more each time that it is sent back is stopped by the cap', async ({
  project,
}) => {
  withTests(project)
  const agent = await play(
    project,
    Array.from({ length: 9 }, (_, n) => [write(`src/${n}.ts`, 'a'), 'Done.']).flat(),
  )
  expect([agent.requests.length, agent.told.at(-1)]).toEqual([
    8,
    expect.stringContaining('src/0.ts and 3 more'),
  ])
})

test("the tests' own log sets nothing off, but a script after them does", async ({ project }) => {
  withTests(project, { globs: '**' })
  const script = `node -e 'fs.writeFileSync("src/c.ts", "c")'`
  expect((await play(project, [write('src/b.ts', 'b'), bash(`${TESTS} 2>&1 | tee test.log`)])).told).toEqual(
    [],
  )
  expect((await play(project, [bash(`${TESTS} && ${script}`), 'Done.', bash(TESTS)])).told).toEqual([
    expect.stringContaining('src/c.ts'),
  ])
})

test('a change that git takes back owes nothing', async ({ project }) => {
  withTests(project)
  expect((await play(project, [bash('echo b >> src/a.ts'), bash('git checkout src')])).told).toEqual([])
})

test('a commit needs the tests before it, with their exit status in view', async ({ project }) => {
  const { git } = withTests(project, { action: 'block', before: 'git commit' })
  const commit = (message) => `git add . && git commit -qm ${message}`
  const agent = await play(project, [
    write('src/b.ts', 'b'),
    bash(`${TESTS} | tail && ${commit('Piped')}`),
    bash(`${TESTS} && ${commit('Joined')}`),
    write('src/c.ts', 'c'),
    together(bash(TESTS), bash(commit('Together'))),
    write('src/d.ts', 'd'),
  ])
  expect([git('log', '--format=%s'), agent.told]).toEqual([
    'Together\nJoined\nWork\n',
    ['Denied by tests on src/b.ts: node check.js has not run'],
  ])
})

test('in Code Mode, changes and commands count in their order', async ({ project }) => {
  withTests(project)
  const change = (name) => `await tools.write({ file_path: 'src/${name}', content: 'a' })`
  const check = `await tools.bash({ command: '${TESTS}', description: 'Test' })`
  expect((await play(project, [runCode(`${change('b.ts')}\n${check}`)])).told).toEqual([])
  expect(
    (await play(project, [runCode(`${check}\n${change('c.ts')}`), 'Done.', runCode(check)])).told,
  ).toHaveLength(1)
})

test('requireChange and require, in a session', async ({ project }) => {
  repositoryIn(project, FILES, {
    'log.md': ruleText({ globs: 'src/**', requireChange: 'CHANGELOG.md' }),
    'licence.md': ruleText({ globs: 'src/**', require: '^// MIT' }),
  })
  const agent = await play(project, [
    write('src/b.ts', 'b'),
    write('src/b.ts', '// MIT'),
    'Done.',
    bash(unseenAppend('CHANGELOG.md', 'b')),
  ])
  expect([agent.frames, project.file('src/b.ts')]).toEqual([
    ['interrupt:licence', 'unfinished:log'],
    '// MIT',
  ])
  expect(agent.text).toMatch(/The file has no match of `\^\/\/ MIT`.*CHANGELOG\.md has to change/s)
})
