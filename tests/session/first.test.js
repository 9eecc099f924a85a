// What has to come first: `requireRead` and `requireFirst`.
import { describe, expect } from 'vitest'
import { bash, call, edit, read, requestsOf, ruleText, test, together, write } from '../support/agent.js'

const FILES = { 'docs/db.md': 'Use cents.\n', 'db/a.sql': 'a\n', 'src/a.ts': 'a\n' }
const start = (project, header, files = FILES) =>
  project.start({
    rules: { 'r.md': ruleText({ globs: 'db/**', requireRead: 'docs/db.md', ...header }) },
    files,
  })
const CHANGE = write('db/b.sql', 'b')

describe('requireRead', () => {
  test('a change is denied however often it is tried, by a tool or the shell, until the file is read', async ({
    project,
  }) => {
    const agent = await start(project)
    const tries = [
      CHANGE,
      CHANGE,
      edit('db/a.sql', 'a', 'b'),
      'echo b > db/b.sql',
      'sed -i.bak s/a/b/ db/a.sql',
      'rm db/a.sql',
    ]
    expect(await agent.fates(...tries)).toEqual(tries.map(() => 'deny'))
    expect(agent.results[0]).toContain('Read docs/db.md first')
    expect(agent.results[0]).not.toContain('You changed')
    expect(agent.told[0]).toBe('Denied by r on db/b.sql: docs/db.md has not been read')
    await agent.does(write('src/b.ts', 'b'), read('db/a.sql'), read('docs/db.md'), CHANGE)
    expect((await agent.finish()).verdict).toBe('allow')
  })

  test.for([read('docs/CLAUDE.md'), 'cat docs/CLAUDE.md'])(
    'a link to the file will do: %j',
    async (reading, { project }) => {
      const agent = await start(project, {}, { ...FILES, 'docs/CLAUDE.md': { link: 'db.md' } })
      expect(await agent.fates(CHANGE, reading, CHANGE)).toEqual(['deny', 'passed', 'passed'])
    },
  )

  test.for([
    ['cat docs/db.md', true],
    ['cd docs && head -50 db.md', true],
    ["sed -n '1,200p' docs/db.md", true],
    ['nl -ba docs/db.md | sed -n 1,80p', true],
    ['git show HEAD:docs/db.md', false],
    ['cat docs/*.md; false', true],
    ['bash -c "cat docs/db.md"', true],
    ['test -f none && cat docs/db.md', false],
    ['grep cents docs/db.md', false],
    ['cat docs/db.md | grep cents', false],
    ['cat docs/db.md > /dev/null', false],
    ['wc -l < docs/db.md', false],
    ['cp docs/db.md copy.md', false],
    ['ls docs/db.md', false],
  ])('%s counts as reading: %s', async ([line, counts], { project }) => {
    const agent = await start(project)
    expect((await agent.fates(line, CHANGE))[1]).toBe(counts ? 'passed' : 'deny')
  })

  test('a reading in the same reply has not been seen yet', async ({ project }) => {
    const agent = await start(project)
    expect(await requestsOf(agent, together(read('docs/db.md'), CHANGE), CHANGE)).toBe(3)
    expect([agent.results[1], project.file('db/b.sql')]).toEqual([
      expect.stringContaining('before you had seen docs/db.md'),
      'b',
    ])
  })

  test('a reading outlasts a turn and a restart, but not a compaction', async ({ project }) => {
    const agent = await start(project)
    await requestsOf(agent, read('docs/db.md'))
    await agent.saveAndLoad()
    agent.beginTurn()
    await agent.does(CHANGE)
    const compacted = [{ by: 'compaction', id: '1' }]
    agent.session.beginReply(compacted)
    // What was changed with the file in view owes nothing.
    expect((await agent.finish()).verdict).toBe('allow')
    expect((await agent.call(write('db/c.sql', 'c'))).text).toContain('is not in your context')
    await agent.does(read('docs/db.md'))
    agent.session.beginReply(compacted)
    await agent.does(write('db/c.sql', 'c'))
  })

  test('a subagent has to read for itself, and its parent owes nothing for that work', async ({
    project,
  }) => {
    const agent = await start(project)
    const [first, second] = [agent.subagent(), agent.subagent()]
    await first.does(read('docs/db.md'), CHANGE)
    expect([await second.fates(write('db/c.sql', 'c')), (await agent.finish()).verdict]).toEqual([
      ['deny'],
      'allow',
    ])
  })

  test('after a change that no call names, the model is sent back to read', async ({ project }) => {
    const agent = await start(project)
    expect(
      await requestsOf(agent, bash(project.sneak('db/a.sql')), 'Done.', read('docs/db.md'), 'Done.'),
    ).toBe(4)
    expect(agent.summaries).toEqual(['Sent back by r on db/a.sql: docs/db.md has not been read'])
  })

  test('it is quiet if there is no such file, or the agent may not read it, or has written it', async ({
    project,
  }) => {
    const agent = await start(project, { requireRead: ['docs/new.md', 'guides/*.md'] })
    await agent.does(CHANGE, write('docs/new.md', 'New.'), write('db/c.sql', 'c'))
    project.rules({ 'secret.md': ruleText({ globs: 'docs/**', protect: ['read'] }) })
    await (await project.start()).does(write('db/d.sql', 'd'))
  })

  test('any one of the files will do, but not one that is missing', async ({ project }) => {
    const agent = await start(project, { requireRead: 'docs/*.md' })
    expect(await agent.fates('cat docs/none.md', CHANGE)).toEqual(['failed', 'deny'])
    expect(agent.results[1]).toContain('Any file that matches docs/*.md will do.')
    await agent.does(read('docs/db.md'), CHANGE)
  })

  test('each folder has its own partner', async ({ project }) => {
    const files = { 'a/README.md': 'A', 'b [x]/README.md': 'B', 'README.md': 'Top', 'c/x.ts': '' }
    const agent = await start(project, { globs: '*.ts', requireRead: '{dir}/README.md' }, files)
    const writes = ['a/y.ts', 'b [x]/y.ts', 'c/y.ts', 'y.ts'].map((path) => write(path, 'y'))
    await agent.does(read('a/README.md'))
    expect(await agent.fates(...writes)).toEqual(['passed', 'deny', 'passed', 'deny'])
    expect(agent.results[2]).toContain('Read b [x]/README.md first')
  })

  test("a package's rule, and a file in the home folder", async ({ project }) => {
    const rule = ruleText({ requireRead: ['GUIDE.md', '~/guide.md'] })
    const agent = await project.start({
      files: { 'web/.agents/rules/r.md': rule, 'GUIDE.md': 'Top', '../guide.md': 'Mine' },
    })
    const change = write('web/a.ts', 'a')
    expect(
      await agent.fates(
        write('a.ts', 'a'),
        read('GUIDE.md'),
        change,
        'cat ~/guide.md'.replace('~', project.home),
        change,
      ),
    ).toEqual(['passed', 'passed', 'deny', 'passed', 'passed'])
  })

  test("a bare name means the root's file if there is one, and otherwise one at any depth", async ({
    project,
  }) => {
    const agent = await start(project, { requireRead: 'db.md' })
    await agent.does(read('docs/db.md'), CHANGE)
    project.write({ 'db.md': 'At the root' })
    expect(await agent.fates(write('db/c.sql', 'c'))).toEqual(['deny'])
  })

  test('a file that may be read after all is asked for', async ({ project }) => {
    project.rules({ 'secret.md': ruleText({ globs: 'docs/**', protect: ['read'], branch: 'release' }) })
    expect(await (await start(project)).fates(CHANGE)).toEqual(['deny'])
  })

  test('a change on another branch asks for nothing once it is merged', async ({ project }) => {
    const agent = await start(project, { branch: 'main' })
    await agent.does(
      'git switch -qc fix',
      CHANGE,
      'git add -A && git commit -qm Fix',
      'git switch -q main && git merge -q fix',
    )
    expect([(await agent.finish()).verdict, await agent.fates(write('db/c.sql', 'c'))]).toEqual([
      'allow',
      ['deny'],
    ])
  })

  test('with a condition, only a new match asks for the reading', async ({ project }) => {
    const agent = await start(project, { condition: 'DROP' })
    expect(await agent.fates(CHANGE, write('db/c.sql', 'DROP'))).toEqual(['passed', 'deny'])
  })

  test('with before and no globs, the command is stopped, and no change is', async ({ project }) => {
    const agent = await start(project, { globs: [], before: 'git tag' })
    expect(await agent.fates('git tag v1', CHANGE, 'cat docs/db.md && git tag v1')).toEqual([
      'deny',
      'passed',
      'deny',
    ])
    expect([await agent.debts(), (await agent.finish()).verdict]).toEqual([[], 'allow'])
    await agent.does(read('docs/db.md'), 'git tag v1')
  })

  test('with before and globs, the command is stopped once such a file has changed', async ({ project }) => {
    const agent = await start(project, { before: 'git tag' })
    await agent.does('git tag v1', CHANGE)
    expect(await agent.fates('git tag v2', read('docs/db.md'), 'git tag v2')).toEqual([
      'deny',
      'passed',
      'passed',
    ])
  })
})

