import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { MAIN, places, test } from '../support/cli.js'
import { COSTLY, COSTLY_TEXT } from '../support/costly.js'
import { ANY, banned } from '../support/enforcing.js'

test('scan prints each place with its line and the advice, however the file is saved', ({ user }) => {
  user.rules({ 'r.md': banned({ condition: '(?m)banned$', scope: 'edit' }, '# Title\n\nSay less.\n\nMore.') })
  user.write({ 'a.ts': 'x\n  y = banned\nbanned\n', 'b.ts': Buffer.from('\uFEFFx\r\nbanned\r\n', 'utf16le') })
  expect(places(user)).toEqual(['a.ts:2:7', 'a.ts:3:1', 'b.ts:2:1'])
  expect(user.run('scan a.ts')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('a.ts:2:7 error r\n    y = banned\n        ^^^^^^\n  Say less.\n'),
    stderr: 'Scanned 1 file: 2 errors, 0 warnings.\n',
  })
})

test('rules that remind are warnings, and global ones need --global', ({ user }) => {
  user.rules({ 'r.md': banned({ interruptMode: 'prose-only' }), 'shell.md': banned({ scope: 'bash, text' }) })
  writeFiles(user.home, { '.agents/rules/mine.md': banned() })
  user.write({ 'a.ts': 'banned' })
  expect(
    ['scan', 'scan --max-warnings 1', 'scan --max-warnings 0', 'scan --global'].map(
      (args) => user.run(args).status,
    ),
  ).toEqual([0, 0, 1, 1])
})

test('it skips what git ignores, binaries, links, large files and rule files', ({ user }) => {
  user.rules({ 'r.md': banned(), 'other.md': 'banned' })
  const named = ['a.log', 'dist/a', 'src/keep.log', 'src/gen/a', 'src/a', '.hidden']
  user.write({
    ...Object.fromEntries(named.map((name) => [name, 'banned'])),
    '.gitignore': '*.log\r\n/dist/\r\nsrc/gen\r\n',
    'src/.gitignore': '!keep.log\n',
    'src/binary': 'banned\0',
    'src/large': 'banned'.padEnd(100),
    'src/loop': { link: '..' },
  })
  const files = (flags) => places(user, `--max-bytes 50 ${flags}`).map((place) => place.split(':')[0])
  expect(files('')).toEqual(['.hidden', 'src/a', 'src/keep.log'])
  expect(files('src src/a')).toEqual(['src/a', 'src/keep.log'])
  expect(files('dist a.log')).toEqual(['dist/a', 'a.log'])
  expect(files('--no-gitignore').sort()).toEqual(named.sort())
})

test('--changed reports only new matches', ({ user }) => {
  const odd = process.platform === 'win32' ? 'é b.ts' : 'é "b".ts'
  const old = `banned\n${'filler\n'.repeat(9)}`
  user.rules({ 'r.md': banned() })
  user.write({ 'a.ts': old, [odd]: 'x\n', 'moved.ts': `${old}more\n` })
  expect(places(user, '--changed')).toEqual(['a.ts:1:1', 'moved.ts:1:1'])
  user.git('add', '.')
  user.git('commit', '-m', 'Old')
  user.git('switch', '-c', 'topic')
  user.git('mv', 'moved.ts', 'renamed.ts')
  user.write({ 'a.ts': `++ b/x\n${old}banned\n` })
  user.git('commit', '-am', 'New')
  user.write({ [odd]: 'x\nbanned\n', 'untracked.ts': 'banned' })
  expect(places(user, '--changed')).toEqual(['untracked.ts:1:1', `${odd}:2:1`])
  expect(places(user, 'a.ts renamed.ts --changed main')).toEqual(['a.ts:12:1'])
})

test('SARIF and GitHub output name the file from the root, escaped', ({ user }) => {
  user.rules({ 'r.md': banned({}, '100% sure.\nYes.') })
  user.write({ 'src/a, b.ts': ' banned' })
  const { version, runs } = user.run('scan --cwd src --format sarif').json()
  const [{ ruleIndex, ...result }] = runs[0].results
  expect([version, runs[0].tool.driver.rules[ruleIndex].id]).toEqual(['2.1.0', 'r'])
  expect(result).toEqual({
    ruleId: 'r',
    level: 'error',
    message: { text: '100% sure. Yes.' },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: 'src/a%2C%20b.ts' },
          region: { startLine: 1, startColumn: 2 },
        },
      },
    ],
  })
  expect(user.run('scan --cwd src --format github').stdout).toBe(
    '::error file=src/a%2C b.ts,line=1,col=2,title=r::100%25 sure. Yes.\n',
  )
})

test('a line that holds a secret is never printed', ({ user }) => {
  user.rules({ 'r.md': banned(), 'secret.md': banned({ condition: 'sk-\\d+', redact: true }) })
  user.write({ 'a.ts': 'banned = "sk-4242"' })
  for (const args of ['scan', 'test --file a.ts'])
    expect(user.run(args).stdout).toMatch(/^(?!.*4242).*secret/s)
})

test('a rule that cannot be judged is reported, and fails the scan', ({ user }) => {
  user.rules({ 'r.md': banned(COSTLY) })
  user.write({ 'a.ts': COSTLY_TEXT })
  expect(user.run('scan')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a.ts: r could not be judged'),
  })
})

test('it is quiet on a closed pipe', async ({ user }) => {
  user.rules({ 'r.md': banned() })
  user.write({ 'a.ts': 'banned\n'.repeat(20_000) })
  const child = spawn(process.execPath, [MAIN, 'scan'], { cwd: user.project })
  child.stdout.once('data', () => child.stdout.destroy())
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [1, null]])
})

test('40,000 matches are all shown, and past 50,000 in a file the rest is reported as not searched', ({
  user,
}) => {
  user.rules({ 'r.md': banned() })
  user.write({ 'many.txt': 'banned\n'.repeat(40_000), 'more.txt': 'banned\n'.repeat(60_000) })
  const options = { maxBuffer: Infinity }
  expect(user.run('test -v --file many.txt', options).stdout.match(/:1 matches/g)).toHaveLength(40_000)
  const { json, stderr } = user.run('scan more.txt --json', options)
  expect([json().summary, stderr]).toMatchObject([
    { errors: 50_000, unjudged: 1 },
    expect.stringContaining('not searched'),
  ])
})

test('many large files fit in a small heap', ({ user }) => {
  user.rules({ 'r.md': banned() })
  const text = `${'const line = 1\n'.repeat(300_000)}banned`
  user.write(Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`${n}.js`, text])))
  expect(
    user.run('scan --json', { env: { NODE_OPTIONS: '--max-old-space-size=64' } }).json().summary.errors,
  ).toBe(30)
})

test('an ignored file that is named beside its folder is scanned, and no file twice', ({ user }) => {
  user.rules({ 'r.md': ANY })
  user.write({ '.gitignore': 'made.ts', 'src/made.ts': 'let a: any', 'src/b.ts': 'let b: any' })
  expect(places(user, '. src src/made.ts src/b.ts')).toEqual(['src/b.ts:1:6', 'src/made.ts:1:6'])
})

test.for(['scan', 'scan --changed', 'scan --staged'])(
  '%s names a source file that it skips as binary',
  (command, { user }) => {
    user.write({ 'src/a.ts': '// \0\nlet a: any', 'src/a.png': '\0' })
    user.git('add', '.')
    expect(user.run(command).stderr.match(/\w+\.\w+(?=: was skipped as binary)/g)).toEqual(['a.ts'])
  },
)
