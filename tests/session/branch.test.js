import { describe, expect } from 'vitest'
import { bash, edit, requestsOf, ruleText, test, together, write } from '../support/agent.js'

const onMain = (header) => ({ 'main.md': ruleText({ branch: 'main', action: 'block', ...header }) })
const NO_COMMITS = onMain({ command: ['git commit', 'git push'] })
const COMMIT = 'git commit -q --allow-empty -m Mark'

/** `feature` is checked out. It and `main` are on the remote and ahead of it, and `theirs` is only on the remote. */
const HISTORY = `
git init -q --bare ../remote.git && git remote add origin ../remote.git
git branch feature && git branch release/1/x && git tag v1 && git push -q -u origin main feature release/1/x
git push -q origin main:theirs && git commit -q --allow-empty -m Ahead
git switch -q feature && git merge -q main`

/** The branches that a rule on every branch takes the line's last commit or push to be on, one by one. */
async function namedBy(project, line) {
  const names = ['main', 'feature', 'theirs', 'new', 'release/1/x', 'v1', 'side']
  const rules = names.map((branch, at) => [
    `${at}.md`,
    ruleText({ command: ['git commit', 'git push'], branch }),
  ])
  project.rules(Object.fromEntries(rules))
  const { session } = await project.start()
  const { violations } = await session.before({ id: '1', tool: 'bash', args: { command: line } })
  return violations
    .filter(({ rule }) => rule.origin === 'project')
    .map(({ holdsFor, failure }) => failure ?? holdsFor.name)
    .sort()
}

describe('as the real git has it', () => {
  test.for([
    'true',
    'git switch main',
    'git checkout -q main',
    'git -c advice.detachedHead=false switch main',
    'git -C src switch main',
    'git switch -c new',
    'git switch --create=new main',
    'git checkout -B new origin/main',
    'git checkout --orphan new',
    'git switch main && git switch -',
    'git switch -',
    'git checkout @{-1}',
    'git checkout theirs',
    'git switch --track origin/theirs',
    'git switch --detach main',
    'git checkout v1',
    'git checkout origin/main',
    'git checkout HEAD',
    'git checkout main -- src/a.ts',
    'git checkout main src/a.ts',
    'git checkout -- src/a.ts',
    'git checkout main --',
    'git checkout src',
    'git checkout .',
    'git branch new && git switch new',
    'git branch -m new',
    'git branch -m main side',
    'git rebase main release/1/x',
    'git rebase --onto main origin/main',
    'echo x >> src/a.ts && git stash -q && git stash branch new',
    'git worktree add ../side main',
    'git worktree add ../other main && cd ../other',
    'git worktree add -b new .worktrees/x && cd .worktrees/x/src',
    'git worktree add ../side && cd ../side',
    'git worktree add --detach ../side && cd ../side',
    'git switch main && mkdir -p a/b && cd a/b',
    '(git switch main) && sh -c "git switch -c new"',
    'B=main; git switch "$B"',
    'echo "git switch main"',
  ])('the branch of a commit after: %s', async (start, { project }) => {
    project.commit({ 'src/a.ts': 'a\n' })
    project.sh(HISTORY)
    const line = `${start} && ${COMMIT}`
    const named = await namedBy(project, line)
    const real = project.sh(`{ ${line}; } >&2 && git branch --show-current`).trim()
    expect(named).toEqual(real ? [real] : [])
  })

  test.for([
    'git switch -c new',
    'git switch -c main',
    'git checkout -b main',
    'git checkout -B main',
    'git switch -c main || git switch main',
    'git branch -D main; git switch -c main',
    'git switch new',
    'git switch theirs',
    'git branch new; git switch new',
  ])('the branch of a commit that runs even if this fails: %s', async (start, { project }) => {
    project.commit()
    project.sh(HISTORY)
    const named = await namedBy(project, `${start}\n${COMMIT}`)
    expect(named).toEqual([project.sh(`{ ${start}; } >&2; git branch --show-current`).trim()])
  })

  test.for([
    ['git push'],
    ['git push -u origin HEAD'],
    ['git push origin @'],
    ['git push origin HEAD:main'],
    ['git push origin +feature:refs/heads/main'],
    ['git push origin main'],
    ['git push origin main:new feature'],
    ['git push origin "$(git branch --show-current)"'],
    ['git push origin :theirs'],
    ['git push --delete origin theirs'],
    ['git push --all'],
    ['git push origin v1'],
    ['git push origin tag v1'],
    ['git push --tags'],
    ['git tag new && git push origin new'],
    ['git push origin HEAD:refs/for/main'],
    ['git switch -q main && git push'],
    ['git switch -qc new && git push origin HEAD'],
    ['git push', 'git config push.default upstream && git branch -u origin/main'],
    ['git push origin feature', 'git config push.default upstream && git branch -u origin/main'],
    ['git push origin HEAD', 'git config push.default upstream && git branch -u origin/main'],
    ['git push', 'git config push.default current && git branch -u origin/main'],
    ['git push', 'git config push.default matching'],
    ['git push', 'git config remote.origin.push HEAD:main'],
  ])('the branches that are pushed to, case %#: %s', async ([line, setUp = 'true'], { project }) => {
    project.commit({ 'src/a.ts': 'a\n' })
    project.sh(`${HISTORY}\n${setUp}`)
    const named = await namedBy(project, line)
    const report = project.sh(line.replace('push', 'push --porcelain'))
    expect(named).toEqual((report.match(/(?<=:refs\/heads\/)\S+/g) ?? []).sort())
  })
})

