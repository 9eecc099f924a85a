// A match that has only moved to another file is old, in `scan` and `replay` as in a session.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { bash, test as live } from '../support/agent.js'
import { places, runCli, test } from '../support/cli.js'
import { claudeLog, codexLog, dshLog } from '../support/recordings.js'
import { ANY, ruleText } from '../support/script.js'

const LINE = 'function total(rows: any) {}\n'
const filler = (name) => Array.from({ length: 6 }, (_, n) => `const ${name}${n} = ${n}\n`).join('')
const [A, B] = [filler('a'), filler('b')]

function commit(user, files, rule = ANY) {
  user.rules({ 'r.md': rule })
  user.write(files)
  user.git('add', '.')
  user.git('commit', '-m', 'Work')
}

describe('the session and scan agree', () => {
  const FILES = { 'src/a.ts': A + LINE, 'src/b.ts': B, 'test/t.ts': filler('t') + LINE }
  const cut = (path) => `grep -v total ${path} > rest && cat rest > ${path} && rm rest`
  const paste = (path, line = LINE) => `printf '${line}' >> ${path}`

  live.for([
    ['a line is cut, then pasted', [cut('src/a.ts'), paste('src/b.ts')], []],
    ['a line is pasted, then cut', [paste('src/b.ts'), cut('src/a.ts')], []],
    ['a line goes to a new file that sorts first', [cut('src/a.ts'), paste('src/0.ts')], []],
    ['a line is respaced', [cut('src/a.ts'), paste('src/b.ts', '\tfunction total( rows: any ){}\n')], []],
    ['a line comes from a deleted file', ['rm src/a.ts', paste('src/b.ts')], []],
    ['a file is copied, then removed', ['cp src/a.ts src/c.ts', 'rm src/a.ts'], []],
    ['a file is appended to another', ['cat src/a.ts >> src/b.ts', 'rm src/a.ts'], []],
    ['a renamed file loses the line', ['mv src/a.ts src/c.ts', cut('src/c.ts'), paste('src/b.ts')], []],
    ['a renamed file keeps the line', ['mv src/a.ts src/c.ts', paste('src/b.ts')], ['src/b.ts']],
    ['its file then leaves the rule', ['mv src/a.ts test/a.ts', cut('test/a.ts'), paste('src/b.ts')], []],
    ['the original stays', [paste('src/b.ts')], ['src/b.ts']],
    ['a line is pasted twice', [cut('src/a.ts'), paste('src/b.ts'), paste('src/c.ts')], ['src/c.ts']],
    ['a line is pasted twice in one file', [cut('src/a.ts'), paste('src/b.ts', LINE + LINE)], ['src/b.ts']],
    ['another line is pasted', [cut('src/a.ts'), paste('src/b.ts', 'let rows: any\n')], ['src/b.ts']],
    ['the rule does not cover the origin', [cut('test/t.ts'), paste('src/b.ts')], ['src/b.ts']],
  ])('when %s', async ([, commands, blamed], { project }) => {
    const agent = await project.start({ rules: { 'r.md': ANY }, files: FILES })
    for (const [at, command] of commands.entries()) {
      // A script's writes cannot be stopped beforehand, so both judge the same files.
      writeFiles(project.home, { [`${at}.sh`]: command })
      expect((await agent.call(bash(`sh ../${at}.sh`))).outcome).toBe('passed')
    }
    const user = { run: (args) => runCli(project, args.split(' ')) }
    const scanned = (flag) => places(user, flag).map((place) => place.split(':')[0])
    expect((await agent.owed()).map(({ file }) => file)).toEqual(blamed)
    expect(scanned('--changed')).toEqual(blamed)
    project.git('add', '.')
    expect(scanned('--staged')).toEqual(blamed)
  })
})

test('1,200 files that git has moved are old, and a new match among them is not', ({ user }) => {
  const names = Array.from({ length: 1200 }, (_, n) => `${n}.ts`)
  commit(user, Object.fromEntries(names.map((name) => [`src/old/${name}`, `// ${name}\n${LINE}`])))
  user.git('mv', 'src/old', 'src/new')
  expect(user.run('scan --changed --json').json().summary).toMatchObject({ scannedFiles: 1200, errors: 0 })
  user.write({ 'src/z.ts': B + LINE })
  expect(places(user, '--changed')).toEqual(['src/z.ts:7:20'])
})

test('a match may come from outside the paths that are named, but only once', ({ user }) => {
  commit(user, { 'src/a.ts': A + LINE, 'src/b.ts': B })
  user.write({ 'src/a.ts': A, 'src/b.ts': B + LINE })
  expect(places(user, 'src/b.ts --changed')).toEqual([])
  user.write({ 'src/c.ts': LINE })
  expect(places(user, 'src/b.ts --changed')).toEqual(['src/b.ts:7:20'])
  expect(places(user, 'src/c.ts --changed')).toEqual(['src/c.ts:1:20'])
})

test('--staged needs the removal to be staged', ({ user }) => {
  commit(user, { 'src/a.ts': A + LINE })
  user.write({ 'src/a.ts': A, 'src/b.ts': LINE })
  user.git('add', 'src/b.ts')
  expect([places(user, '--changed'), places(user, '--staged')]).toEqual([[], ['src/b.ts:1:20']])
})

