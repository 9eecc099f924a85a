import { renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { places, test } from '../support/cli.js'
import { ANY, banned, ruleText } from '../support/enforcing.js'

const LEGACY = 'function total(rows: any) {\n  return rows.length\n}\n'

function commit(user, files) {
  user.write(files)
  user.git('add', '.')
  user.git('commit', '-m', 'Work')
}

test('re-indenting, reformatting and renaming blame nothing', ({ user }) => {
  user.rules({ 'r.md': ANY })
  commit(user, { 'src/a.ts': LEGACY, 'src/b.ts': LEGACY, 'src/c.ts': `${LEGACY}// c\n`, 'src/d.ts': LEGACY })
  user.write({
    'src/a.ts': LEGACY.replace(/^/gm, '\t'),
    'src/b.ts': 'function total(\n    rows: any,\n) { return rows.length; }\n',
    'src/d.ts': LEGACY.replaceAll('\n', '\r\n'),
  })
  renameSync(join(user.project, 'src/c.ts'), join(user.project, 'src/moved.ts'))
  expect(places(user, '--changed')).toEqual([])
})

test('a deletion that makes a match is reported', ({ user }) => {
  user.rules({ 'r.md': banned({ condition: 'catch \\{\\s*\\}' }) })
  commit(user, { 'a.ts': 'try {\n} catch {\n  retry()\n}\n' })
  user.write({ 'a.ts': 'try {\n} catch {\n}\n' })
  expect([places(user, '--changed'), user.run('scan --changed').status]).toEqual([['a.ts:2:3'], 1])
})

test('what was found before git fails is still printed', ({ user }) => {
  user.rules({ 'r.md': ANY })
  commit(user, { 'src/a.ts': 'a', 'src/z.ts': 'z' })
  user.write({ 'src/a.ts': 'let a: any', 'src/z.ts': 'let z: any' })
  const blob = user.git('rev-parse', 'HEAD:src/z.ts').trim()
  rmSync(join(user.project, '.git', 'objects', blob.slice(0, 2), blob.slice(2)))
  const { status, stdout } = user.run('scan --changed')
  expect([status, stdout]).toEqual([2, expect.stringContaining('a.ts:1:6')])
})

test('a file that is moved under a rule is reported, and so is a copy', ({ user }) => {
  user.rules({ 'r.md': ANY })
  commit(user, { 'test/a.ts': LEGACY, 'src/b.ts': 'let b: any' })
  user.git('mv', 'test/a.ts', 'src/a.ts')
  user.write({ 'src/copy.ts': 'let b: any' })
  expect(places(user, '--changed')).toEqual(['src/a.ts:1:20', 'src/copy.ts:1:6'])
})

test('a glob as the condition sees a deletion', ({ user }) => {
  user.rules({ 'r.md': banned({ condition: '*.sql' }) })
  commit(user, { 'a.sql': 'x', 'b.sql': 'y' })
  rmSync(join(user.project, 'a.sql'))
  for (const flags of ['--changed', 'a.sql --changed']) expect(places(user, flags)).toEqual(['a.sql:1:1'])
  expect(user.run('scan c.sql --changed').status).toBe(2)
})

test('files that git would not diff are judged', ({ user }) => {
  const wide = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')
  user.rules({ 'r.md': ANY })
  commit(user, { '.gitattributes': '*.gen.ts -diff', 'src/a.gen.ts': LEGACY, 'src/wide.ts': wide(LEGACY) })
  user.write({ 'src/a.gen.ts': `${LEGACY}let x: any`, 'src/wide.ts': wide(`${LEGACY}let x: any`) })
  user.git('add', '.')
  for (const flag of ['--changed', '--staged'])
    expect(places(user, flag)).toEqual(['src/a.gen.ts:4:6', 'src/wide.ts:4:6'])
})

test('--staged judges the index and nothing else', ({ user }) => {
  user.rules({ 'r.md': ANY })
  user.write({ 'src/a.ts': 'let a: any' })
  user.git('add', '.')
  user.write({ 'src/a.ts': 'let a: unknown', 'src/untracked.ts': 'let u: any' })
  expect([places(user, '--staged'), user.run('scan --staged').status]).toEqual([['src/a.ts:1:6'], 1])
  user.git('add', 'src/a.ts')
  expect(user.run('scan --staged').status).toBe(0)
})

test('with no merge base it says what to fetch, and blames nobody', ({ user }) => {
  user.rules({ 'r.md': ANY })
  commit(user, { 'src/a.ts': LEGACY })
  user.git('switch', '-c', 'topic')
  commit(user, { 'src/b.ts': 'fine' })
  user.git('switch', 'main')
  commit(user, { 'src/a.ts': 'mended' })
  user.git(
    'clone',
    '--depth=1',
    '--no-single-branch',
    '--branch=topic',
    pathToFileURL(user.project).href,
    '../shallow',
  )
  expect(user.run('scan --cwd ../shallow --json --changed origin/main')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('git fetch --unshallow'),
  })
})

