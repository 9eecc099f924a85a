// The host's part in what stays owed, and where. The logic is tested in tests/session.
import { readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, vi } from 'vitest'
import { ourLines, sharingTest as test, summariesOf } from '../support/e2e.js'
import {
  ANY,
  bash,
  call,
  edit,
  fileIn,
  read,
  ruleText,
  toolResults,
  turn,
  unseenAppend,
  write,
} from '../support/enforcing.js'
import { repositoryIn } from '../support/shell.js'

const FILES = { 'src/a.ts': 'let row: Order\n', '.gitignore': '.worktrees\n' }
const TESTS = ruleText({ globs: 'src/**', requireCommand: 'node -v', before: 'git commit', action: 'block' })
const RULES = { 'no-any.md': ANY, 'tests.md': TESTS }
const OFFEND = bash(unseenAppend('src/a.ts', 'let bad: any\n'))
const COMMIT = bash('git add . && git commit -qm Mine')

const lastResult = (box) => toolResults(box.model.requests.at(-1)).at(-1)
const stateFilesOf = ({ home }) =>
  readdirSync(home, { recursive: true })
    .filter((name) => /dsh-agents-rules.*sessions.*state\.json$/.test(name))
    .map((name) => join(home, name))

async function kill(host) {
  await host
    .evaluate(() => void setImmediate(() => process.kill(process.pid, 'SIGKILL')))
    .catch(() => undefined)
  await host.stop()
}

/** A session whose turn has failed on a match that a script added. */
async function offender(box, host) {
  const session = await host.create()
  box.model.script(OFFEND)
  expect(await session.say('Go')).toMatchObject({ kind: 'error' })
  return session
}

test('a fork and a resumed session owe the match and the test run, until the user forgives them', async ({
  solo: box,
}) => {
  const { git } = repositoryIn(box, FILES, RULES)
  const first = await box.start()
  const original = await offender(box, first)
  await turn(box, await original.fork(), COMMIT)
  expect(lastResult(box)).toContain('`/rules forgive no-any`')
  await kill(first)

  const second = await box.start()
  const session = await second.resume(original.id)
  expect((await session.command('/rules')).text).toMatch(/no-any.*src\/a\.ts:2/)
  expect((await session.command('/rules forgive no-an')).text).toContain('Did you mean no-any?')
  expect((await session.command('/rules forgive no-any')).text).toMatch(/^Forgiven: no-any\./)
  expect((await session.command('/rules forgive no-any')).text).toBe('Nothing is owed under no-any.')
  await turn(box, session, COMMIT)
  expect(lastResult(box)).toContain('`/rules forgive tests`')
  expect(box.model.requests.at(-1).text).toContain('The user has forgiven what was owed under no-any.')
  expect((await session.command('/rules forgive')).text).toMatch(/^Forgiven: tests\./)
  await turn(box, session, COMMIT)
  expect([git('log', '--format=%s'), git('status', '--porcelain', '--ignored')]).toEqual(['Mine\nWork\n', ''])
  expect((await session.command('/rules forgive')).text).toBe('Nothing is owed.')
})

test('a fork of a fork that has taken no step owes what the first session owes', async ({ solo: box }) => {
  repositoryIn(box, FILES, { 'no-any.md': ANY })
  const original = await offender(box, await box.start())
  const fork = await (await original.fork()).fork()
  await turn(box, fork, COMMIT)
  expect(lastResult(box)).toContain('`/rules forgive no-any`')
  expect(box.model.requests.at(-1).text).not.toContain('stored state is missing')
})