describe('requireFirst', () => {
  const first = (project, header) =>
    project.start({
      rules: { 'r.md': ruleText({ requireFirst: 'sh look.sh', action: 'block', ...header }) },
      files: FILES,
    })

  test('a run that passes settles it for the session, whatever changes later', async ({ project }) => {
    const agent = await first(project, { globs: 'db/**' })
    expect(await agent.fates(CHANGE, 'sh look.sh', CHANGE)).toEqual(['deny', 'failed', 'deny'])
    expect([agent.results[0], agent.results[2]]).toEqual([
      expect.stringContaining('`sh look.sh` has not run. Run it first.'),
      expect.stringContaining('`sh look.sh` has not passed.'),
    ])
    project.write({ 'look.sh': '' })
    await agent.does('sh look.sh', CHANGE, write('db/c.sql', 'c'))
    expect((await agent.finish()).verdict).toBe('allow')
  })

  test('before a command, it may come earlier in the same line', async ({ project }) => {
    const agent = await first(project, { before: 'git tag' })
    project.write({ 'look.sh': '' })
    expect(await agent.fates(CHANGE, 'git tag v1 && sh look.sh', 'sh look.sh && git tag v1')).toEqual([
      'passed',
      'deny',
      'passed',
    ])
  })

  test.for(['r', undefined])(
    'the user can forgive a command that cannot pass (%s)',
    async (name, { project }) => {
      const agent = await first(project)
      expect((await agent.call(CHANGE)).text).toContain('/rules forgive r')
      expect(await agent.forgive(name)).toMatchObject([{ topic: 'forgiven', rules: ['r'] }])
      await agent.does(CHANGE)
      expect((await agent.finish()).verdict).toBe('allow')
    },
  )

  test('a run counts in every worktree', async ({ project }) => {
    const agent = await first(project, { requireFirst: 'git status' })
    await agent.does('git status', 'git worktree add -q ../fix', write('../fix/db/b.sql', 'b'))
  })

  test('the required command may itself change a covered file', async ({ project }) => {
    const agent = await first(project, { requireFirst: 'cp db/a.sql' })
    await agent.does('cp db/a.sql db/local.sql', CHANGE)
  })
})