test('a path through a link is scanned as the same path in the project', ({ user }) => {
  user.rules({ 'r.md': ANY })
  user.write({ 'src/a.ts': LEGACY })
  symlinkSync(user.project, join(user.home, 'link'), 'junction')
  for (const flag of ['', '--changed'])
    expect(places(user, `${join(user.home, 'link', 'src')} ${flag}`)).toEqual(['src/a.ts:1:20'])
})

test('scan takes the same files as git, in a second work tree too', ({ user }) => {
  user.rules({ 'r.md': banned() })
  commit(user, { '.gitignore': 'build/\n*.log\n', 'app/.gitignore': '!build/\n', 'forced.log': 'banned' })
  user.git('add', '--force', 'forced.log')
  user.git('commit', '-m', 'Force')
  user.git('worktree', 'add', '../second')
  user.git('config', 'core.excludesFile', join(user.home, 'excludes'))
  writeFiles(user.home, { excludes: 'mine.txt', 'project/.git/info/exclude': 'local.txt' })
  const names = ['app/build/a', 'build/a', 'local.txt', 'mine.txt', 'other.log']
  writeFiles(join(user.home, 'second'), Object.fromEntries(names.map((name) => [name, 'banned'])))
  expect(places(user, '--cwd ../second')).toEqual(['app/build/a:1:1', 'forced.log:1:1'])
  // As git runs a hook there.
  const env = { GIT_DIR: join(user.project, '.git', 'worktrees', 'second') }
  writeFiles(user.home, { 'second/app/a.log': 'banned' })
  expect(user.run('scan --cwd ../second app --json', { env }).json().summary.totalMatches).toBe(1)
})

test('outside a repository .gitignore still counts, and --changed says what it needs', ({ user }) => {
  rmSync(join(user.project, '.git'), { recursive: true })
  user.rules({ 'r.md': banned() })
  user.write({
    '.gitignore': 'dist/\r\n',
    'dist/a': 'banned',
    'src/.a': 'banned',
    'src/loop': { link: '..' },
  })
  expect(places(user)).toEqual(['src/.a:1:1'])
  expect(user.run('scan --changed')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('needs a git repository'),
  })
})

test("a repository's config runs nothing, and its index is not written", ({ user }) => {
  user.rules({ 'r.md': ANY })
  commit(user, { '.gitattributes': '*.ts filter=spy diff=spy', 'src/a.ts': 'let a: Row' })
  const ran = user.spyOnGit()
  user.write({ 'src/a.ts': 'let a: any' })
  const before = user.gitFiles()
  for (const flag of ['', '--changed', '--changed main']) expect(places(user, flag)).toEqual(['src/a.ts:1:6'])
  expect([ran(), user.gitFiles()]).toEqual([false, before])
  user.git('status')
  expect(ran()).toBe(true)
})

test("GitHub and SARIF get paths from git's root, and SARIF gets doubled braces", ({ user }) => {
  user.write({
    'patch.yml': '[{ id: agents-rules, config: { projectRootMarkers: [.agents] } }]',
    'apps/web/.agents/rules/r.md': banned({}, 'Write {0} here.'),
    'apps/web/a.ts': 'banned',
  })
  const scan = (format) =>
    user.run(`scan --cwd apps/web --config ../../patch.yml --changed --format ${format}`)
  expect(scan('github').stdout).toContain('file=apps/web/a.ts,')
  const [{ tool, results }] = scan('sarif').json().runs
  expect(results).toMatchObject([
    {
      message: { text: 'Write {{0}} here.' },
      locations: [{ physicalLocation: { artifactLocation: { uri: 'apps/web/a.ts' } } }],
    },
  ])
  expect(tool.driver.rules.filter(({ fullDescription }) => !fullDescription?.text)).toEqual([])
})

