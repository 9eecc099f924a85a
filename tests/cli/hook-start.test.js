// The quick way into `hook`, and the compiled code that the command line keeps.
import { spawn, spawnSync } from 'node:child_process'
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { removeFolder } from '../harness/files.js'
import { MAIN, test } from '../support/cli.js'
import { ruleText } from '../support/rule-text.js'

let sessions = 0

const eventIn = ({ project }, fields) =>
  JSON.stringify({ session_id: `${++sessions}`, transcript_path: 'log', cwd: project, ...fields })

function bannedCall(user) {
  user.rules({ 'no-reset.md': ruleText({ command: 'git reset', action: 'block' }) })
  const call = { tool_name: 'Bash', tool_input: { command: 'git reset' }, tool_use_id: 'call' }
  return eventIn(user, { hook_event_name: 'PreToolUse', ...call })
}

const optionsOf = ({ home, project }) => ({
  cwd: project,
  env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home },
})

function expectDenial(user, main = MAIN) {
  const options = { ...optionsOf(user), input: bannedCall(user), encoding: 'utf8' }
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, 'hook', 'claude'], options)
  expect([status, stderr]).toEqual([0, ''])
  expect(JSON.parse(stdout).hookSpecificOutput.permissionDecision).toBe('deny')
  return stdout
}

const compiledFiles = ({ home }) =>
  readdirSync(home, { recursive: true })
    .filter((path) => dirname(path).endsWith('compiled'))
    .map((path) => join(home, path))