test('a match moves across the commits of a branch, under an AST rule that redacts', ({ user }) => {
  commit(user, { 'a.ts': `${A}eval(one)\n` }, ruleText({ astCondition: 'eval($A)', redact: true }))
  user.git('tag', 'base')
  user.write({ 'a.ts': A })
  user.git('commit', '-am', 'Cut')
  user.write({ 'b.ts': 'eval(two)\neval(one)\n' })
  expect(places(user, '--changed base')).toEqual(['b.ts:1:1'])
  expect(places(user, '--changed')).toEqual(['b.ts:1:1', 'b.ts:2:1'])
})

test('a line that a rule file loses excuses nothing', ({ user }) => {
  user.rules({ 'edited.md': A + LINE, 'deleted.md': B + LINE })
  commit(user, {}, ruleText({ condition: ': any\\b' }))
  user.rules({ 'edited.md': A })
  user.git('rm', '.agents/rules/deleted.md')
  user.write({ 'b.ts': LINE })
  expect(places(user, '--changed')).toEqual(['b.ts:1:20'])
})

test.for([
  ['src/a.ts', 'test/a.ts', []],
  ['test/a.ts', 'src/a.ts', ['src/b.ts:1:20']],
])('a line that leaves %s as it becomes %s is judged by the old path', ([from, to, blamed], { user }) => {
  commit(user, { [from]: A + LINE })
  user.git('rm', from)
  user.write({ [to]: A, 'src/b.ts': LINE })
  expect(places(user, '--changed')).toEqual(blamed)
})

test('a file that can no longer be read as text has lost nothing, and is counted once', ({ user }) => {
  commit(user, { 'src/a.ts': LINE })
  user.write({ 'src/a.ts': A + LINE, 'src/b.ts': LINE })
  const { summary } = user.run('scan --changed --max-bytes 50 --json').json()
  expect(summary).toMatchObject({ errors: 1, skipped: { large: 1 } })
})

test('in a merge, a line from the other branch may move', ({ user }) => {
  commit(user, { 'src/a.ts': A })
  user.git('checkout', '-b', 'other')
  commit(user, { 'src/a.ts': A + LINE })
  user.git('checkout', '-')
  user.git('merge', '--no-ff', '--no-commit', 'other')
  user.write({ 'src/a.ts': `${A}// See b.ts.\n`, 'src/b.ts': LINE + LINE })
  expect(places(user, '--changed')).toEqual(['src/b.ts:2:20'])
})

test('other files are read only for a new match, which is printed even if git fails on them', ({ user }) => {
  commit(user, { 'src/a.ts': A, 'src/b.ts': B })
  const blob = user.git('rev-parse', 'HEAD:src/a.ts').trim()
  rmSync(join(user.project, '.git', 'objects', blob.slice(0, 2), blob.slice(2)))
  user.write({ 'src/a.ts': '', 'src/b.ts': `${B}let b\n` })
  expect(user.run('scan src/b.ts --changed').status).toBe(0)
  user.write({ 'src/b.ts': B + LINE })
  expect(user.run('scan src/b.ts --changed')).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('b.ts:7:20'),
    stderr: expect.stringContaining('fetch its blobs'),
  })
})

describe('replay has no hit for code that is cut and then written, and one for a second copy', () => {
  const cut = { edit: 'src/a.ts', was: A + LINE, from: LINE.trim(), to: '// Moved.' }
  const paste = (write) => ({ write, text: LINE })

  function hitsIn(user, log, ...turns) {
    user.rules({ 'r.md': ANY })
    writeFiles(user.home, { 'log.jsonl': log(turns, { cwd: '/elsewhere/app' }) })
    return user.run('replay ../log.jsonl -r r --json').json().rules[0].hits
  }

  test.for([
    ["Claude Code's edit holds the old file", claudeLog, [cut]],
    ["only dsh's edit shows the code", dshLog, [cut]],
    ["only Codex's patch shows the code", codexLog, [cut]],
    ['dsh has read the old file', dshLog, [{ read: cut.edit, text: cut.was }, cut]],
    [
      'dsh has read the file that it removes',
      dshLog,
      [{ read: cut.edit, text: cut.was }, { run: 'rm src/a.ts' }],
    ],
  ])('if %s', ([, log, steps], { user }) => {
    expect(hitsIn(user, log, [...steps, paste('src/b.ts')])).toBe(0)
    expect(hitsIn(user, log, steps, [paste('src/b.ts')])).toBe(0)
    expect(hitsIn(user, log, [...steps, paste('src/b.ts'), paste('src/c.ts')])).toBe(1)
  })

  test('if neither file is known', ({ user }) => {
    const insert = (edit) => ({ edit, from: '// Here.', to: LINE.trim() })
    expect(hitsIn(user, codexLog, [cut, insert('src/b.ts')])).toBe(0)
    expect(hitsIn(user, codexLog, [cut, insert('src/b.ts'), insert('src/c.ts')])).toBe(1)
  })

  test('but a copy that comes before the cut is a hit, since a session would have stopped it', ({ user }) => {
    expect(hitsIn(user, claudeLog, [paste('src/b.ts'), cut])).toBe(1)
  })
})
