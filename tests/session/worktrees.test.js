// A file in another worktree is that same path of the project.
import { join } from 'node:path'
import { describe, expect } from 'vitest'
import { bash, edit, ruleText, test, write } from '../support/agent.js'
import { COMMIT, MIG, NO_ANY, OLD_FUNCTION, startWith, TESTS } from '../support/team-rules.js'

const add = (folder) => `git worktree add -q ${folder}`

describe.for(['.worktrees/x', '../x', '.agents/worktrees/x'])('a worktree at %s', (x) => {
  test.for(['before', 'during'])(
    'that is made %s the session is judged as the main one',
    async (when, { project }) => {
      let agent = await startWith(project, { ...NO_ANY, ...MIG })
      if (when === 'during') await agent.does(add(x))
      else {
        project.sh(add(x))
        agent = await project.start()
      }
      const at = (path) => join(project.root, x, path)
      await agent.does(edit(at('src/legacy.ts'), 'first', 'one'), write(at('migrations/002.sql'), 'new\n'))
      await agent.does(write(at('docs/a.ts'), 'let free: any\n'), `cd ${x} && ${COMMIT}`)
      const offences = [
        write(at('src/b.ts'), 'let b: any\n'),
        edit(at('src/a.ts'), 'Order', 'any'),
        `cd ${x} && echo 'let b: any' >> src/a.ts`,
        edit(at('migrations/001.sql'), 'orders', 'rows'),
        `git -C ${x} rm migrations/001.sql`,
      ]
      expect(await agent.fates(...offences)).toEqual(offences.map(() => 'deny'))

      expect(await agent.fates(`cd ${x} && ${project.sneak('src/a.ts')}`)).toEqual(['owe'])
      expect(agent.text).toContain(`in ${x}/src/a.ts:2`)
      const commits = [
        `cd ${x} && ${COMMIT}`,
        `git -C ${x} commit -qam Work`,
        bash(COMMIT, { workdir: at('src') }),
      ]
      expect(await agent.fates(...commits)).toEqual(commits.map(() => 'hold'))
      expect((await agent.finish()).verdict).toBe('send-back')
      await agent.does(write('README.md', 'More\n'), COMMIT, edit(`${x}/src/a.ts`, 'any', 'Row'), commits[1])
    },
  )

  test('is judged in the line that makes it', async ({ project }) => {
    const agent = await startWith(project, { ...NO_ANY, ...MIG })
    const offend = "echo 'let b: any' >> src/a.ts && rm migrations/001.sql"
    const line = `${add(x)} && cd ${x} && ${offend} && ${COMMIT}`
    expect(await agent.fates(line, `git -C ${x} push`)).toEqual(['owe', 'hold'])
    expect((await agent.debts()).sort()).toEqual([`mig ${x}/migrations/001.sql`, `no-any ${x}/src/a.ts`])
  })

  test('may be made, used, merged and removed without a word', async ({ project }) => {
    const agent = await startWith(project, { ...NO_ANY, ...MIG, ...TESTS })
    await agent.does(`${add(x)} && cd ${x} && echo 'fine()' >> src/legacy.ts && npm test && ${COMMIT}`)
    await agent.does('git merge -q x', `rm -rf ${x}`, 'git worktree prune')
    expect(await agent.debts()).toEqual([])
  })
})

test('a worktree that git does not ignore is not taken for new files', async ({ project }) => {
  const agent = await startWith(project, {
    'r.md': ruleText({ condition: ': any', globs: '*.ts', action: 'block' }),
  })
  await agent.does(
    `${add('trees/x')} && npm test`,
    'git worktree move trees/x trees/y',
    'git worktree remove trees/y',
  )
  expect(await agent.debts()).toEqual([])
})

test('a script that is started in the main worktree answers for what it does in another', async ({
  project,
}) => {
  const agent = await startWith(project, NO_ANY)
  await agent.does(add('../x'))
  expect(await agent.fates(`${project.script('echo "let b: any" >> "$1/src/a.ts"')} ../x`)).toEqual(['owe'])
  expect(await agent.fates('git -C ../x commit -qam Work')).toEqual(['hold'])
})

test('a commit is held only for what its own worktree owes', async ({ project }) => {
  const agent = await startWith(project, NO_ANY)
  await agent.does(add('../x'), write('../x/src/a.ts', 'let row: Row\n'))
  expect(await agent.fates(project.sneak('src/a.ts'), `cd ../x && ${COMMIT}`, COMMIT)).toEqual([
    'owe',
    'passed',
    'hold',
  ])
})

test("a commit in another worktree releases a match if it is the user's, but not if it is a script's", async ({
  project,
}) => {
  const agent = await startWith(project, NO_ANY)
  await agent.fates(
    add('../x'),
    `cd ../x && ${project.sneak('src/a.ts')}`,
    project.script(`cd ../x && ${COMMIT}`),
  )
  expect(await agent.debts()).toEqual(['no-any ../x/src/a.ts'])
  project.sh(`cd ../x && echo 'fine()' >> src/a.ts && ${COMMIT}`)
  await agent.does('git merge -q x')
  expect(await agent.debts()).toEqual([])
})

test('a clone beside the project is no worktree', async ({ project }) => {
  const agent = await startWith(project, NO_ANY)
  await agent.does('git clone -q . ../clone', write('../clone/src/a.ts', 'let row: any\n'))
  expect(await agent.debts()).toEqual([])
})

