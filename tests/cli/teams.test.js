import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { writeFiles } from '../harness/files.js'
import { places, test } from '../support/cli.js'
import { banned, ruleText } from '../support/enforcing.js'
import { walkThrough } from '../support/walk-through.js'

const problems = (user, flags = '') =>
  user
    .run(`check --json ${flags}`.trim())
    .json()
    .problems.map(({ path, line, severity, message }) => `${path}:${line} ${severity} ${message}`)
const profile = (user, config) =>
  user.write({ 'profile.yml': JSON.stringify([{ id: 'agents-rules', config }]) })
/** What each rule that fires on the text does. */
const actions = (user, ...args) =>
  user
    .run(['test', '--config', 'profile.yml', ...args])
    .stdout.match(/^\S+ (?:reminds|interrupts|asks|blocks)/gm) ?? []

describe('.agents/rules.yml', () => {
  test('the profile comes first, then the project, the header, the default of the project, and that of the profile', ({
    user,
  }) => {
    user.rules({
      'a.md': banned(),
      'b.md': banned({ action: 'block' }),
      'c.md': banned({ action: 'interrupt' }),
      'd.md': banned(),
      'e.md': banned(),
      'f.md': banned({ repeatMode: 'always' }),
    })
    writeFiles(user.home, { '.agents/rules/global.md': banned() })
    user.write({
      '.agents/rules.yml':
        '\uFEFFaction: ask\r\nrules:\r\n  a: off\r\n  b: warn\r\n  e: off\r\n  f: interrupt\r\n',
    })
    profile(user, { rules: { a: 'block' }, ttsr: { interruptMode: 'never' } })
    expect(actions(user, '-p', 'a.ts', 'banned')).toEqual([
      'global reminds',
      'a blocks',
      'b reminds',
      'c interrupts',
      'd asks',
      'f interrupts',
    ])
  })

  test.for(['\n', '\r\n', '\r'])(
    'is read with the line end %j, and a problem has its line',
    (end, { user }) => {
      user.rules({ 'a.md': banned() })
      user.write({ '.agents/rules.yml': ['# Ours', 'rules:', '  a: block', 'acton: ask', ''].join(end) })
      profile(user, {})
      expect(actions(user, '-p', 'a.ts', 'banned')).toEqual(['a blocks'])
      expect(problems(user)).toEqual([expect.stringContaining('rules.yml:4 error')])
    },
  )

  test("a project can change a built-in rule, but nothing that is the user's", ({ user }) => {
    writeFiles(user.home, { '.agents/rules/mine.md': ruleText({ command: 'git push', action: 'block' }) })
    user.write({ '.agents/rules.yml': 'rules: { mine: off, sh-force-push: ask }' })
    const push = (config) => (profile(user, config), actions(user, '--tool', 'bash', 'git push -f'))
    expect(push({})).toEqual(['mine blocks', 'sh-force-push asks'])
    expect(push({ ttsr: { disabledRules: ['sh-force-push'] } })).toEqual(['mine blocks'])
    expect(problems(user)).toEqual([expect.stringContaining("mine is not this project's rule")])
    user.rules({ 'sh-force-push.md': ruleText({ enabled: false }) })
    expect(push({ rules: { 'sh-force-push': 'block' } })).toEqual(['mine blocks', 'sh-force-push blocks'])
  })

  test('sources stay inside the project', ({ user }) => {
    writeFiles(user.home, { 'outside/secret.md': 'Secret.', '.claude/rules/mine.md': 'Mine.' })
    user.write({
      '.agents/rules.yml': `sources:\n${['claude', 'node_modules/@acme/rules', '../outside', '~/outside', join(user.home, 'outside'), 'link', 'absent'].map((one) => `  - ${one}\n`).join('')}`,
      '.claude/rules/ours.md': 'Ours.',
      'node_modules/@acme/rules/shared.md': 'Shared.',
      'node_modules/@acme/rules/leak.md': { link: join(user.home, 'outside', 'secret.md') },
      link: { link: '../outside' },
      'apps/web/.agents/rules/leak.md': { link: join(user.home, 'outside', 'secret.md') },
    })
    expect(user.run('show --cwd apps/web').stdout.match(/^\w+\.$/gm)).toEqual(['Ours.', 'Shared.'])
    expect(problems(user).map((problem) => problem.split(' ')[0])).toEqual([
      ...[4, 5, 6].map((line) => `.agents/rules.yml:${line}`),
      'node_modules/@acme/rules/leak.md:1',
      'link:1',
      'absent:1',
      'apps/web/.agents/rules/leak.md:1',
    ])
  })

  test.for([
    ['rules:\n  r: off\n\tx: y', ':3 error This file is ignored, as it is not valid YAML', true],
    ['- r', ':1 error This file takes the keys', true],
    ['actoin: block\nrules: { r: off }', ':1 error The key actoin is ignored. Did you mean action?', false],
    ['hooks: { custom: [] }\nrules: { r: off }', ':1 error The key hooks is ignored', false],
    ['rules:\n  r: false\n  sh-force-push: never', ':3 error sh-force-push takes off, or one of', false],
    [
      'rules:\n  r: off\n  sh-froce-push: off',
      ':3 error No rule is named sh-froce-push. Did you mean sh-force-push?',
      false,
    ],
    ['rules:\n  r: off\n  something-else: off', ':3 error No rule is named something-else', false],
    [{ link: '../.env' }, ':1 error Skipped: it is a link', true],
  ])('%j is a problem, and the rest loads', ([settings, problem, isOn], { user }) => {
    user.rules({ 'r.md': banned() })
    user.write({ '.agents/rules.yml': settings, '.env': 'SECRET: 1' })
    expect(problems(user)).toEqual([expect.stringContaining(`.agents/rules.yml${problem}`)])
    expect(user.run('test --json banned').json().triggered).toHaveLength(Number(isOn))
  })

  test('its JSON Schema has each key', () => {
    const { properties, additionalProperties } = JSON.parse(
      readFileSync(inRepo('lib', 'rules.schema.json'), 'utf8'),
    )
    expect([Object.keys(properties), additionalProperties]).toEqual([
      ['sources', 'action', 'rules', 'enforces'],
      false,
    ])
    expect(properties.action.enum).toContain('block')
  })
})

