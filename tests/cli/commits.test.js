// `replay --from git`.
import { existsSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import fc from 'fast-check'
import { expect } from 'vitest'
import { ALL } from '../support/all.js'
import { test } from '../support/cli.js'
import { ruleText } from '../support/rule-text.js'

const BANNED = ruleText({ condition: 'banned', globs: ['*.ts'] })

function commit(user, files, subject = 'Change') {
  user.write(files)
  user.git('add', '--all', '--', '.', ':!**/.agents/**', ':!.agents')
  user.git('commit', '--quiet', '--allow-empty', '--message', subject)
  return user.git('rev-parse', 'HEAD').trim()
}

const replay = (user, flags = '', options) => user.run(`replay --from git ${flags}`.trim(), options)
const named = ({ rules }, wanted) => rules.find(({ name }) => name === wanted)

function cloneOf(user, ...flags) {
  const cwd = join(user.home, 'clone')
  user.git('clone', '--quiet', ...flags, pathToFileURL(user.project).href, cwd)
  return { cwd }
}

const RULES = {
  'banned.md': ruleText({ condition: 'banned', globs: ['src/**'] }),
  'eval.md': ruleText({ astCondition: 'eval($X)', globs: ['*.ts'], action: 'remind' }),
  'kept.md': ruleText({ removed: 'it\\(', globs: ['src/**'] }),
  'frozen.md': ruleText({ changed: 'LIMIT = \\d+', globs: ['src/**'], action: 'remind' }),
  'locked.md': ruleText({ protect: ['modify', 'delete'], globs: ['src/c.ts'] }),
  'paired.md': ruleText({ requireChange: 'notes.txt', globs: ['src/a.ts'], action: 'remind' }),
}
const PATHS = ['src/a.ts', 'src/a/b.ts', 'src/c.ts', 'lib/d.ts', 'old/e.txt', 'notes.txt']
const LINES = [
  'banned()',
  'banned(2)',
  'banned() // agents-rules-ignore banned: old',
  'eval(a)',
  'it(1)',
  'it(2)',
  'LIMIT = 1',
  'LIMIT = 2',
  'fine()',
]
const path = fc.constantFrom(...PATHS)
const lines = fc.array(fc.constantFrom(...LINES), { minLength: 2, maxLength: 6, size: 'max' })
const step = fc.record({
  moves: fc.array(fc.tuple(path, path), { maxLength: 2 }),
  writes: fc.array(fc.tuple(path, fc.option(lines)), { minLength: 1, maxLength: 3 }),
})
const SEED = Number(process.env.FUZZ_SEED ?? 1)

test('each commit gets the verdict of scan --changed, in a project below the top and in a shallow clone', ({
  user,
}) => {
  const cwd = join(user.project, 'app')
  user.write({
    ...Object.fromEntries(Object.entries(RULES).map(([name, text]) => [`app/.agents/rules/${name}`, text])),
    'app/.root': '',
    '../config.yml': '- id: agents-rules\n  config: { projectRootMarkers: [.root] }\n',
  })
  const config = `--config ${join(user.home, 'config.yml')}`
  function apply({ moves, writes }) {
    for (const [from, to] of moves) {
      if (from === to || !existsSync(join(cwd, from))) continue
      user.write({ [`app/${to}`]: '' })
      renameSync(join(cwd, from), join(cwd, to))
    }
    for (const [name, some] of writes)
      if (some) user.write({ [`app/${name}`]: `${some.join('\n')}\n` })
      else rmSync(join(cwd, name), { force: true })
  }
  const scanned = []
  function scanAndCommit() {
    const { files, summary } = user.run(`scan --changed --json ${config}`, { cwd }).json()
    user.git('add', '--all')
    user.git('commit', '--quiet', '--allow-empty', '--message', 'Change')
    const id = user.git('rev-parse', 'HEAD').trim()
    const hits = files.flatMap(({ filePath, matches }) =>
      matches.map(({ name, line }) => `${id} ${name} ${filePath}:${line}`),
    )
    scanned.unshift({ hits, isFailed: summary.errors > 0 })
  }
  for (const [at, changes] of fc.sample(step, { seed: SEED, numRuns: ALL ? 48 : 12 }).entries()) {
    user.write({ 'src/outside.ts': `banned(${at})` })
    if (at % 4 !== 3) {
      apply(changes)
      scanAndCommit()
      continue
    }
    // Against its first parent, a merge has made all of the side's changes.
    user.git('switch', '--quiet', '--create', `side-${at}`)
    apply(changes)
    const side = commit(user, {})
    user.git('reset', '--quiet', 'main')
    user.git('switch', '--quiet', 'main')
    scanAndCommit()
    const merge = user.git('commit-tree', 'HEAD^{tree}', '-p', 'HEAD~', '-p', side, '-m', 'Merge').trim()
    user.git('reset', '--quiet', merge)
    scanned[0].hits = scanned[0].hits.map((hit) => hit.replace(/^\w+/, merge))
  }

  function expectAgreement(where, expected) {
    const { rules, summary } = replay(user, `--json --samples 9999 ${config}`, { cwd: where }).json()
    const hits = rules.flatMap(({ name, samples }) =>
      samples.map(({ commit: id, file, line }) => `${id} ${name} ${file}:${line}`),
    )
    expect(hits.sort()).toEqual(expected.flatMap((one) => one.hits).sort())
    expect(summary).toMatchObject({
      commits: expected.length,
      failed: expected.filter(({ isFailed }) => isFailed).length,
    })
    return rules.filter((rule) => rule.hits > 0).length
  }
  const rulesWithHits = expectAgreement(cwd, scanned)
  const hasRename = user.git('log', '--first-parent', '--diff-filter=R', '--format=%h') !== ''
  // The usual seed has to give every rule something to find. Another seed need not.
  if (SEED === 1) expect([rulesWithHits, hasRename]).toEqual([Object.keys(RULES).length, true])
  expectAgreement(join(cloneOf(user, '--depth=6').cwd, 'app'), scanned.slice(0, 5))
})

test('the text gives samples from different commits, and keeps what git cannot show apart from what had no hits', ({
  user,
}) => {
  user.rules({
    'banned.md': BANNED,
    'quiet.md': ruleText({ condition: 'never written' }),
    'push.md': ruleText({ command: 'git push' }),
    'both.md': ruleText({ command: 'rm', protect: true, globs: ['db/**'] }),
    'tests.md': ruleText({ requireCommand: 'npm test' }),
    'read.md': ruleText({ requireRead: 'docs/a.md' }),
    'env.md': ruleText({ protect: ['read'], globs: ['*.ts'] }),
    'main.md': ruleText({ condition: 'banned', branch: 'main' }),
    'lock.md': ruleText({ protect: true, globs: ['*.ts'], allowCommand: 'npm' }),
    'sorry.md': ruleText({ condition: 'banned', scope: 'text' }),
    'asks.md': ruleText({ condition: 'banned', question: 'Is it rude?' }),
  })
  const first = commit(user, { 'a.ts': 'banned\n' }, 'Start')
  commit(user, { 'a.txt': 'banned' })
  const last = commit(user, { 'b.ts': 'fine\nbanned 1\nbanned 2\n' }, 'Add b')
  const before = user.gitFiles()
  const { status, stdout } = replay(user, '--samples 2')
  expect(status).toBe(0)
  expect(stdout.replace(/\d{4}-\d\d-\d\d/g, 'DAY').replace(/\d+ built-in/g, 'N built-in'))
    .toBe(`3 hits in 3 commits. A scan would have failed 2 of the commits.
People merged these commits, so a hit is probably a false alarm. Narrow the rule, unless the commit really broke it.

banned: 3 hits in 2 commits (.agents/rules/banned.md)
  ${last.slice(0, 8)}  DAY  Add b
    "banned" in b.ts:2
      banned 1
      ^^^^^^
  ${first.slice(0, 8)}  DAY  Start
    "banned" in a.ts:1
      banned
      ^^^^^^

No hits: quiet, N built-in rules
Not judged, as git cannot show what they are about:
  question: asks
  command (the rest was judged): both
  reads: env
  allowCommand: lock
  branch: main
  command: push
  requireRead: read
  prose: sorry
  requireCommand: tests
  N built-in rules
`)
  expect(user.gitFiles()).toEqual(before)
  const result = replay(user, '--json').json()
  expect(named(result, 'push')).toMatchObject({ hits: 0, unjudged: 3, needs: 'command' })
  expect(named(result, 'quiet')).toMatchObject({ hits: 0, unjudged: 0 })
})

test('-r, --commits and --since narrow it, and sessions are read only if asked for', ({ user }) => {
  user.write({ '../draft.md': BANNED })
  for (const name of ['a.ts', 'b.ts']) commit(user, { [name]: `banned ${name}` })
  const alone = replay(user, '-r ../draft.md --commits 1 --json')
  expect(alone.json()).toMatchObject({
    rules: [{ name: 'draft', hits: 1, commits: 1 }],
    summary: { commits: 1, failed: 1 },
  })
  expect(alone.stderr).toBe('')
  expect(replay(user, '--since 2999-01-01').stderr).toBe('No commit on this branch is that recent.\n')
  expect(user.run('replay --from git,dsh -r ../draft.md --json').json()).toMatchObject({
    rules: [{ hits: 0 }],
    summary: { sessions: 0, commits: 2 },
    git: { rules: [{ hits: 2 }] },
  })
  expect(user.run('replay --commits 5')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--commits needs --from git'),
  })
})