test('scan agrees with test on a rule for one file tool', ({ user }) => {
  user.rules({ 'r.md': banned({ scope: 'tool:str_replace_editor' }) })
  user.write({ 'a.ts': 'banned' })
  expect([places(user), user.run('test --json --file a.ts').json().triggered.length]).toEqual([
    ['a.ts:1:1'],
    1,
  ])
})

test.for([
  ['block', 1],
  ['interrupt', 0],
])('a rule with when and the action %s is counted as not judged', ([action, status], { user }) => {
  user.rules({ 'r.md': banned({ action, when: { custom: true } }) })
  user.write({ 'a.ts': 'banned', 'b.ts': 'fine' })
  const result = user.run('scan --json')
  expect([result.status, result.json().summary.unjudged]).toEqual([status, 1])
})

test('ask is a warning in scan', ({ user }) => {
  user.rules({ 'r.md': banned({ action: 'ask' }) })
  user.write({ 'a.ts': 'banned' })
  expect(user.run('scan')).toMatchObject({ status: 0, stdout: expect.stringContaining('a.ts:1:1 warning r') })
})

test('test and examples take the text before', ({ user }) => {
  const examples = {
    valid: [{ was: 'banned', text: ' banned' }],
    invalid: [{ was: 'banned', text: 'banned banned' }],
  }
  user.rules({ 'r.md': banned({ examples }) })
  expect(user.run('check').status).toBe(0)
  const fired = (was) => user.run(['test', '--json', '--was', was, 'banned']).json().triggered.length
  expect([fired('banned'), fired('fine')]).toEqual([0, 1])
})

test.for([
  [{ globs: ['a/**'] }, { globs: ['b/**'] }, 2],
  [{ when: { size: 1 } }, { when: { size: 2 } }, 2],
  [{ globs: ['a/**'] }, { paths: ['a/**'] }, 1],
])('of rules from sources with %j and %j, %i load', ([one, other, count], { user }) => {
  user.write({
    'one/r.md': banned(one),
    'other/r.md': banned(other),
    'patch.yml': '[{ id: agents-rules, config: { sources: [./one, ./other] } }]',
  })
  expect(
    user
      .run('list --json --config patch.yml')
      .json()
      .filter(({ name }) => name === 'r'),
  ).toHaveLength(count)
})

test('in a merge, what the other branch brings is not blamed', ({ user }) => {
  const middle = 'filler()\n'.repeat(5)
  user.rules({ 'r.md': ANY })
  commit(user, { 'src/a.ts': middle })
  user.git('switch', '-c', 'other')
  commit(user, { 'src/a.ts': `let theirs: any\n${middle}`, 'src/b.ts': LEGACY })
  user.git('switch', 'main')
  commit(user, { 'src/a.ts': `${middle}let ours: any\n` })
  user.git('merge', '--no-commit', 'other')
  expect(places(user, '--staged')).toEqual([])
  user.write({ 'src/b.ts': `${LEGACY}let mine: any\n` })
  expect(places(user, '--changed')).toEqual(['src/b.ts:4:9'])
})

test('protect is judged by --changed, unless it has allowCommand or scan: false, and never by a plain scan', ({
  user,
}) => {
  user.rules({
    'db.md': ruleText({ protect: ['modify', 'delete'], globs: 'db/**' }),
    'lock.md': ruleText({ protect: true, globs: '*.lock', allowCommand: 'npm install' }),
    'local.md': ruleText({ protect: true, globs: 'local/**', scan: false }),
  })
  const names = ['db/edited', 'db/removed', 'db/renamed', 'db/touched', 'a.lock', 'local/a']
  commit(user, {
    ...Object.fromEntries(names.map((name) => [name, name])),
    'db/binary': '\0old',
    'db/same': '\0',
  })
  expect([places(user), places(user, '--changed')]).toEqual([[], []])
  user.write({
    'db/edited': 'x',
    'db/touched': 'db/touched',
    'db/new': 'x',
    'a.lock': 'x',
    'local/a': 'x',
    'db/binary': '\0new',
    'db/same': '\0',
  })
  user.git('rm', 'db/removed')
  user.git('mv', 'db/renamed', 'db/other')
  expect(places(user, '--changed').sort()).toEqual(
    ['binary', 'edited', 'removed', 'renamed'].map((name) => `db/${name}:1:1`),
  )
  expect([user.run('scan --changed').status, user.run('scan').status]).toEqual([1, 0])
})

