// What the command line knows of branches, partners and readings, and what it says of the rest.
import { expect } from 'vitest'
import { places, test } from '../support/cli.js'
import { claudeLog, codexLog, dshLog } from '../support/recordings.js'
import { ruleText } from '../support/rule-text.js'

function commit(user, files) {
  user.write(files)
  user.git('add', '.')
  user.git('commit', '-qm', 'Work')
}

test('scan and test take the branch that is checked out, and scan says so if there is none', ({ user }) => {
  user.rules({ 'r.md': ruleText({ condition: 'SNAPSHOT', globs: '*.xml', branch: 'main' }) })
  commit(user, { 'pom.xml': 'SNAPSHOT' })
  const fires = () => user.run('test SNAPSHOT --path pom.xml --json').json().triggered.length
  expect([places(user), fires()]).toEqual([['pom.xml:1:1'], 1])
  user.git('switch', '-qc', 'next')
  expect([places(user), fires(), user.run('scan').stderr]).toEqual([
    [],
    0,
    expect.not.stringContaining('cannot'),
  ])
  user.git('switch', '-q', '--detach')
  expect(user.run('scan')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('r (branch, and none is checked out)'),
  })
})

test('scan --changed reports each missing partner at its file, and names the rules that need a session', ({
  user,
}) => {
  user.rules({
    'pairs.md': ruleText({ globs: 'src/*.py', requireChange: ['tests/test_{name}.py', { adds: '>>> ' }] }),
    'made.md': ruleText({ condition: 'x', globs: 'src/**', allowCommand: 'make' }),
    'read.md': ruleText({ requireRead: 'README.md' }),
    'push.md': ruleText({ command: 'git push', branch: 'main' }),
  })
  commit(user, { 'README.md': 'Hello' })
  user.write({
    'src/a.py': 'x',
    'src/b.py': 'x',
    'src/c.py': 'x',
    'src/d.py': '>>> 1',
    'tests/test_b.py': 'x',
  })
  expect(places(user, '--changed')).toEqual(['src/a.py:1:1', 'src/c.py:1:1'])
  expect(user.run('scan --changed').stderr).toContain(
    'Not judged by a scan: made (allowCommand), read (requireRead).',
  )
})

test('check warns of a requireRead whose file is missing', ({ user }) => {
  user.write({ 'docs/db.md': 'Cents', 'web/GUIDE.md': 'Web' })
  const wanted = { a: 'docs/db.md', b: 'docs/bd.md', c: '{dir}/GUIDE.md', d: '{dir}/README.md', e: 'docs' }
  for (const [name, requireRead] of Object.entries(wanted))
    user.rules({ [`${name}.md`]: ruleText({ requireRead }) })
  expect(user.run('check --json').json().problems).toMatchObject([
    {
      severity: 'warning',
      path: '.agents/rules/b.md',
      message: expect.stringContaining('the rule does nothing'),
    },
    { path: '.agents/rules/d.md' },
    { path: '.agents/rules/e.md' },
  ])
})

test('check warns of a cwd that is no folder, and list shows what narrows a rule', ({ user }) => {
  user.write({ 'packages/web/a.ts': '' })
  for (const cwd of ['packages', 'web']) user.rules({ [`${cwd}.md`]: ruleText(`command: make\ncwd: ${cwd}`) })
  expect(user.run('check --json').json().problems).toMatchObject([{ path: '.agents/rules/web.md' }])
  expect(user.run('list').stdout).toContain('make  cwd: packages')
})

test.for([
  ['dsh', dshLog, (log) => log, { hits: 2, unjudged: 1 }],
  [
    'claude',
    claudeLog,
    (log) => log.replaceAll('"sessionId"', '"gitBranch":"main","sessionId"'),
    { hits: 3, unjudged: 0 },
  ],
  [
    'codex',
    codexLog,
    (log) => log.replace('"cwd"', '"git":{"branch":"main"},"cwd"'),
    { hits: 3, unjudged: 0 },
  ],
])(
  "replay follows the branch through %s's recordings, from where they show it",
  ([, logOf, withBranch, expected], { user }) => {
    user.rules({ 'r.md': ruleText({ command: ['git commit', 'git push'], branch: 'main' }) })
    const lines = [
      'git commit',
      'git push origin HEAD:main',
      'git switch -c fix',
      'git commit',
      'git checkout main',
      'git commit',
    ]
    user.write({ 'log.jsonl': withBranch(logOf([lines.map((run) => ({ run }))], { cwd: user.project })) })
    expect(user.run('replay log.jsonl -r .agents/rules/r.md --json').json().rules).toMatchObject([expected])
  },
)