test('a host that is killed in the middle of a call owes what the call did', async ({ solo: box }) => {
  repositoryIn(box, { ...FILES, 'bad.txt': 'let bad: any\n' })
  const first = await box.start()
  const session = await first.create()
  await turn(box, session, 'Hello.')
  box.model.script(bash('cat bad.txt | tee -a src/a.ts && while [ -e bad.txt ]; do sleep 0.1; done'))
  const cut = session.say('Go').catch(() => undefined)
  await vi.waitFor(() => expect(fileIn(box, 'src/a.ts')).toContain('bad'), { timeout: 60_000 })
  await Promise.all([kill(first), cut])
  rmSync(join(box.project, 'bad.txt'))

  const resumed = await (await box.start()).resume(session.id)
  await turn(box, resumed, COMMIT)
  expect(await summariesOf(resumed)).toEqual([
    expect.stringMatching(/^Found on disk.*src\/a\.ts:2/),
    expect.stringMatching(/^Commit held.*src\/a\.ts:2/),
  ])
})

test('a torn state is told of once, and the session goes on', async ({ solo: box }) => {
  const { git } = repositoryIn(box, FILES)
  const first = await box.start()
  const { id } = await offender(box, first)
  await first.stop()
  writeFileSync(stateFilesOf(box)[0], '{"format":1,"chec')
  const second = await box.start()
  const session = await second.resume(id)
  await turn(box, session, COMMIT)
  await turn(box, session, 'An answer.')
  const isAboutState = (line) => line.includes('stored state is damaged')
  expect((await summariesOf(session)).filter(isAboutState)).toHaveLength(1)
  expect(ourLines((await second.stop()).stderr).filter(isAboutState)).toHaveLength(1)
  expect(git('log', '--format=%s')).toBe('Mine\nWork\n')
})

test('a worktree answers for itself', async ({ box }) => {
  const { git } = repositoryIn(box, FILES)
  const session = await (await box.start()).create()
  const there = '.worktrees/x/src/a.ts'
  await turn(
    box,
    session,
    bash('git worktree add -q .worktrees/x'),
    bash(`cd .worktrees/x && ${OFFEND.calls[0].args.command}`),
    bash('git -C .worktrees/x commit -qam Theirs'),
    write('notes.md', 'Notes'),
    COMMIT,
    read(there),
    edit(there, ': any', ': Order'),
    bash('git -C .worktrees/x commit -qam Mended'),
  )
  expect(await summariesOf(session)).toEqual([
    expect.stringMatching(/^Found on disk.* \.worktrees\/x\/src\/a\.ts:2/),
    expect.stringMatching(/^Commit held.* \.worktrees\/x\/src\/a\.ts:2/),
    'Put right: r',
  ])
  expect([git('log', '--format=%s'), git('log', '--format=%s', 'x')]).toEqual([
    'Mine\nWork\n',
    'Mended\nWork\n',
  ])
})

test('code that is cut from one file may be written into another', async ({ box }) => {
  const OLD = 'export function parse(input: any) {}\n'
  repositoryIn(box, { 'src/old.ts': `let row: Order\n${OLD}` })
  const session = await (await box.start()).create()
  await turn(
    box,
    session,
    read('src/old.ts'),
    write('src/new.ts', OLD),
    edit('src/old.ts', OLD, ''),
    write('src/new.ts', OLD),
  )
  expect(box.model.requests.at(-1).text).toContain('If you are moving this code from src/old.ts')
  expect([fileIn(box, 'src/new.ts'), await summariesOf(session)]).toEqual([
    OLD,
    [expect.stringMatching(/^Interrupted/)],
  ])
})

test('a background job that has ended is not blamed for what the user saves later', async ({ box }) => {
  const { git } = repositoryIn(box, FILES)
  const session = await (await box.start()).create()
  const wait = ({ text }) => call('job_output', { job_id: text.match(/bash-[\da-f]+\b/g).at(-1), wait: true })
  await turn(box, session, bash('node -v', { run_in_background: true }), wait, () => {
    box.write({ 'src/a.ts': 'let theirs: any\n' })
    return COMMIT
  })
  expect([await summariesOf(session), git('log', '--format=%s')]).toEqual([[], 'Mine\nWork\n'])
})