test('a commit on main is denied, and goes through once the model has made a branch', async ({ project }) => {
  const agent = await project.start({ rules: NO_COMMITS })
  expect(await agent.fates(COMMIT, `git switch -qc fix && ${COMMIT}`, COMMIT)).toEqual([
    'deny',
    'passed',
    'passed',
  ])
  expect(agent.results[0]).toContain('The rule holds for the branch `main`.')
  // The user switches between two calls.
  project.git('switch', '-q', 'main')
  expect(await agent.fates(COMMIT)).toEqual(['deny'])
})

test('a reply that switches in one call and commits in the next is not cut off', async ({ project }) => {
  const agent = await project.start({ rules: NO_COMMITS })
  expect(await requestsOf(agent, together(bash('git switch -qc fix'), bash(COMMIT)))).toBe(2)
  expect([agent.frames, project.git('log', '--format=%s', 'main..fix')]).toEqual([[], 'Mark\n'])
})

test('a branch that only running would show is not judged, and the denial names a way out', async ({
  project,
}) => {
  const agent = await project.start({ rules: NO_COMMITS })
  const { text } = await agent.call(bash(`git switch "$(cat name)" && ${COMMIT}`))
  expect(text).toContain('switch to it in a call of its own')
  await agent.does(`git switch -qc "fix/$(date +%s)" && ${COMMIT}`)
})

test('a folder in no repository, and a scratch repository that the line makes, are on no branch', async ({
  project,
}) => {
  const agent = await project.start({ rules: NO_COMMITS })
  const commit = `git -c user.name=a -c user.email=a@example.invalid commit -q --allow-empty -m Mark`
  await agent.does(
    `mkdir ../scratch && cd ../scratch && git init -q -b main && ${commit}`,
    `git init -q -b main tmp && cd tmp && ${commit}`,
    `cd "$(mktemp -d "$HOME/XXXX")" && git init -q -b main && ${commit}`,
  )
  expect(await agent.fates(`git init -q && ${COMMIT}`)).toEqual(['deny'])
})

test.for([
  ['release/*', 'release/1/x', true],
  ['release/', 'release/1', true],
  ['main', 'feature/main', false],
  ['{main,master}', 'master', true],
  ['refs/heads/main', 'main', true],
  [['!feat/*', '!fix/*'], 'wip', true],
  [['!feat/*', '!fix/*'], 'fix/a', false],
])('branch: %j on %s', async ([branch, name, holds], { project }) => {
  const agent = await project.start({ rules: onMain({ command: 'git commit', branch }) })
  project.git('switch', '-qC', name)
  expect(await agent.fates(COMMIT)).toEqual([holds ? 'deny' : 'passed'])
})

describe('files', () => {
  const start = (project) =>
    project.start({ rules: onMain({ protect: true, globs: 'src/**' }), files: { 'src/a.ts': 'a\n' } })

  test('work that was done on a branch is not blamed once it is merged', async ({ project }) => {
    const agent = await start(project)
    expect(await agent.fates(edit('src/a.ts', 'a', 'b'))).toEqual(['deny'])
    await agent.does(
      'git switch -qc fix && echo b > src/a.ts',
      write('src/b.ts', 'b'),
      project.sneak('src/a.ts'),
      'git add -A && git commit -qm Fix',
      'git switch -q main && git merge -q fix',
    )
    expect([await agent.debts(), (await agent.finish()).verdict]).toEqual([[], 'allow'])
  })

  test('a change that is found on main is owed until it moves to a branch', async ({ project }) => {
    const agent = await start(project)
    expect(await agent.fates(project.sneak('src/a.ts'), 'git commit -qam Fix')).toEqual(['owe', 'hold'])
    await agent.does('git switch -qc fix', 'git commit -qam Fix')
    expect(await agent.debts()).toEqual([])
  })

  test('each worktree has its own branch', async ({ project }) => {
    const agent = await start(project)
    await agent.does('git worktree add -q ../fix', write('../fix/src/a.ts', 'b'))
    expect(await agent.fates(write('src/a.ts', 'b'))).toEqual(['deny'])
  })

  test('a reply of many denied calls does not use up the turn', async ({ project }) => {
    const agent = await start(project)
    const writes = together(...Array.from({ length: 12 }, (_, at) => write(`src/${at}.ts`, 'x')))
    expect(await requestsOf(agent, writes, bash('git switch -qc fix'), writes)).toBe(4)
    expect(project.file('src/11.ts')).toBe('x')
  })
})

test('an obligation is due only before a push to that branch, wherever the change was made', async ({
  project,
}) => {
  const rules = onMain({ requireCommand: 'pwd', before: 'git push' })
  const agent = await project.start({ rules })
  project.sh(HISTORY)
  await agent.does(write('a.ts', 'a'), 'git push -q')
  const push = 'git push -q origin HEAD:main'
  expect(await agent.fates(push, 'pwd', push)).toEqual(['deny', 'passed', 'passed'])
})

test('a pattern on a command line, and one on prose', async ({ project }) => {
  const agent = await project.start({ rules: onMain({ condition: 'wip' }) })
  expect(await agent.fates('echo wip && git switch -qc fix', 'git switch -qc fix && echo wip')).toEqual([
    'deny',
    'passed',
  ])
  expect(await requestsOf(agent, 'It is wip.')).toBe(1)
  project.git('switch', '-q', 'main')
  expect(await requestsOf(agent, 'It is wip.', 'It is done.')).toBe(2)
})