test('the quick way and the full program give the same reply', ({ user }) => {
  user.rules({ 'long.md': Array.from({ length: 2000 }, (_, n) => `Line ${n}.`).join('\n') })
  const reply = (args) =>
    user.run(args, { input: eventIn(user, { hook_event_name: 'SessionStart', source: 'startup' }) }).json()
  const full = reply('hook --part 2 claude')
  expect(full.hookSpecificOutput.additionalContext).toMatch(/^\[Part 2 /)
  expect([reply('hook claude --part 2'), reply('hook claude --part=2')]).toEqual([full, full])
  // The code for a start would slow every later hook.
  expect(compiledFiles(user).filter((file) => basename(file).startsWith('hooks-'))).toEqual([])
  for (const args of ['hook nobody', 'hook claude --part x'])
    expect(user.run(args, { input: '' }).status).toBe(2)
})

test('compiled code is used again, and made anew if it is damaged', ({ user }) => {
  expectDenial(user)
  const all = compiledFiles(user)
  const [file] = all.toSorted((a, b) => statSync(b).size - statSync(a).size)
  const [good, { ino }] = [readFileSync(file), statSync(file)]
  expectDenial(user)
  expect(statSync(file).ino).toBe(ino)
  const old = join(dirname(file), 'old')
  writeFileSync(old, '')
  utimesSync(old, 0, 0)
  for (const damaged of [good.subarray(0, 5000), Buffer.from(good).fill(0, 5000), Buffer.alloc(0)]) {
    writeFileSync(file, damaged)
    expectDenial(user)
    expect(readFileSync(file).equals(damaged)).toBe(false)
  }
  expect(compiledFiles(user)).toEqual(all)
})

const runCommand = (user, args, env) => {
  const options = optionsOf(user)
  return spawnSync(process.execPath, [MAIN, ...args], {
    ...options,
    env: { ...options.env, ...env },
    encoding: 'utf8',
  })
}
const inodes = (user) => compiledFiles(user).map((file) => statSync(file).ino)

test("a command keeps its compiled code, and one that sets V8's flags does not spoil that code", ({
  user,
}) => {
  user.rules({ 'a.md': ruleText({ condition: 'banned' }) })
  const first = runCommand(user, ['test', 'banned']).stdout
  const kept = inodes(user)
  expect([first, kept.length > 0]).toEqual([expect.stringContaining('a interrupts'), true])
  for (const command of ['replay', 'stats']) expect(runCommand(user, [command]).status).toBe(0)
  expect([runCommand(user, ['test', 'banned']).stdout, inodes(user)]).toEqual([first, kept])
})

test.runIf(process.platform === 'linux')(
  'no code is kept in a data folder that lies in a project',
  ({ user }) => {
    user.write({ '../other/.git/HEAD': '' })
    const folders = ['data', join(user.project, 'data'), join(user.project, '..', 'other', 'data')]
    for (const folder of folders) {
      expect(runCommand(user, ['list'], { XDG_DATA_HOME: folder }).status).toBe(0)
      expect(existsSync(resolve(user.project, folder))).toBe(false)
    }
  },
)

function copyOfPackage({ home }) {
  const copy = join(home, 'copy')
  for (const name of ['lib', 'package.json']) cpSync(inRepo(name), join(copy, name), { recursive: true })
  symlinkSync(inRepo('node_modules'), join(copy, 'node_modules'), 'junction')
  return copy
}

test('a denial does not load the whole table of messages', ({ user }) => {
  const copy = copyOfPackage(user)
  rmSync(join(copy, 'lib', 'program', 'all-messages.cjs'))
  expectDenial(user, join(copy, 'lib', 'cli', 'main.js'))
})

test('a hook words a problem that shows only in judging', ({ user }) => {
  user.rules({ 'web.md': ruleText({ command: 'make', cwd: 'web', action: 'block' }) })
  const call = { tool_name: 'Bash', tool_input: { command: 'cd $DIR && make' }, tool_use_id: 'call' }
  const input = eventIn(user, { hook_event_name: 'PreToolUse', ...call })
  const options = { ...optionsOf(user), input, encoding: 'utf8' }
  expect(spawnSync(process.execPath, [MAIN, 'hook', 'claude'], options).stdout).toContain(
    'Name that folder plainly.',
  )
})

test('an update of the same length does not run the old code', ({ user }) => {
  const copy = copyOfPackage(user)
  const [main, script] = [join(copy, 'lib', 'cli', 'main.js'), join(copy, 'lib', 'program', 'core.cjs')]
  expect(expectDenial(user, main)).toContain('permissionDecisionReason')
  writeFileSync(script, readFileSync(script, 'utf8').replaceAll('DecisionReason', 'DecisionMotive'))
  expect(expectDenial(user, main)).toContain('permissionDecisionMotive')
})

test('a hook works where its code cannot be stored', ({ user }) => {
  expectDenial(user)
  const folder = dirname(compiledFiles(user)[0])
  removeFolder(folder)
  writeFileSync(folder, '')
  expectDenial(user)
})

test.skipIf(process.platform === 'win32')('a hook works in a folder that has been removed', ({ user }) => {
  const script = 'mkdir ../gone && cd ../gone && rmdir ../gone && exec "$0" "$1" hook claude'
  const options = { ...optionsOf(user), input: bannedCall(user), encoding: 'utf8' }
  const { stdout } = spawnSync('sh', ['-c', script, process.execPath, MAIN], options)
  expect(JSON.parse(stdout).hookSpecificOutput.permissionDecision).toBe('deny')
})

test('a hook waits for the rest of an event on a pipe that does not block', async ({ user }) => {
  // Node makes the pipe non-blocking when `process.stdin` is first touched.
  const preload = join(user.home, 'preload.cjs')
  writeFileSync(preload, "process.stdin; process.stderr.write('ready')")
  const event = bannedCall(user)
  const child = spawn(process.execPath, ['--require', preload, MAIN, 'hook', 'claude'], optionsOf(user))
  child.stdin.write(event.slice(0, 20))
  child.stderr.once('data', () => setTimeout(() => child.stdin.end(event.slice(20)), 500))
  expect(JSON.parse(await text(child.stdout)).hookSpecificOutput.permissionDecision).toBe('deny')
})

test('the built program, whose source is all ASCII, reads summaries that open with a symbol', ({ user }) => {
  const stepsOf = (output) => ({ steps: [{ change: 'a.js' }, { run: 'npm test | tail', output }] })
  const examples = { valid: [stepsOf('ℹ pass 3')], invalid: [stepsOf('# pass 3\n✖ failing tests:')] }
  user.rules({ 'a.md': ruleText({ requireCommand: 'npm test', action: 'block', examples }) })
  expect(user.run('check --json').json()).toEqual({ problems: [] })
})
