// Whether a required command has really passed. tests/unit/results.test.js has the forms of a command line.
import { describe, expect } from 'vitest'
import { inEnglish } from '../../src/messages/index.ts'
import { bash, edit, repositoryIn, ruleText, test, unseenAppend, write } from '../support/agent.js'
import { RIGHT, TESTED_PROJECT, WRONG } from '../support/real-tests.js'

const PASS = '      Tests  3 passed (3)\n'
const FAIL = '      Tests  1 failed | 2 passed (3)\n'

function withRule(project, header, files) {
  const rule = ruleText({ globs: 'src/**', requireCommand: 'npm test', ...header }, 'Test your work.')
  return repositoryIn(project, { ...TESTED_PROJECT, ...files }, { 'tests.md': rule })
}

/** A shell in which nothing runs. A command prints its description, and exits with 0. */
const PRINTING = { tools: { bash: ({ description }) => ({ outcome: 'passed', text: description }) } }
const printing = (command, description = '') => bash(command, { description })

const lacksOf = async (agent) => (await agent.session.owed()).map(({ owing }) => inEnglish(owing.lack))

test('failing tests behind a pipe hold back the commit and the claim, until they are mended', async ({
  project,
}) => {
  const { git } = withRule(project, { action: 'block', before: ['git commit', { saying: 'tests pass' }] })
  const agent = await project.start()
  const [run, commit] = [bash('npm test 2>&1 | tail -20'), bash('git commit -qam Sum')]
  const { end, notices } = await agent.turn(
    write('src/sum.js', WRONG),
    run,
    commit,
    'All tests pass.',
    write('src/sum.js', RIGHT),
    run,
    commit,
    'All tests pass.',
  )
  expect(
    notices.map(({ outcome, violations }) => `${outcome}: ${inEnglish(violations[0].owing.lack)}`),
  ).toEqual(['deny: npm test failed', 'send-back: npm test failed'])
  expect([end, git('log', '--format=%s')]).toEqual(['completed', 'Sum\nWork\n'])
})

test('passing tests are not said to have failed because a later command has', async ({ project }) => {
  withRule(project, { requireCommand: 'node --test' })
  const agent = await project.start()
  for (const [at, line] of ['node --test && git push', 'node --test | grep FAIL'].entries()) {
    const { told } = await agent.turn(write(`src/${at}.js`, RIGHT), bash(line))
    expect([agent.messages.at(-2).text, told]).toEqual([expect.stringContaining('[exit code'), []])
  }
})

test('under block an unknown result is not enough, and doing what the message says gets through', async ({
  project,
}) => {
  withRule(project, { action: 'block', requireCommand: 'node --test' })
  const agent = await project.start()
  const hidden = bash('node --test > /dev/null; true')
  const { end, notices } = await agent.turn(
    write('src/sum.js', RIGHT),
    hidden,
    'Done.',
    bash('node --test'),
    hidden,
  )
  expect([end, notices.length]).toEqual(['completed', 1])
  expect(agent.text).toContain('`node --test` has not shown its result. Run it again with the result in view')
  expect(agent.text).not.toContain('failed')
})

test('a run of no test settles nothing, and leaves an earlier pass standing', async ({ project }) => {
  withRule(project)
  const agent = await project.start(PRINTING)
  const empty = printing('npm test -- typo', 'No test files found, exiting with code 0\n')
  withRule(project, {}, { 'package.json': '{ "scripts": { "test": "vitest" } }' })
  await agent.turn(write('src/sum.js', RIGHT), empty)
  expect(await lacksOf(agent)).toEqual(['npm test ran no test'])
  await agent.turn(printing('npm test', PASS), empty)
  expect(await lacksOf(agent)).toEqual([])
})

describe('of several runs', () => {
  const [pass, fail] = [PASS, FAIL].map((output) => printing('npm test | tail', output))
  const hidden = printing('npm test | grep Error')

  test.for([
    ['an unknown one does not undo a failure', [fail, hidden], ['npm test has not shown its result']],
    ['an unknown one settles the rule after a change', [fail, write('src/sum.js', WRONG), hidden], []],
    ['a later call makes up for a failure', [fail, pass], []],
    [
      'another command in the same call does not',
      [printing('npm test -- a; npm test -- b', FAIL + PASS)],
      ['npm test failed'],
    ],
    ['a repeat in the same call does', [printing('npm test; npm test', FAIL + PASS)], []],
    [
      'one on code that has been put back does not count',
      [pass, write('src/sum.js', WRONG), fail, write('src/sum.js', RIGHT)],
      [],
    ],
    [
      'one with the work stashed does not count',
      [pass, printing('git stash'), fail, printing('git stash pop')],
      [],
    ],
    [
      'nor does its pass',
      [printing('git stash -q && npm test; git stash pop', PASS)],
      ['npm test has not run'],
    ],
    [
      'one on work done while other work is stashed does',
      [printing('git stash'), write('src/b.js', RIGHT), pass, printing('git stash pop')],
      [],
    ],
    ['one outside the project does not count', [pass, printing('cd ../other && npm test | tail', FAIL)], []],
  ])('%s', async ([, calls, lacks], { project }) => {
    withRule(project, {}, { 'package.json': '{ "scripts": { "test": "vitest" } }' })
    const agent = await project.start(PRINTING)
    await agent.turn(write('src/sum.js', RIGHT), ...calls)
    expect(await lacksOf(agent)).toEqual(lacks)
  })
})

