import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { test } from '../support/cli.js'
import { banned, ruleText } from '../support/enforcing.js'

const own = (rows) => rows.filter(({ path }) => !path.startsWith('builtin:'))

test('list gives every rule, broken and unreadable ones too, and mentions folders that are not read', ({
  user,
}) => {
  user.rules({
    'a.md': banned({ description: 'D', globs: '*.ts', agents: 'sub' }, 'Body'),
    'b.md': banned({ condition: '(' }),
    'c.md': 'x\0',
  })
  user.write({ '.cursor/rules/x.mdc': 'x' })
  const { json, stderr, status } = user.run('list --json')
  expect(own(json())).toEqual([
    {
      name: 'a',
      path: '.agents/rules/a.md',
      kind: 'stream',
      origin: 'project',
      bytes: 4,
      description: 'D',
      condition: ['banned'],
      astCondition: [],
      scope: ['text', 'tool'],
      globs: ['*.ts'],
      agents: ['sub'],
      problems: [],
    },
    expect.objectContaining({
      name: 'b',
      problems: [expect.objectContaining({ severity: 'error', line: 2 })],
    }),
    expect.objectContaining({
      name: 'c',
      kind: 'disabled',
      problems: [expect.objectContaining({ severity: 'error' })],
    }),
  ])
  expect(json().filter(({ origin }) => origin === 'builtin').length).toBeGreaterThanOrEqual(20)
  expect([status, stderr]).toEqual([0, expect.stringMatching(/the defaults.*\n.*\.cursor\/rules.*"cursor"/)])
  expect(user.run('list').stdout).toMatch(/^Broken.* a +project +4 B +interrupt +sub +D\n.*b\.md:2 +error/s)
})

test('--profile and --config read the agents-rules row', ({ user }) => {
  user.write({ '.cursor/rules/x.mdc': 'x' })
  const patch =
    '- id: tools\n  config:\n    mode: !!js process.env.X\n- id: agents-rules\n  config:\n    sources: [cursor]\n'
  writeFiles(user.home, {
    '.dsh/profiles/web/cordis.patch.yml': patch,
    'p.yml': Buffer.from(`\uFEFF${patch}`, 'utf16le'),
  })
  for (const flags of ['--profile web', '--config ../p.yml']) {
    const { json, stderr } = user.run(`list --json ${flags}`)
    expect([own(json()).map(({ name }) => name), stderr]).toEqual([
      ['x'],
      expect.stringMatching(/^Config: .*\.yml\n$/),
    ])
  }
})

test('test says that an exception excused a match, and shortens a long condition', ({ user }) => {
  const long = `banned|${'x'.repeat(200)}`
  user.rules({ 'a.md': banned({}), 'b.md': banned({ condition: long }) })
  const args = ['test', '-p', 'a.ts', 'banned // agents-rules-ignore a: it is a quotation']
  const { stdout } = user.run(args)
  expect(stdout).toMatch(/b interrupts.*\n {2}1:1 matches banned\|x{100,119}…\n/)
  expect(stdout).toMatch(/\n {2}a +excused: /)
  expect(user.run([...args, '-v']).stdout).toContain(long)
})

test('test points at the match, and says why each other rule is quiet', ({ user }) => {
  user.rules({
    'agent.md': banned({ agents: 'sub' }),
    'disabled.md': banned({ enabled: false }),
    'fires.md': banned({ astCondition: 'f($A)' }),
    'glob.md': banned({ globs: '*.py' }),
    'no match.md': banned({ condition: 'other' }),
    'scope.md': banned({ scope: 'text' }),
  })
  const args = ['test', '-p', 'src/a.ts', 'x\n汉 = f(banned)']
  const { triggered, notTriggered } = user.run([...args, '--json']).json()
  expect(triggered).toEqual([
    {
      name: 'fires',
      path: '.agents/rules/fires.md',
      conditions: ['f($A)', 'banned'],
      matched: { regex: ['banned'], ast: ['f($A)'] },
    },
  ])
  expect(own(notTriggered).map(({ reason }) => reason.split(':')[0])).toEqual([
    'agent',
    'disabled',
    'glob',
    'no match',
    'scope',
  ])
  expect(user.run(args)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('  2:5 matches f($A)\n    汉 = f(banned)\n         ^^^^^^^^^\n'),
  })
  expect(user.run([...args, '--json', '--agent', 'sub']).json().triggered).toHaveLength(2)
})

