import { rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect } from 'vitest'
import { places, test } from '../support/cli.js'
import { ANY, ruleText } from '../support/enforcing.js'

const PROTECT = ruleText({ protect: ['modify', 'delete'], globs: 'data/**' })
const large = (fill) => Buffer.alloc(6 * 2 ** 20, fill)

function commit(user, files = {}) {
  user.write(files)
  user.git('add', '.')
  user.git('commit', '-m', 'Work')
}

/** Has git write these files anew. */
function checkOut(user, ...names) {
  for (const name of names) rmSync(join(user.project, name))
  user.git('checkout', '--', ...names)
  user.ageIndex()
}

const touch = (user, ...names) => names.forEach((name) => utimesSync(join(user.project, name), 2e9, 2e9))
const hitsIn = (user) =>
  user
    .run('replay --from git --json')
    .json()
    .rules.find(({ name }) => name === 'r').hits

describe('Git LFS', () => {
  const FILES = { 'data/a.bin': '\0one', 'data/b.csv': 'one\n', 'data/large.bin': large(1) }
  const NAMES = Object.keys(FILES)

  test('under protect, only a file whose bytes have changed is blamed', ({ user }) => {
    user.defineFilters()
    user.rules({ 'r.md': PROTECT })
    commit(user, { '.gitattributes': 'data/** filter=lfs -text', ...FILES })
    checkOut(user, ...NAMES)
    expect(places(user, '--changed')).toEqual([])
    touch(user, ...NAMES)
    expect(user.run('scan --changed')).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Scanned/) })

    user.write({ 'data/a.bin': '\0two', 'data/b.csv': 'two\n', 'data/large.bin': large(2) })
    const all = NAMES.map((name) => `${name}:1:1`)
    expect(places(user, '--changed')).toEqual(all)
    user.git('add', '.')
    expect([places(user, '--changed'), places(user, '--staged')]).toEqual([all, all])
    commit(user)
    expect(hitsIn(user)).toBe(3)
    user.write(FILES)
    expect(places(user, '--changed HEAD~')).toEqual([])
  })

  test('its files are no change where it is not set up, as in a container', ({ user }) => {
    user.defineFilters()
    user.rules({ 'r.md': PROTECT })
    commit(user, { '.gitattributes': 'data/** filter=lfs -text', ...FILES })
    user.git('config', '--remove-section', 'filter.lfs')
    const scan = () => user.run('scan --changed', { env: { GIT_CONFIG_NOSYSTEM: '1' } })
    touch(user, ...NAMES)
    expect(scan()).toMatchObject({ status: 0, stdout: '' })
    user.write({ 'data/a.bin': '\0two' })
    expect(scan().stdout.match(/^data.*?:/gm)).toEqual(['data/a.bin:'])
  })

  test('a file that was committed before it was tracked is compared with its blob', ({ user }) => {
    user.rules({ 'r.md': PROTECT })
    commit(user, { 'data/a.bin': '\0one' })
    user.defineFilters()
    user.write({ '.gitattributes': 'data/** filter=lfs -text' })
    touch(user, 'data/a.bin')
    expect(user.run('scan --changed')).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Scanned/) })
    user.write({ 'data/a.bin': '\0two' })
    expect(places(user, '--changed')).toEqual(['data/a.bin:1:1'])
  })

  test('what a merge brings, and a move into LFS, are no change', ({ user }) => {
    user.defineFilters()
    user.rules({ 'r.md': PROTECT })
    commit(user, { 'data/a.bin': '\0one', 'data/b.csv': 'one\n' })
    user.write({ '.gitattributes': 'data/** filter=lfs -text' })
    user.git('add', '--renormalize', '.')
    expect([places(user, '--changed'), places(user, '--staged')]).toEqual([[], []])
    commit(user)
    expect(hitsIn(user)).toBe(0)

    user.git('switch', '-c', 'other')
    commit(user, { 'data/a.bin': '\0two', 'data/b.csv': 'two\n' })
    user.git('switch', 'main')
    user.git('merge', '--no-commit', '--no-ff', 'other')
    user.ageIndex()
    expect([places(user, '--changed'), places(user, '--staged')]).toEqual([[], []])
  })

  test("a file's text is judged, and never its pointer's", ({ user }) => {
    user.defineFilters()
    user.rules({ 'r.md': ruleText({ condition: ': any|sha256', globs: 'src/**' }) })
    commit(user, { '.gitattributes': 'src/** filter=lfs', 'src/a.ts': 'let old: any\n' })
    user.write({ 'src/a.ts': 'let old: any\nlet b: any\n' })
    user.git('add', '.')
    for (const flag of ['--changed', '--staged']) expect(places(user, flag)).toEqual(['src/a.ts:2:6'])

    rmSync(join(user.project, '.git', 'lfs', 'objects'), { recursive: true })
    expect(user.run('scan --changed')).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('a.ts: has an earlier text that only its git filter could give'),
    })
    expect(user.run('scan --staged')).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('Git LFS has not fetched it'),
    })
    expect(hitsIn(user)).toBe(0)
  })
})