test('a subagent in a worktree is judged there, and its parent answers for it', async ({ project }) => {
  const agent = await startWith(project, NO_ANY)
  await agent.does(add('.agents/worktrees/x'))
  const helper = agent.subagent({ cwd: '.agents/worktrees/x' })
  const { told } = await helper.turn(
    write('src/b.ts', 'let b: any\n'),
    bash(project.sneak('src/a.ts')),
    bash(COMMIT),
  )
  expect(told.map((line) => line.split(' ')[0])).toEqual(['Interrupted', 'Found', 'Commit'])
  expect(await agent.debts()).toEqual(['no-any .agents/worktrees/x/src/a.ts'])
  await helper.does(edit('src/a.ts', 'any', 'Row'), COMMIT)
  expect(await agent.debts()).toEqual([])
})

test('a session that starts in a linked worktree judges the main one too', async ({ project }) => {
  await startWith(project, NO_ANY)
  project.sh(add('.worktrees/x'))
  project.root = join(project.root, '.worktrees', 'x')
  const agent = await project.start()
  expect(
    await agent.fates(write('../../src/b.ts', 'let b: any\n'), `cd ../.. && ${project.sneak('src/a.ts')}`),
  ).toEqual(['deny', 'owe'])
  expect(await agent.debts()).toEqual(['no-any ../../src/a.ts'])
  await agent.does(write('README.md', 'More\n'), COMMIT)
})

test('a match stays owed when its worktree is moved, or a stash takes it to another', async ({ project }) => {
  const agent = await startWith(project, NO_ANY)
  await agent.fates(add('../x'), `cd ../x && ${project.sneak('src/a.ts')}`, 'git worktree move ../x ../y')
  expect(await agent.debts()).toEqual(['no-any ../y/src/a.ts'])
  await agent.fates('git -C ../y stash', 'git stash pop')
  expect([await agent.debts(), await agent.fates(COMMIT)]).toEqual([['no-any src/a.ts'], ['hold']])
})

test('a line that is removed in one worktree excuses no copy in another', async ({ project }) => {
  const agent = await startWith(project, NO_ANY)
  await agent.does(add('../x'), edit('src/legacy.ts', OLD_FUNCTION, ''))
  expect(await agent.fates(write('../x/src/b.ts', OLD_FUNCTION), write('src/b.ts', OLD_FUNCTION))).toEqual([
    'deny',
    'passed',
  ])
})

describe('a worktree that is removed and added again under its name', () => {
  const AGAIN = ['git worktree remove --force ../x', 'git worktree add -q ../x other']

  test.for([
    ['in two calls', (agent) => agent.does(...AGAIN)],
    ['in one line', (agent) => agent.does(`${AGAIN.join(' && ')} && cd ../x && npm install`)],
    ['by the user', (_, { sh }) => sh(AGAIN.join(' && '))],
  ])('%s starts afresh', async ([, renew], { project }) => {
    const agent = await startWith(project, { ...MIG, ...TESTS, ...NO_ANY })
    project.git('switch', '-c', 'other')
    project.commit({ 'migrations/002.sql': 'theirs\n', 'src/a.ts': 'let theirs\n' })
    project.git('switch', 'main')
    await agent.does(
      add('../x'),
      write('../x/migrations/002.sql', 'mine\n'),
      write('../x/src/a.ts', 'let mine\n'),
    )
    await renew(agent, project)
    expect(await agent.debts()).toEqual([])
    expect(await agent.fates('rm ../x/migrations/002.sql')).toEqual(['deny'])
  })

  test("still owes a match of the agent's that its branch holds", async ({ project }) => {
    const agent = await startWith(project, NO_ANY)
    await agent.fates(add('../x'), `cd ../x && ${project.sneak('src/a.ts')} && ${COMMIT}`)
    await agent.does('git worktree remove ../x', 'git worktree add -q ../x x')
    expect(await agent.debts()).toEqual(['no-any ../x/src/a.ts'])
  })
})

describe('an obligation in a worktree', () => {
  test('is settled only there, and the message says where', async ({ project }) => {
    const agent = await startWith(project, TESTS)
    await agent.does(
      add('../x'),
      write('../x/src/b.ts', 'b\n'),
      write('README.md', 'More\n'),
      COMMIT,
      'npm test',
    )
    const commit = `cd ../x && ${COMMIT}`
    expect(await agent.fates(commit, `npm test && ${commit}`)).toEqual(['deny', 'deny'])
    expect(agent.results.at(-1)).toMatch(/You changed \.\.\/x\/src\/b\.ts\..* in the worktree \.\.\/x\./)
    expect((await agent.finish()).verdict).toBe('send-back')
    await agent.does('cd ../x && npm test', commit)
    expect((await agent.finish()).verdict).toBe('allow')
  })

  test("asks for that worktree's partner file", async ({ project }) => {
    const agent = await startWith(project, {
      'log.md': ruleText({ globs: 'src/**', requireChange: 'README.md' }),
    })
    await agent.does(add('../x'), write('../x/src/b.ts', 'b\n'), write('README.md', 'More\n'))
    expect((await agent.finish()).verdict).toBe('send-back')
    expect(agent.text).toMatch(/README\.md has to change.* in the worktree \.\.\/x\./)
    await agent.does(write('../x/README.md', 'More\n'))
    expect(await agent.debts()).toEqual([])
  })
})