test("a secret is withheld from a line and from a commit's subject, also under -r", ({ user }) => {
  user.rules({ 'banned.md': BANNED, 'secret.md': ruleText({ condition: 'hunter\\d', redact: true }) })
  commit(user, { 'a.ts': 'banned hunter2' }, 'Use hunter2')
  for (const args of ['replay --from git', 'replay --from git -r banned', 'scan --summary']) {
    expect(user.run(args).stdout).toContain('a.ts:1')
    expect(user.run(args).stdout + user.run(`${args} --json`).stdout).not.toContain('hunter')
  }
})

test('no commits, a shallow clone and no repository are each explained', ({ user }) => {
  expect(replay(user)).toMatchObject({ status: 0, stderr: 'This branch has no commits yet.\n' })
  for (const name of ['a', 'b', 'c']) commit(user, { [name]: name })
  const clone = cloneOf(user, '--depth=1')
  const { stdout, stderr } = replay(user, '--commits 2', clone)
  expect(stdout).toBe('No commit was judged.\n')
  user.git('-C', clone.cwd, .../`git (.+)`/.exec(stderr)[1].split(' '))
  expect(replay(user, '--commits 2', clone)).toMatchObject({
    stderr: '',
    stdout: expect.stringContaining('in 2 commits'),
  })
  rmSync(join(user.project, '.git'), { recursive: true })
  expect(replay(user)).toMatchObject({ status: 2, stderr: expect.stringContaining('needs a git repository') })
})