test('line ends, ident and an encoding are no change', ({ user }) => {
  const files = {
    'data/crlf.txt': 'a\nb\n',
    'data/large.txt': large('line\n'),
    'data/id.c': '/* $Id$ */\n',
    'data/wide.txt': Buffer.from('é\n', 'utf16le'),
    'data/latin.txt': Buffer.from('é\n', 'latin1'),
  }
  const attributes = [
    '*.c ident',
    'wide.* working-tree-encoding=UTF-16LE',
    'latin.* working-tree-encoding=ISO-8859-1',
  ]
  user.rules({ 'r.md': PROTECT })
  commit(user, { '.gitattributes': attributes.join('\n'), ...files })
  user.git('config', 'core.autocrlf', 'true')
  checkOut(user, ...Object.keys(files))
  touch(user, ...Object.keys(files))
  expect(places(user, '--changed')).toEqual([])
  user.write({ 'data/id.c': '/* $Id$ */ a\n', 'data/wide.txt': Buffer.from('è\n', 'utf16le') })
  expect(places(user, '--changed')).toEqual(['data/id.c:1:1', 'data/wide.txt:1:1'])
})

test('under any other filter, a file is blamed only for what is known', ({ user }) => {
  user.defineFilters()
  user.rules({ 'r.md': PROTECT, 'any.md': ruleText({ condition: ': any' }) })
  commit(user, { '.gitattributes': 'data/** filter=crypt', 'data/a.ts': 'let old: any\n' })
  checkOut(user, 'data/a.ts')
  expect(user.run('scan --changed')).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Scanned/) })
  touch(user, 'data/a.ts')
  expect(user.run('scan --changed')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('only its git filter could tell'),
  })
  user.write({ 'data/a.ts': 'let old: any\nmore\n' })
  expect(places(user, '--changed')).toEqual(['data/a.ts:1:1'])
})

test.for(['--no-sparse-index', '--sparse-index'])(
  'a match outside a sparse cone is judged, with %s',
  (flag, { user }) => {
    user.rules({ 'r.md': ANY })
    commit(user, { 'src/in/a.ts': 'a', 'src/out/b.ts': 'let old: any\n', 'src/out/c.ts': 'let c: any' })
    commit(user, { 'src/out/b.ts': 'let old: any\nlet b: any\n', 'src/out/new.ts': 'let n: any' })
    user.git('sparse-checkout', 'set', '--cone', flag, '.agents', 'src/in')
    for (const flags of ['--changed HEAD~', 'src/out --changed HEAD~'])
      expect(places(user, flags)).toEqual(['src/out/b.ts:2:6', 'src/out/new.ts:1:6'])
    expect(user.run('scan --changed HEAD~').status).toBe(1)
    expect(places(user, '--changed')).toEqual([])
  },
)