test('test and examples see what a command line does', ({ user }) => {
  const examples = {
    invalid: ['db/a', { tool: 'bash', text: 'rm db/a' }],
    valid: ['src/a', { tool: 'bash', text: 'cat db/a' }],
  }
  user.rules({ 'db.md': ruleText({ protect: true, globs: 'db/**', examples }) })
  user.write({ 'db/deep/a': '' })
  expect(user.run('check')).toMatchObject({ status: 0, stdout: '' })
  expect(user.run(['test', '--tool', 'bash', 'rm -r db']).stdout).toContain(
    'db blocks (.agents/rules/db.md)\n  db/deep/a matches protect',
  )
})

test('--changed judges requireChange, by changes anywhere in the project, and leaves requireCommand alone', ({
  user,
}) => {
  user.rules({
    'log.md': ruleText({ globs: 'src/**', requireChange: 'CHANGELOG.md', before: 'git commit' }),
    'tests.md': ruleText({ requireCommand: 'npm test' }),
  })
  commit(user, { 'src/a.ts': 'a', 'CHANGELOG.md': 'a' })
  user.write({ 'notes.md': 'b', 'CHANGELOG.md': 'a' })
  expect([places(user), places(user, '--changed')]).toEqual([[], []])
  user.write({ 'src/a.ts': 'b', 'src/b.ts': 'b' })
  expect(user.run('scan --changed')).toMatchObject({
    status: 1,
    stdout: 'src/a.ts:1:1 error log\n  CHANGELOG.md has not changed. Advice.\n\n',
    stderr: expect.stringContaining('Scanned 3 files'),
  })
  user.write({ 'CHANGELOG.md': 'b' })
  expect(places(user, 'src --changed')).toEqual([])
})

test('a plain scan reports each file that lacks what is required, and --changed only those that did not', ({
  user,
}) => {
  user.rules({ 'r.md': ruleText({ globs: 'src/**', require: '^// Licence' }) })
  commit(user, { 'src/had.ts': '// Licence', 'src/keeps.ts': '// Licence', 'src/never.ts': 'a' })
  user.write({ 'src/had.ts': 'a', 'src/keeps.ts': '// Licence\nb', 'src/never.ts': 'b', 'src/new.ts': 'c' })
  expect(places(user)).toEqual(['had', 'never', 'new'].map((name) => `src/${name}.ts:1:1`))
  expect(places(user, '--changed')).toEqual(['had', 'new'].map((name) => `src/${name}.ts:1:1`))
})

test('test shows what a change sets off, and the command line says that it cannot ask a question', ({
  user,
}) => {
  user.rules({
    'tests.md': ruleText({ globs: 'src/**', requireCommand: 'npm test' }),
    'ask.md': ruleText({ condition: 'catch', question: 'Is the error hidden?' }),
  })
  user.write({ 'a.ts': 'catch' })
  const { stdout } = user.run('test -p src/a.ts catch')
  expect(stdout).toMatch(
    /src\/a\.ts sets off requireCommand: npm test.*ask {2}not judged: it has a question/s,
  )
  const scanned = user.run('scan --json')
  expect([scanned.status, scanned.json().summary]).toMatchObject([0, { unjudged: 1, totalMatches: 0 }])
  expect(user.run('check').stdout).toContain('only a model in a session can answer')
})

test('`changed` is judged only against an earlier version', ({ user }) => {
  user.rules({ 'r.md': ruleText({ changed: 'LIMIT = .*', globs: 'src/**' }) })
  commit(user, { 'src/a.ts': 'LIMIT = 1\n', 'src/b.ts': "LIMIT = 'b'\n", 'src/c.ts': 'LIMIT = 3\n' })
  user.write({
    'src/a.ts': 'LIMIT = -1\n',
    'src/b.ts': 'run()\nLIMIT = "b";\n',
    'src/d.ts': '\nLIMIT = 44\n',
  })
  user.git('mv', 'src/c.ts', 'src/moved.ts')
  expect([places(user), places(user, '--changed').sort()]).toEqual([[], ['src/a.ts:1:1', 'src/d.ts:2:1']])
})