test('a partial clone loses only the commits that need a missing blob, and says how to fetch it', ({
  user,
}) => {
  user.write({ '../draft.md': BANNED })
  user.git('config', 'uploadpack.allowFilter', 'true')
  commit(user, { 'a.ts': 'banned', 'uncovered.txt': 'old' })
  commit(user, { 'b.ts': 'old' })
  commit(user, { 'b.ts': 'new', 'uncovered.txt': 'newer' })
  commit(user, { 'c.ts': 'banned too', 'uncovered.txt': 'newest' })
  const clone = cloneOf(user, '--filter=blob:none')
  const partial = replay(user, '-r ../draft.md --json', clone)
  expect(partial.json()).toMatchObject({
    rules: [{ hits: 2 }],
    summary: { commits: 2 },
    unread: { length: 2 },
  })
  expect(partial.stderr).toMatch(/^2 commits could not be judged.*partial clone.*\n$/)
  user.git('-C', clone.cwd, .../`git (.+)`/.exec(partial.stderr)[1].split(' '))
  expect(replay(user, '-r ../draft.md --json', clone).json().summary.commits).toBe(4)
})

test("listing a sparse, partial clone's files does not run the program that its config fetches with", ({
  user,
}) => {
  user.git('config', 'uploadpack.allowFilter', 'true')
  commit(user, { 'AGENTS.md': 'Be brief.', 'far/.gitignore': '*.log' })
  const clone = cloneOf(user, '--filter=blob:none', '--sparse')
  user.write({ '../clone/far/new.ts': '' })
  user.git('-C', clone.cwd, 'config', 'remote.origin.uploadpack', 'touch fetched; false')
  const hasFetched = () => existsSync(join(clone.cwd, 'fetched'))
  expect(user.run('coverage', clone).stdout).toBe('AGENTS.md:1 [ ] Be brief.\n')
  expect([replay(user, '', clone).status, hasFetched()]).toEqual([0, false])
})