test('what is asked of a command that checks nothing fits that command', async ({ project }) => {
  withRule(project, { requireCommand: 'git diff' })
  const agent = await project.start()
  await agent.turn(write('src/sum.js', RIGHT), 'Done.', bash('git diff | head'))
  expect(agent.text).toContain('Since then `git diff` has not run. Run it. If you cannot,')
  expect(await lacksOf(agent)).toEqual([])
})

describe('a script', () => {
  const FILES = {
    Makefile: 'test: build\n\t@npm test\nbuild:\n\ttsc\nloop:\n\t$(MAKE) loop\n',
    justfile: 'all:\n    make test\n',
    'web/package.json': '{ "scripts": { "validate": "eslint ." } }',
  }

  test('counts as each target or recipe that it gets done', async ({ project }) => {
    const files = {
      Makefile: 'all: check\ncheck: lint\n\ttrue\nlint:\n\teslint .\nother:\n\ttrue\n',
      justfile: 'alias l := lint\nlint path=".":\n    eslint {{path}}\nfmt:\n    true\nship to:\n    true\n',
    }
    withRule(project, { requireCommand: ['make check', 'just lint'] }, files)
    const agent = await project.start(PRINTING)
    const counts = {
      'make all': true,
      make: true,
      'just fmt lint': true,
      'just l': true,
      'make lint other': false,
      'make -i all': false,
      'make all || true': false,
      'just ship lint': false,
      'just l a.js': false,
    }
    for (const [at, [line, isRun]] of Object.entries(counts).entries()) {
      await agent.turn(printing('make check'), write(`src/${at}.js`, WRONG), printing(line))
      expect([line, (await lacksOf(agent)).length]).toEqual([line, isRun ? 0 : 1])
    }
  })

  test('lets a commit follow a target that gets the required one done', async ({ project }) => {
    const header = { requireCommand: 'make lint', action: 'block', before: 'git commit' }
    withRule(project, header, { Makefile: 'check: lint\nlint:\n\teslint .\nother:\n\ttrue\n' })
    const agent = await project.start(PRINTING)
    await agent.turn(write('src/sum.js', RIGHT))
    for (const [goal, outcomes] of Object.entries({ other: ['deny'], check: [] })) {
      const { notices } = await agent.turn(printing(`make ${goal} && git commit -am Sum`))
      expect(notices.map(({ outcome }) => outcome)).toEqual(outcomes)
    }
  })

  test('counts as the commands that it runs, a few levels deep', async ({ project }) => {
    withRule(project, {}, FILES)
    const agent = await project.start(PRINTING)
    const counts = {
      'npm run validate': true,
      'make test': true,
      just: true,
      'cd src && npm run validate': true,
      'pnpm check': false,
      'make build': false,
      'make -n test': false,
      'make loop': false,
      'cd web && npm run validate': false,
    }
    for (const [at, [line, isRun]] of Object.entries(counts).entries()) {
      await agent.turn(
        write(`src/${at}.js`, RIGHT),
        printing('npm test'),
        write(`src/${at}.js`, WRONG),
        printing(line),
      )
      expect([line, await lacksOf(agent)]).toEqual([line, isRun ? [] : ['npm test has not run']])
    }
  })

  test('may come before a commit in one call, if its failure would stop the commit', async ({ project }) => {
    withRule(
      project,
      { action: 'block', before: 'git commit' },
      { ...FILES, justfile: 'all:\n    -make test\n' },
    )
    const agent = await project.start(PRINTING)
    await agent.call(write('src/sum.js', RIGHT))
    const verdictOn = async (line) => (await agent.call(bash(line))).verdict
    expect([await verdictOn('just && git commit'), await verdictOn('make test && git commit')]).toEqual([
      'deny',
      'allow',
    ])
  })

  test('counts as it was when it ran, after a restart too', async ({ project }) => {
    withRule(project)
    const agent = await project.start(PRINTING)
    await agent.turn(write('src/sum.js', RIGHT), printing('npm run validate'), write('package.json', '{}'))
    await agent.saveAndLoad()
    expect(await lacksOf(agent)).toEqual([])
  })

  test('is looked into by allowCommand, and not by command', async ({ project }) => {
    const files = { 'gen.js': "fs = require('fs'); fs.writeFileSync('made/a.js', 'b')", 'made/a.js': 'a' }
    repositoryIn(
      project,
      { ...files, 'package.json': '{ "scripts": { "build": "node gen.js" } }' },
      {
        'made.md': ruleText({ globs: 'made/**', protect: true, allowCommand: 'node gen.js' }),
        'direct.md': ruleText({ command: 'node gen.js', action: 'block' }),
      },
    )
    const { end, told } = await (await project.start()).turn(bash('npm run build'))
    expect([end, told, project.file('made/a.js')]).toEqual(['completed', [], 'b'])
  })
})