test.for(['--no-sparse-index', '--sparse-index'])(
  'rules outside a sparse cone are a problem until they are added, with %s',
  (flag, { user }) => {
    commit(user, { 'src/a.ts': 'a' })
    user.git('sparse-checkout', 'set', '--cone', flag, 'src')
    expect(user.run('check').status).toBe(0)
    user.git('sparse-checkout', 'add', '.agents')
    user.rules({ 'r.md': ANY })
    commit(user)
    user.git('sparse-checkout', 'set', 'src')
    const { status, stdout } = user.run('check')
    expect([status, user.run('scan --changed').stderr]).toEqual([
      1,
      expect.stringContaining('sparse checkout'),
    ])
    expect(user.run('scan --rules-from HEAD').stderr).toMatch(/^Scanned/)
    user.git(.../`git (.+)`/.exec(stdout)[1].split(' '))
    expect(user.run('check')).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Checked 1 rule/) })
  },
)

test("when git refuses the repository, each command gives git's reason", ({ user }) => {
  user.rules({ 'r.md': ANY })
  commit(user, { 'src/a.ts': 'a' })
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1', GIT_CONFIG_NOSYSTEM: '1' }
  const stderr = expect.stringMatching(/dubious ownership.*git config --global --add safe\.directory/)
  for (const command of [
    'scan --changed',
    'scan --changed main',
    'scan --staged',
    'scan --rules-from main',
    'replay --from git',
  ])
    expect(user.run(command, { env }), command).toMatchObject({ status: 2, stderr })
  for (const command of ['scan', 'check', 'coverage', 'init'])
    expect(user.run(command, { env }), command).toMatchObject({ stderr })
  expect(user.run('scan --changed', { env }).stderr).not.toContain('is in none')

  user.write({ '.git/config': '[broken' })
  expect(user.run('scan --rules-from main').stderr).toContain('bad config line')
})

describe('core.symlinks=false', () => {
  test.for([
    ['.agents/rules/r.md', '../../shared/rules/r.md'],
    ['.agents/rules/team', '../../shared/rules'],
    ['.agents/rules', '../shared/rules'],
    ['.agents', 'shared'],
  ])('a link at %s is a problem, and --rules-from follows it', ([path, link], { user }) => {
    commit(user, { 'shared/rules/r.md': ANY, 'src/a.ts': 'let a: any', [path]: { link } })
    user.git('config', 'core.symlinks', 'false')
    checkOut(user, path)
    expect(user.run('check --json').json().problems).toMatchObject([
      { severity: 'error', path, message: expect.stringContaining('core.symlinks=false') },
    ])
    expect(user.run('show').stdout).not.toContain(link)
    expect(places(user, '--rules-from main')).toEqual(['src/a.ts:1:6'])
  })

  test('linked settings, and a link to what is not installed, are problems too, and a short rule is none', ({
    user,
  }) => {
    user.write({ '.agents/rules.yml': '../team.yml' })
    user.rules({
      'a.md': '../../node_modules/team/a.md',
      'b.md': 'Read docs/style.md',
      'c.md': 'Terse.',
      '.keep': '',
    })
    expect(user.run('check --json').json().problems).toMatchObject(
      ['.agents/rules.yml', '.agents/rules/a.md'].map((path) => ({
        path,
        message: expect.stringContaining('core.symlinks'),
      })),
    )
  })
})

test.for(['--format text', '--format json', '--format sarif', '--format github', '--summary'])(
  'with %s, one line names the rules that were not judged, and a sound question is no problem',
  (flags, { user }) => {
    user.rules({
      'ask.md': ruleText({ question: 'Is it rude?', globs: 'src/**' }),
      'lock.md': ruleText({ protect: true, globs: '*.lock', allowCommand: 'npm install' }),
      'tests.md': ruleText({ requireCommand: 'npm test' }),
    })
    commit(user, { 'src/a.ts': 'a', 'a.lock': 'a' })
    user.write({ 'src/a.ts': 'b', 'a.lock': 'b' })
    const { status, stderr } = user.run(`scan --changed ${flags}`)
    expect([status, ...stderr.trim().split('\n')]).toEqual([
      0,
      'Not judged by a scan: ask (question), lock (allowCommand), tests (requireCommand).',
      expect.stringMatching(/^Scanned 2 files: 0 errors/),
    ])
  },
)