test('scan --changed fetches the old text that a partial clone lacks', ({ user }) => {
  user.write({ '../draft.md': BANNED })
  user.git('config', 'uploadpack.allowFilter', 'true')
  for (const text of ['banned', 'banned\nbanned too']) commit(user, { 'a.ts': text })
  const scan = user.run('scan -r ../draft.md --json --changed HEAD~', cloneOf(user, '--filter=blob:none'))
  expect(scan.json().files).toMatchObject([{ matches: [{ line: 2 }] }])
})

test('progress is shown on a terminal', ({ user }) => {
  user.rules({ 'banned.md': BANNED })
  for (const name of ['a.ts', 'b.ts']) commit(user, { [name]: name })
  // Stands in for a terminal, with a clock by which each step is slow.
  user.write({
    '../terminal.cjs': 'process.stderr.isTTY = true; let now = 0; performance.now = () => (now += 1000)',
  })
  const { stderr } = replay(user, '', {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(join(user.home, 'terminal.cjs'))}` },
  })
  expect(stderr).toContain('Judged 1 of 2 commits…')
  expect(stderr.endsWith('\r\u001B[K')).toBe(true)
})

test("a scan's summary shows lines from different files first", ({ user }) => {
  user.rules({ 'banned.md': BANNED })
  user.write({ 'a.ts': 'banned 1\n  banned 2\nbanned 3', 'b.ts': 'fine\nx = banned' })
  expect(user.run('scan --summary').stdout).toContain(
    '\n\nbanned\n  a.ts:1  banned 1\n  b.ts:2  x = banned\n  a.ts:2  banned 2\n',
  )
  expect(user.run('scan --summary --samples 1 --json').json().summary.rules[0].samples).toMatchObject([
    { file: 'a.ts', line: 1 },
  ])
  expect(user.run('scan --summary --samples 0').stdout).not.toContain('a.ts')
})

test('it says which hits fail no scan, and does not report a clean history for a rule that it cannot try', ({
  user,
}) => {
  commit(user, { 'a.ts': 'banned' })
  user.rules({
    'soft.md': ruleText({ condition: 'banned', action: 'remind' }),
    'push.md': ruleText({ command: 'git push' }),
  })
  expect(replay(user, '-r soft').stdout).toMatch(/failed none.*soft: 1 hit in 1 commit, as warnings/s)
  expect(replay(user, '-r push').stdout).toMatch(/^No rule could be tried on the commits\.\n.*command: push/s)
})