describe("a package's rules", () => {
  const PACKAGES = {
    'apps/[web]/.agents/rules/r.md': banned({
      globs: ['src/**', '!*.test.ts'],
      examples: { invalid: [{ path: 'src/a.ts', text: 'banned' }] },
    }),
    'apps/[web]/.agents/rules/style.md': 'Web style.',
    'apps/api/.agents/rules/r.md': banned(),
    'apps/api/.agents/rules/pnpm.md': ruleText({ command: 'npm install' }),
    'node_modules/a/.agents/rules/r.md': banned(),
  }

  test('apply below its folder, with globs from there', ({ user }) => {
    const files = [
      'apps/[web]/src/a.ts',
      'apps/[web]/src/a.test.ts',
      'apps/[web]/b.ts',
      'apps/api/c.ts',
      'src/d.ts',
      'node_modules/a/e.ts',
    ]
    user.write({ ...PACKAGES, ...Object.fromEntries(files.map((name) => [name, 'banned'])) })
    expect([places(user), problems(user)]).toEqual([['apps/[web]/src/a.ts:1:1', 'apps/api/c.ts:1:1'], []])
    profile(user, { nested: false })
    expect(places(user, '--config profile.yml')).toEqual([])
  })

  test('reach the block, prose and every command only in a session that starts there', ({ user }) => {
    user.write(PACKAGES)
    profile(user, {})
    const fired = (cwd, ...args) =>
      user.run(['test', '--json', '--cwd', cwd, ...args]).json().triggered.length
    expect([fired('.', 'banned'), fired('apps/api', 'banned')]).toEqual([0, 1])
    expect(['npm i', 'cd apps/api && npm i'].map((line) => fired('.', '--tool', 'bash', line))).toEqual([
      0, 1,
    ])
    expect(
      ['.', 'apps/[web]'].map((cwd) => user.run(['show', '--cwd', cwd]).stdout.includes('Web style.')),
    ).toEqual([false, true])
  })
})

