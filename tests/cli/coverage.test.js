import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { test } from '../support/cli.js'

const AGENTS =
  '# Rules\n\n- Use **pnpm**, never `npm`.\n  - 不要修改\n    生成的文件\n\n| When | Do |\n| - | - |\n| At the end | Run the tests |\n'
const claiming = (says, { file = 'AGENTS.md', header = 'command: npm' } = {}) =>
  `---\nenforces: { file: '${file}', says: '${says}' }\n${header}\n---\nBody`
const listed = (user, args = '') =>
  user
    .run(`coverage --json ${args}`.trim())
    .json()
    .instructions.map(({ file, line, rules }) => `${file}:${line} ${rules}`.trim())
const warnings = (user) =>
  user
    .run('check --json')
    .json()
    .problems.map(({ message }) => message)

test('a file reads alike however it was saved', ({ user }) => {
  user.rules({ 'pnpm.md': claiming('Use pnpm, never npm'), 'gen.md': claiming('不要修改生成的文件') })
  const windows = `\uFEFF${AGENTS.replaceAll('\n', '\r\n')}`
  for (const bytes of [AGENTS, windows, Buffer.from(windows, 'utf16le')]) {
    writeFileSync(join(user.project, 'AGENTS.md'), bytes)
    expect(user.run('coverage --json').json()).toEqual({
      instructions: [
        { file: 'AGENTS.md', line: 3, text: 'Use pnpm, never `npm`.', rules: ['pnpm'] },
        { file: 'AGENTS.md', line: 4, text: '不要修改生成的文件', rules: ['gen'] },
        { file: 'AGENTS.md', line: 9, text: 'At the end | Run the tests', rules: [] },
      ],
      summary: { instructions: 3, enforced: 2 },
    })
  }
})

test.for([
  ['a link', (path) => symlinkSync('AGENTS.md', path)],
  ['a link as Windows checks it out', (path) => writeFileSync(path, 'AGENTS.md')],
  ['a copy', (path) => writeFileSync(path, 'Use pnpm.')],
])('a CLAUDE.md that is %s counts once', ([, make], { user }) => {
  user.write({ 'AGENTS.md': 'Use pnpm.' })
  make(join(user.project, 'CLAUDE.md'))
  user.rules({ 'pnpm.md': claiming('Use pnpm', { file: 'CLAUDE.md' }) })
  expect(listed(user)).toEqual(['AGENTS.md:1 pnpm'])
})

test('a rules.yml that cannot be read is named, since its claims are lost', ({ user }) => {
  user.write({ 'AGENTS.md': AGENTS, '.agents/rules.yml': 'enforces:\n\trun-tests: {}\n' })
  expect(user.run('coverage').stderr).toMatch(/rules\.yml:2: .*Tabs are not allowed/)
})

test("nested files are read, and a package's rule tries its own first", ({ user }) => {
  user.write({
    '.gitignore': 'build',
    'AGENTS.md': 'Use pnpm.\n\nBe brief.',
    'web/AGENTS.md': 'Use pnpm.',
    'build/AGENTS.md': 'Ignored.',
    'vendor/x/CLAUDE.md': 'Vendored.',
    'web/.agents/rules/own.md': claiming('Use pnpm'),
    'web/.agents/rules/root.md': claiming('Be brief'),
  })
  expect(listed(user)).toEqual(['AGENTS.md:1', 'AGENTS.md:3 root', 'web/AGENTS.md:1 own'])
  expect(listed(user, '--cwd web AGENTS.md')).toEqual(['web/AGENTS.md:1 own'])
})

test('only a working rule counts, and a built-in one can', ({ user }) => {
  user.write({
    'AGENTS.md': '- One\n- Two\n- Three\n- Test\n',
    '.agents/rules.yml':
      'rules:\n  run-tests: block\nenforces:\n  run-tests: { file: AGENTS.md, says: Test }\n  nobody: []\n',
  })
  user.rules({
    'a.md': claiming('One', { header: 'command: npm\nenabled: false' }),
    'b.md': claiming('Two', { header: "condition: '('" }),
    'c.md': claiming('Three', { header: '' }),
  })
  const { status, stdout, stderr } = user.run('coverage')
  expect(stdout.trimEnd().split('\n')).toEqual([
    'AGENTS.md:1 [not enforced: a is off] One',
    'AGENTS.md:2 [not enforced: b is broken] Two',
    'AGENTS.md:3 [not enforced: c has no condition] Three',
    'AGENTS.md:4 [run-tests] Test',
  ])
  expect(stderr).toMatch(/rules\.yml:5: warning: No rule is named nobody.*\n1 of 4 instructions enforced/)
  expect(status).toBe(0)
})

test('check warns of each claim that does not hold', ({ user }) => {
  user.write({
    'AGENTS.md': '- Use bun, never npm\n- Never push\n',
    '../outside.md': 'Private words',
    '.env': 'API_KEY=1',
  })
  symlinkSync(join(user.home, 'outside.md'), join(user.project, 'link.md'))
  user.rules({
    'a.md': claiming('Use pnpm, never npm'),
    'b.md': claiming('never'),
    'c.md': claiming('Use bun', { file: 'GONE.md' }),
    'd.md': claiming('Private', { file: '../outside.md' }),
    'e.md': claiming('Private', { file: 'link.md' }),
    'f.md': claiming('Never push'),
    'g.md': claiming('API_KEY is', { file: '.env' }),
  })
  expect(warnings(user)).toEqual(
    [
      'no longer says "Use pnpm, never npm". The nearest is line 1: "Use bun, never npm"',
      'is in 2 instructions',
      'GONE.md, which does not exist',
      'outside the project',
      'outside the project',
      '"API_KEY is". Quote',
    ].map((words) => expect.stringContaining(words)),
  )
  expect(user.run('check').status).toBe(0)
})

test('a file that cannot be read is named, with the cause', ({ user }) => {
  expect(user.run('coverage').stderr).toContain('Found no AGENTS.md')
  user.write({ 'AGENTS.md': 'word '.repeat(60_000), 'CLAUDE.md': 'Be brief.' })
  expect(user.run('coverage')).toMatchObject({
    stdout: 'CLAUDE.md:1 [ ] Be brief.\n',
    stderr: expect.stringContaining('Skipped AGENTS.md: it is over the limit of 256 KB'),
  })
  expect(user.run('coverage AGENTS.md').status).toBe(2)
  user.write({ 'deep.md': `${'>'.repeat(8000)} a` })
  expect(user.run('coverage deep.md').stderr).toContain('deep.md: its Markdown is nested too deeply')
  expect(user.run('coverage none.md')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such file'),
  })
})

test('a file in which a redact rule matches is counted, and never quoted', ({ user }) => {
  user.write({ 'AGENTS.md': '- Use pnpm\n- Log in with key-123 only\n', 'CLAUDE.md': 'Be brief.' })
  user.rules({
    'keys.md': claiming('Log in with a key only', { header: "condition: 'key-\\d+'\nredact: true" }),
    'pnpm.md': claiming('Use pnpm'),
  })
  expect(user.run('coverage')).toMatchObject({
    stdout: 'AGENTS.md:1 [pnpm]\nAGENTS.md:2 [ ]\nCLAUDE.md:1 [ ] Be brief.\n',
    stderr: expect.stringContaining('The text of AGENTS.md is withheld'),
  })
  const { stdout, stderr } = user.run('coverage --json')
  expect(stdout + stderr).not.toContain('key-123')
  expect(warnings(user)).toEqual([expect.stringContaining('a key only". Quote what')])
})