describe("other tools' calls", () => {
  const OPEN_PR = call('mcp__github__create_pull_request', { title: "It's done", body: '-x' })

  test('loading a skill is reading its file', async ({ project }) => {
    const path = '.claude/skills/tables/SKILL.md'
    const agent = await start(project, { requireRead: path }, { [path]: 'Plurals' })
    const load = (skill) => call('skill', { skill })
    expect(await agent.fates(load('other'), CHANGE, load('tables'), CHANGE)).toEqual([
      'passed',
      'deny',
      'passed',
      'passed',
    ])
  })

  test.for([
    { before: 'tool:mcp__*__create_pull_request' },
    { condition: 'done', scope: 'tool:mcp__github__create_pull_request' },
  ])('a reading can hold such a call: %j', async (header, { project }) => {
    const agent = await start(project, { globs: [], ...header })
    expect(await agent.fates(CHANGE, OPEN_PR, read('docs/db.md'), OPEN_PR)).toEqual([
      'passed',
      'deny',
      'passed',
      'passed',
    ])
  })

  test('a search of a covered file is no change', async ({ project }) => {
    const agent = await start(project)
    await agent.does(read('db/a.sql'), call('mcp__db__describe', { path: 'db/a.sql' }))
  })

  test('such a call can be what has to come first, or after the last change', async ({ project }) => {
    const rules = {
      'issue.md': ruleText({ requireFirst: ['gh issue view', 'tool:web_fetch */issues/*'], action: 'block' }),
      'review.md': ruleText({ requireCommand: { run: 'tool:Task', with: '*review*' } }),
    }
    const agent = await project.start({ rules })
    const fetch = (path) => call('web_fetch', { url: `https://example.invalid/${path}` })
    const task = (prompt) => call('task', { description: 'Help', prompt })
    expect(
      await agent.fates(fetch('docs'), CHANGE, fetch('issues/1'), task('A review'), CHANGE, task('Search')),
    ).toEqual(['passed', 'deny', 'passed', 'passed', 'passed', 'passed'])
    expect(agent.results[1]).toContain('the tool `web_fetch` with `*/issues/*` has not run')
    await agent.saveAndLoad()
    expect(await agent.debts()).toEqual(['review db/b.sql'])
    await agent.does(task('Please\nreview it'))
    expect(await agent.debts()).toEqual([])
  })
})