test('--rules-from keeps a pull request from switching off its own gate', ({ user }) => {
  user.write({
    'shared/r.md': banned(),
    'app/.agents/rules/org': { link: '../../../shared' },
    '.agents/rules.yml': 'rules: { q: block }',
  })
  user.rules({ 'q.md': ruleText({ condition: 'quiet', action: 'remind' }) })
  user.git('add', '.')
  user.git('commit', '-m', 'Rules')
  user.git('rm', '-r', 'app/.agents')
  user.write({ '.agents/rules.yml': 'rules: { q: off }\nsources: [app]', 'app/a.md': 'banned\nquiet' })
  expect([user.run('scan --changed').status, user.run('scan --changed --rules-from main').status]).toEqual([
    0, 1,
  ])
  expect(places(user, '--changed --rules-from main')).toEqual(['app/a.md:1:1', 'app/a.md:2:1'])
  expect(user.run('scan --rules-from nowhere')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('knows no commit'),
  })
})

test('--rules-from reads rules from a submodule, if it is at the version that the commit names', ({
  user,
}) => {
  const inOrg = (...args) =>
    user.git('-C', '.agents/rules/org', '-c', 'user.name=a', '-c', 'user.email=a@example.invalid', ...args)
  user.rules({ 'org/r.md': banned() })
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Rules']]) inOrg(...args)
  user.git('add', '.')
  user.git('commit', '-m', 'Use them')
  user.write({ 'a.ts': 'banned' })
  expect(places(user, '--changed --rules-from main')).toEqual(['a.ts:1:1'])
  inOrg('commit', '--allow-empty', '-m', 'Later')
  expect(user.run('scan --changed --rules-from main')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('submodule'),
  })
})

test('an exception may name what it excuses, and one line may have two', ({ user }) => {
  user.rules({ 'no-banned.md': banned(), 'q.md': ruleText({ condition: 'quiet' }) })
  user.write({
    'a.ts':
      '/* agents-rules-ignore no-banned: it was banned */ /* agents-rules-ignore q: fine */\nbanned quiet',
  })
  expect(places(user)).toEqual([])
})

test("check reports a package's glob that starts at the root, and a package's settings", ({ user }) => {
  user.write({
    'web/.agents/rules/r.md': banned({ globs: 'web/src/**' }),
    'web/.agents/rules.yml': '',
    'web/src/a': '',
  })
  expect(problems(user)).toEqual([
    expect.stringContaining('this file is not read'),
    expect.stringContaining('Did you mean src/**?'),
  ])
})

test('scan honours exceptions that have a reason, counts them, and gives totals', ({ user }) => {
  user.rules({
    'r.md': banned({ action: 'block' }),
    'api/q.md': ruleText({ condition: 'quiet', action: 'remind' }),
  })
  const lines = [
    'banned // agents-rules-ignore r: the vendor says so',
    'banned',
    '# agents-rules-ignore r: 供应商要求',
    'banned',
    'banned',
    'banned /* agents-rules-ignore r: */',
    'banned <!-- agents-rules-ignore other: no -->',
    'quiet banned -- agents-rules-ignore api/q: fine',
  ]
  user.write({ 'a.ts': lines.join('\r\n') })
  expect(places(user)).toEqual(['a.ts:2:1', 'a.ts:5:1', 'a.ts:6:1', 'a.ts:7:1', 'a.ts:8:7'])
  expect(user.run('scan --json --summary').json().summary).toMatchObject({
    ignored: 3,
    rules: [
      { name: 'r', matches: 5, files: 1, ignored: 2 },
      { name: 'api/q', matches: 0, files: 0, ignored: 1 },
    ],
  })
  expect(user.run('scan --summary')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Matches +Files +Ignored +Rule\n +5 +1 +2 {2}r \(/),
  })
})