test('test -r uses one rule, on a file or standard input, and exits with 1 if it is quiet', ({ user }) => {
  user.write({ 'r.md': banned({ globs: '*.ts' }), 'a.ts': 'banned' })
  const statuses = [
    user.run('test -r r.md --file a.ts'),
    user.run('test -r r.md --file - -p b.ts', { input: 'banned' }),
    user.run('test -r r.md --file a.ts --source text'),
    user.run('test -r r.md banned'),
  ].map(({ status }) => status)
  expect(statuses).toEqual([0, 0, 1, 1])
})

test.for([
  [{ condition: '(' }, 'error'],
  [{ astCondition: 'f(((' }, 'error'],
  [{ condition: 'a', scope: 'tool:' }, 'error'],
  [{ condition: 'a', examples: { invalid: ['b'] } }, 'error'],
  [{ astCondition: 'f()', globs: '*.zig' }, 'error'],
  [{ astCondition: 'f()', globs: '*.{ts,zig}' }, 'warning'],
  [{ astCondition: 'f()', scope: 'bash' }, 'error'],
  [{ astCondition: 'f()', condition: 'a', scope: 'bash' }, 'warning'],
  [{ condition: 'a', scope: 'text', globs: '*.ts' }, 'error'],
  [{ condition: 'a', scope: 'text, tool', globs: '*.ts' }, 'warning'],
])('check on %j gives one %s', ([header, severity], { user }) => {
  user.rules({ 'r.md': ruleText(header) })
  const { status, json } = user.run('check --json')
  expect(json()).toEqual({
    problems: [
      { severity, path: '.agents/rules/r.md', line: expect.any(Number), message: expect.any(String) },
    ],
  })
  expect(status).toBe(severity === 'error' ? 1 : 0)
})

test('init writes a sound example of each kind, and overwrites nothing', ({ user }) => {
  user.run('init')
  expect(own(user.run('list --json').json()).map(({ kind }) => kind)).toEqual([
    'always',
    'disabled',
    'stream',
    'manual',
    'on-demand',
    'path',
  ])
  expect(user.run('check --json').json()).toEqual({ problems: [] })
  expect(user.run('show').stdout).not.toContain('#')
  user.rules({ 'example-always.md': 'Mine.' })
  expect(user.run('init')).toMatchObject({ status: 0, stdout: '' })
  expect(readFileSync(join(user.project, '.agents', 'rules', 'example-always.md'), 'utf8')).toBe('Mine.')
})

test.for([
  ['list --nope', 'unknown option'],
  ['lst', 'Did you mean list'],
  ['list --cwd gone', 'not a folder'],
  ['list --profile gone', 'no such file'],
  ['list --config bad.yml', 'unknown key maxByte'],
  ['list --config broken.yml', 'broken.yml: '],
  ['list --config js.yml', '!!js'],
  ['test --file gone', 'no such file'],
  ['test x --source prose', 'Allowed choices'],
  ['test x -r bad.yml', 'no enforced rule'],
  ['scan gone', 'no such file'],
  ['scan --max-bytes 1k', 'whole number'],
  ['scan --changed nope', 'no commit "nope"'],
  ['init', 'leads out of the project'],
])('%s gives one line and exit code 2', ([args, message], { user }) => {
  user.write({
    'bad.yml': '- { id: agents-rules, config: { maxByte: 1 } }',
    'broken.yml': '- [',
    'js.yml': '- { id: agents-rules, config: { maxBytes: !!js 1 } }',
    '.agents': { link: '..' },
  })
  const { status, stdout, stderr } = user.run(args)
  expect([status, stdout, stderr.split('\n')]).toEqual([2, '', [expect.stringContaining(message), '']])
})