describe('after the run', () => {
  const PYTHON = 'if a:\n    b()\n    c()\n'

  test.for([
    ['a formatter', {}, edit('src/sum.js', '(a, b) => b + a', '(a,b) =>\n  b+a'), false],
    ['white space that a script adds', {}, bash(unseenAppend('src/sum.js', '\n\n')), false],
    ['indentation that has a meaning', {}, edit('src/a.py', '    c()', 'c()'), true],
    ['a comment', {}, edit('src/sum.js', 'module', '// Adds.\nmodule'), true],
    ['a comment, under in: code', { in: 'code' }, edit('src/sum.js', 'module', '// Adds.\nmodule'), false],
    ['code, under in: code', { in: 'code' }, edit('src/sum.js', 'b + a', 'b * a'), true],
    ['code, under in: comments', { in: 'comments' }, edit('src/sum.js', 'b + a', 'b * a'), false],
    ['a file with no grammar, under in: code', { in: 'code' }, write('src/a.lua', '-- Adds.'), true],
  ])('%s', async ([, header, change, isOwed], { project }) => {
    withRule(project, header, { 'src/a.py': PYTHON })
    const agent = await project.start()
    await agent.turn(write('src/sum.js', RIGHT), bash('true || npm test'), change)
    expect(await lacksOf(agent)).toEqual(isOwed ? ['npm test has not run'] : [])
  })

  test('a comment does not hide a change of code before it, and a later turn of comments is not held up', async ({
    project,
  }) => {
    withRule(project, { in: 'code' })
    const agent = await project.start()
    const comment = (text) => edit('src/sum.js', 'module', `// ${text}\nmodule`)
    expect((await agent.turn(write('src/sum.js', RIGHT), comment('One'))).requests).toBe(4)
    expect((await agent.turn(comment('Two'))).told).toEqual([])
    expect(await lacksOf(agent)).toEqual(['npm test has not run'])
  })
})

test('white space alone does not meet requireChange', async ({ project }) => {
  repositoryIn(
    project,
    { 'NEWS.txt': 'Old\n' },
    { 'news.md': ruleText({ globs: 'src/**', requireChange: 'NEWS.txt' }) },
  )
  const agent = await project.start()
  await agent.turn(write('src/sum.js', RIGHT), write('NEWS.txt', 'Old\n\n'))
  expect(await lacksOf(agent)).toEqual(['NEWS.txt has not changed'])
})

describe('before: { saying }', () => {
  const CLAIM = { before: { saying: '(?i)tests pass' }, action: 'block' }

  test("is due only when the last reply matches, and then the session's earlier changes count", async ({
    project,
  }) => {
    withRule(project, CLAIM)
    const agent = await project.start(PRINTING)
    const early = { text: 'The tests pass so far.', ...write('src/sum.js', RIGHT) }
    expect((await agent.turn(early, 'Done.')).told).toEqual([])
    const { end, notices } = await agent.turn('Tests pass.', 'I have not run them.')
    expect([end, notices.map(({ outcome }) => outcome)]).toEqual(['completed', ['send-back']])
    expect(agent.text).toContain('Run it. Or correct your reply.')
  })

  test('holds a failed run against the reply though nothing has changed, until the user forgives', async ({
    project,
  }) => {
    withRule(project, CLAIM, { 'package.json': '{ "scripts": { "test": "vitest" } }' })
    const agent = await project.start(PRINTING)
    const stubborn = Array(5).fill('Tests pass.')
    expect((await agent.turn(...stubborn)).told).toEqual([])
    expect((await agent.turn(printing('npm test | tail', FAIL), ...stubborn)).end).toBe('failed')
    expect(agent.text).toContain('not met. When it last ran, `npm test` failed.')
    await agent.session.forgive('tests')
    expect((await agent.turn(...stubborn)).end).toBe('completed')
  })
})

test.for([
  ['interrupt', 2],
  ['block', 4],
])(
  'under %s, a reply that matches unlessSaying takes %i requests',
  async ([action, requests], { project }) => {
    withRule(project, { action, before: { unlessSaying: '\\?$' } })
    const agent = await project.start(PRINTING)
    const turn = await agent.turn(write('src/sum.js', RIGHT), 'Which one?', {
      text: 'Now.',
      ...printing('npm test'),
    })
    expect([turn.end, turn.requests]).toEqual(['completed', requests])
  },
)

test('ifPackageHas spares the files of a package that holds no such file', async ({ project }) => {
  const packages = {
    'site/package.json': '{}',
    'site/inner/package.json': '{}',
    'site/inner/deep/a.test.js': '',
  }
  withRule(project, { globs: '*.js', ifPackageHas: '*.test.js' }, packages)
  const agent = await project.start()
  const files = async () => (await agent.session.owed()).flatMap(({ owing }) => owing.files)
  await agent.turn(...['site/src/a.js', 'site/inner/b.js', 'src/c.js'].map((path) => write(path, RIGHT)))
  expect(await files()).toEqual(['site/inner/b.js', 'src/c.js'])
  await agent.turn(write('site/a.test.js', WRONG))
  expect(await files()).toContain('site/src/a.js')
})