describe('a rule that would not do what it says', () => {
  const FILES = { 'src/api/a.ts': '', 'webserver/a.ts': '' }
  test.for([
    [{ globs: 'src/api' }, 'Did you mean src/api/**?'],
    [{ globs: '.ts' }, 'Did you mean *.ts?'],
    [{ globs: 'webservr/**' }, 'Did you mean webserver/**?'],
    [{ condition: 'a', exclude: 'b' }, 'exclude is ignored'],
    [{ condition: 'a', except: 'b' }, 'except is ignored'],
    [{ condition: 'a', severity: 'b' }, 'severity is ignored'],
    [{ requireReview: 'a' }, 'requireReview is ignored'],
    [{ condition: ['*.sql', 'DROP'] }, 'move it to globs'],
    [{ condition: '--force(?=[ "])' }, 'matched decoded'],
    [{ condition: '^import x', globs: 'src/**' }, 'start the pattern with (?m)'],
    [{ requireCommand: 'make', before: 'commit' }, 'is taken for a program'],
    [{ inclusion: 'fileMatch' }, 'has no fileMatchPattern'],
  ])('%j draws a warning', ([header, words], { user }) => {
    user.write(FILES)
    user.rules({ 'r.md': ruleText(header) })
    expect(problems(user)).toEqual([expect.stringContaining(words)])
  })

  test.for([
    [{ condition: '/* eslint-disable' }, ['-p', 'a.ts', '/* eslint-disable */']],
    [{ condition: '/\\*\\*.*\\*/', tags: 'a' }, ['-p', 'a.ts', '/** a */']],
    [{ condition: 'a', scope: 'tool:task' }, ['--tool', 'subagent', 'a']],
    [{ condition: 'a', scope: 'tool:todo' }, ['--tool', 'todo_write', 'a']],
    [{ condition: 'a', globs: ['**/*.{ts}', 'future/**'] }, ['-p', 'src/a.ts', 'a']],
    [{ condition: 'a', globs: 'v{1..12}/**' }, ['-p', 'v10/a', 'a']],
    [
      { condition: 'a', globs: '!(*.test).ts' },
      ['-p', 'src/a.ts', 'a'],
      ['-p', 'a.test.ts', 'a'],
      ['-p', 'a.py', 'a'],
    ],
    [{ condition: 'a', paths: ['~/notes/*.md'] }, ['-p', '../notes/a.md', 'a'], ['-p', 'notes/a.md', 'a']],
  ])('%j works as it was meant', ([header, firing, ...quiet], { user }) => {
    user.write(FILES)
    user.rules({ 'r.md': ruleText(header) })
    const fired = (args) => user.run(['test', '--json', ...args]).json().triggered.length
    expect([problems(user), fired(firing), quiet.filter(fired)]).toEqual([[], 1, []])
  })

  test('a README among the rules, and a link to a package that is not installed', ({ user }) => {
    user.rules({ 'README.md': 'For people.', org: { link: '../../node_modules/@acme/rules' } })
    expect(problems(user)).toEqual([
      expect.stringMatching(/org:1 error .*leads nowhere/),
      expect.stringMatching(/README\.md:1 warning .*sent to the model/),
    ])
    expect(user.run('show').stdout).toContain('For people.')
  })

  test("omp's files mean what they mean there", ({ user }) => {
    user.write({
      '.agents/rules.yml': 'sources: [omp]',
      '.omp/RULES.md': 'Sticky.',
      '.omp/AGENTS.md': 'Other.',
      '.omp/rules/r.md': ruleText({ condition: ['*.sql', 'DROP'] }),
      'a.sql': 'SELECT',
      'b.sql': 'DROP',
      'c.ts': 'DROP',
    })
    expect([user.run('show').stdout.match(/^\w+\.$/gm), places(user), problems(user)]).toEqual([
      ['Sticky.'],
      ['b.sql:1:1'],
      [],
    ])
  })
})

test('the guide for teams works, command by command', ({ user }) => {
  user.write({
    'apps/web/src/old.ts': 'let old: any\n',
    'apps/api/main.py': 'print(1)\n',
    '.cursor/rules/style.mdc': 'Be brief.',
  })
  user.git('add', '.')
  user.git('commit', '-m', 'Legacy')
  expect(walkThrough(user, 'teams.md', '\n## Reference')).toBe(8)
})