test('--help has examples, and --version is the version', ({ user }) => {
  expect(user.run('scan --help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:') })
  expect(user.run('--version').stdout).toMatch(/^\d+\.\d+\.\d+\n$/)
})

test('no control character from a file reaches the output, and a pipe gets no colour', ({ user }) => {
  const nasty = '\u001B[2J\u009B\u202E\r'
  user.rules({
    'r.md': banned(
      { name: `n${nasty}`, description: nasty, scope: ['tool', nasty] },
      `a${nasty}\n::error::b`,
    ),
  })
  user.write({ 'a.ts': `${nasty}banned${nasty}` })
  for (const args of [
    'list',
    'list --json',
    'check',
    'test --file a.ts',
    'scan',
    'scan --format github',
    'scan --format sarif',
  ]) {
    const { stdout, stderr } = user.run(args, { env: { FORCE_COLOR: '1', CI: 'true' } })
    expect(stdout).not.toBe('')
    expect((stdout + stderr).replaceAll('\n', ' ')).not.toMatch(/[\p{Cc}\u202E]/u)
    expect(stdout).not.toMatch(/^\s*::error::b/m)
  }
})

test('a rule with when is reported as one that cannot be judged here, and fails nothing', ({ user }) => {
  user.rules({ 'r.md': banned({ when: { policy: true }, examples: { invalid: ['banned'] } }) })
  user.write({ 'a.ts': 'banned' })
  const cannotJudge = expect.stringContaining('only a plugin in a session can judge')
  expect(own(user.run('test banned --json').json().notTriggered)).toMatchObject([{ reason: cannotJudge }])
  expect(user.run('check')).toMatchObject({ status: 0, stdout: cannotJudge })
  expect(user.run('scan')).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('Not judged by a scan: r (when).'),
  })
})

test("list goes on naming a tool's home folder that only the project's settings ask for", ({ user }) => {
  user.write({ '../.claude/rules/g.md': 'Global.', '.agents/rules.yml': 'sources: [claude]' })
  const { stdout, stderr } = user.run('list')
  expect(stdout + stderr).toMatch(/~\/\.claude\/rules.*profile/)
})

test('--agent takes blanks after its commas', ({ user }) => {
  user.rules({ 'r.md': banned({ agents: 'sub' }) })
  expect(user.run(['test', '--json', '--agent', 'code, sub', 'banned']).json().triggered).toHaveLength(1)
})

test('replay -r takes a rule whose name is also that of a folder', ({ user }) => {
  user.rules({ 'tests.md': banned() })
  user.write({ 'tests/a.js': '' })
  expect(user.run('replay --json -r tests').json().rules).toMatchObject([{ name: 'tests', hits: 0 }])
})

test('the help names every value of --from, and every flag that makes test judge a call', ({ user }) => {
  const helpOf = (command) => user.run([command, '--help']).stdout.replace(/\s+/g, ' ')
  expect(helpOf('replay')).toContain('git for commits; dsh, claude, codex or gemini')
  expect(helpOf('test')).toContain('tool with --file, --path, --tool or --was')
  expect(user.run('test --was a b').stdout).toContain('Judged as a call')
})

test('test says how to try a new file, if protect fires on a file that is not there', ({ user }) => {
  user.rules({ 'db.md': ruleText({ protect: 'modify', globs: 'db/**' }) })
  user.write({ 'db/1.sql': 'select 1;' })
  expect(user.run('test -p db/1.sql x').stderr).toBe('')
  expect(user.run('test -p db/2.sql x').stderr).toContain("--tool bash 'touch db/2.sql'")
  expect(user.run(['test', '--tool', 'bash', 'touch db/2.sql']).stdout).toContain('No rule fires')
})
