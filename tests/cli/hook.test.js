import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, vi } from 'vitest'
import { MAIN, test as withUser } from '../support/cli.js'
import { claudeIn } from '../support/hooked.js'

/** The warm command line keeps the data folder of its first run, and an input makes it start a process instead. */
const cli = (user, args) => user.run(args, { input: '' })

const NO_TODO = '---\ncondition: TODO\nglobs: "*.js"\naction: block\n---\nLeave no notes.\n'

const envOf = ({ home }) => ({ PATH: process.env.PATH, HOME: home, USERPROFILE: home })
const storedFiles = ({ home }, name) =>
  readdirSync(home, { recursive: true })
    .filter((path) => path.includes('dsh-agents-rules') && name.test(path))
    .map((path) => join(home, path))

/** Here each hook is a process. */
const test = withUser.extend({
  async claude({ user }, use) {
    user.rules({ 'no-todo.md': NO_TODO })
    const send = (text) =>
      new Promise((resolve, reject) => {
        const done = (error, stdout) => (error ? reject(error) : resolve(JSON.parse(stdout)))
        execFile(process.execPath, [MAIN, 'hook', 'claude'], { env: envOf(user) }, done).stdin.end(text)
      })
    await use(claudeIn(user.project, send))
  },
})

describe.for(['claude', 'codex', 'gemini'])('hook %s', (agent) => {
  const known = { session_id: 's', cwd: '.', transcript_path: 't' }
  test.for([
    ['empty', () => '', /no whole event/],
    ['cut off', () => '{"hook_event_name":"PreToolUse","tool_input":{"comm', /no whole event/],
    ['50 MB', () => JSON.stringify({ ...known, prompt: 'x'.repeat(50e6) }), /over 16 MiB/],
    ['of an unknown event', () => JSON.stringify({ ...known, hook_event_name: 'Sneeze' })],
    ['no object', () => '[null]', /no whole event/],
  ])('stdin that is %s gets a harmless reply', ([, input, message], { user }) => {
    const { status, stderr, json } = user.run(['hook', agent], { input: input() })
    expect([status, stderr]).toEqual([0, ''])
    expect(json()).toEqual(message ? { systemMessage: expect.stringMatching(message) } : {})
  })
})

test('hooks that run at once lose no update', async ({ user, claude }) => {
  const calls = Array.from({ length: 10 }, (_, at) => claude.callOf('Read', { file_path: `${at}.js` }))
  await Promise.all(calls.map((call) => claude.event('PreToolUse', call)))
  await Promise.all(calls.map((call) => claude.event('PostToolUse', call)))
  // The end of a call whose start was lost would be reported.
  expect(claude.shown).toEqual([])
  expect(cli(user, 'stats --json').json().summary).toMatchObject({ sessions: 1, calls: 10 })
})

test.skipIf(process.platform === 'win32')(
  'a hook that is killed with the lock holds up no other',
  async ({ user, claude }) => {
    // This git never answers, so the hook is sure to hold the lock when it is killed.
    const [bin, mark] = [join(user.project, 'bin'), join(user.home, 'git-was-asked')]
    user.write({ 'bin/keep': '' })
    writeFileSync(join(bin, 'git'), `#!/bin/sh\ntouch "${mark}"\nsleep 60\n`, { mode: 0o755 })
    const env = { ...envOf(user), PATH: `${bin}:${process.env.PATH}` }
    const stuck = spawn(process.execPath, [MAIN, 'hook', 'claude'], { env, detached: true })
    stuck.stdin.end(JSON.stringify(claude.payload('PreToolUse', claude.callOf('Bash', { command: 'make' }))))
    await vi.waitUntil(() => existsSync(mark), { timeout: 60_000 })
    process.kill(-stuck.pid, 'SIGKILL')
    await once(stuck, 'exit')
    expect(storedFiles(user, /lock./)).toHaveLength(1)

    expect((await claude.write('a.js', 'TODO')).verdict).toBe('deny')
    expect(claude.shown).toEqual([expect.stringContaining('Denied by no-todo')])
    expect(storedFiles(user, /lock./)).toEqual([])
  },
)

test('a damaged state is set aside, and the user is told', async ({ user, claude }) => {
  await claude.prompt()
  for (const file of storedFiles(user, /(?:state|rules)\.json$/))
    writeFileSync(file, readFileSync(file).subarray(0, 40))
  expect((await claude.write('a.js', 'TODO')).verdict).toBe('deny')
  await claude.prompt()
  expect(claude.shown.filter((line) => line.includes('stored state is damaged'))).toHaveLength(1)
})

test('forgive releases a held commit and tells the model, and stats counts the session', async ({
  user,
  claude,
}) => {
  user.write({ 'a.js': 'one\n', 'change.sh': 'echo TODO >> a.js' })
  user.git('add', '.')
  user.git('commit', '-m', 'Begin')
  expect(cli(user, 'forgive').stdout).toMatch(/^Nothing is owed/)
  await claude.run('sh change.sh')
  expect((await claude.run('git commit -am x')).reason).toContain('`dsh-agents-rules forgive no-todo`')

  expect(cli(user, 'forgive no-tood')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean no-todo?'),
  })
  expect(cli(user, 'forgive no-todo')).toMatchObject({
    status: 0,
    stdout: 'Forgiven in 1 session: no-todo\n',
  })
  expect(await claude.run('git commit -am x')).toMatchObject({
    verdict: 'allow',
    context: expect.stringContaining('has forgiven'),
  })
  expect((await claude.write('b.js', 'TODO')).verdict).toBe('deny')

  const { rules, summary } = cli(user, 'stats --json').json()
  expect(rules[0]).toMatchObject({ name: 'no-todo', fired: 3, letThrough: 0 })
  expect(summary).toMatchObject({ sessions: 1, calls: 4 })
})
