import { execSync } from 'node:child_process'
import { expect, inject } from 'vitest'
import { call } from '../harness/model.js'
import { ALL } from '../support/all.js'
import { runCli } from '../support/cli.js'
import { blocksIn, HOST, sharingTest as test } from '../support/e2e.js'
import { banned, framesIn, ruleText, turn, write } from '../support/enforcing.js'

test('show prints exactly what a session gets', async ({ box }) => {
  const config = { maxBytes: 1500, maxFileBytes: 5000, sources: ['claude'] }
  box.globalRules({ 'dropped.md': 'x'.repeat(1000), 'kept.md': 'Use </rule> and {{x}} 汉' })
  box.rules({
    'big.md': 'x'.repeat(6000),
    'path.md': ruleText({ paths: 'src/**' }),
    'sub.md': ruleText({ agents: 'sub' }),
    'link.md': { link: '../../notes.md' },
  })
  box.write({
    'notes.md': 'Linked.',
    '.claude/rules/c.md': 'From Claude.',
    'patch.yml': JSON.stringify([{ id: 'agents-rules', config }]),
  })
  await box.run('Hello', { config })
  expect(runCli(box, ['show', '--config', 'patch.yml']).stdout).toBe(
    `${blocksIn(box.model.requests[0])[0]}\n`,
  )
})

test('test and a live session agree', async ({ box }) => {
  const remind = (header) => banned({ interruptMode: 'never', repeatMode: 'always', ...header })
  box.rules({
    'word.md': remind({ condition: 'banned\\b' }),
    'src.md': remind({ globs: 'src/**' }),
    'ast.md': remind({ condition: 'nothing', astCondition: 'f($A)' }),
    'raw.md': remind({ condition: '\\{"command":"echo', scope: 'bash' }),
    'sql.md': remind({ condition: '*.sql' }),
  })
  box.write({ 'src/keep': '', link: { link: 'src' } })
  const writing = (path, text) => [['--tool', 'write', '-p', path, text], write(path, text)]
  const cases = [
    [['It is banned'], 'It is banned'],
    [['bannedWord'], 'bannedWord'],
    [['--tool', 'bash', 'echo banned'], call('bash', { command: 'echo banned', description: 'Echo' })],
    [['--tool', 'grep', 'banned'], call('grep', { pattern: 'banned' })],
    writing('link/a.ts', 'f(bannedWord); if (t) clearTimeout(t)'),
    writing('a.sql', 'f(1)'),
  ]
  const host = await box.start()
  const live = []
  for (const [, reply] of cases) {
    const session = await host.create()
    await turn(box, session, reply)
    await turn(box, session)
    live.push(
      framesIn(box.model.requests.at(-1))
        .map((frame) => frame.split(':')[1])
        .sort(),
    )
  }
  expect(live).toEqual([
    ['word'],
    [],
    ['raw', 'word'],
    [],
    ['ast', 'src', 'ts-redundant-clear-guard'],
    ['sql'],
  ])
  expect(
    cases.map(([args]) =>
      runCli(box, ['test', '--json', ...args])
        .json()
        .triggered.map(({ name }) => name)
        .sort(),
    ),
  ).toEqual(live)
})

// No host takes part in this, so once is enough. npm is slow, so the quick suite leaves it out.
test.runIf(ALL && HOST.name === 'npm')(
  'installed from the tarball into an empty project, npx runs it',
  ({ bare }) => {
    bare.write({ 'package.json': '{ "private": true }' })
    const inProject = (line) => execSync(line, { cwd: bare.project, encoding: 'utf8', stdio: 'pipe' })
    inProject(`npm install --prefer-offline --ignore-scripts --no-audit "${inject('tarball')}"`)
    expect(inProject('npx --no-install dsh-agents-rules init')).toContain('example-enforced.md')
    expect(inProject('npx --no-install dsh-agents-rules test -p a.ts TRY_A_RULE')).toContain(
      'example-enforced interrupts',
    )
  },
)
