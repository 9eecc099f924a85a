import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, lstatSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { test } from '../support/cli.js'
import { FILES, IN_PROJECT, read, runAlone, writeProgram } from '../support/installing.js'

test('with no name, install takes the agents on this machine, and uninstall leaves nothing', ({ user }) => {
  expect(runAlone(user, 'install')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Name the agents'),
  })
  writeProgram(user.home, 'bin/codex', '')
  writeFiles(user.home, { '.gemini/settings.json': '{}' })
  const { status, stderr } = runAlone(user, 'install')
  expect(status).toBe(0)
  expect(readdirSync(user.project).sort()).toEqual(['.codex', '.gemini', '.git'])
  for (const step of [
    'nor on PATH',
    '/hooks',
    'Trust the folder',
    "project's root",
    'Commit .codex/hooks.json',
  ])
    expect(stderr).toContain(step)
  expect(read(user.project, FILES.codex)).not.toContain(user.home)
  expect(runAlone(user, 'install').stdout).toMatch(/^Codex: .* already .*\nGemini CLI: .* already /)
  expect(runAlone(user, 'uninstall').status).toBe(0)
  expect(readdirSync(user.project)).toEqual(['.git'])
})

test("--global follows each agent's variable, and a plain uninstall points to it", ({ user }) => {
  const [c, x, g] = ['c', 'x', 'g'].map((name) => join(user.home, name))
  const env = { CLAUDE_CONFIG_DIR: c, CODEX_HOME: x, GEMINI_CLI_HOME: g }
  const written = () =>
    [join(c, 'settings.json'), join(x, 'hooks.json'), join(g, FILES.gemini)].filter(existsSync)
  runAlone(user, 'install claude codex gemini --global', env)
  expect(runAlone(user, 'uninstall', env).stderr).toContain('uninstall --global')
  expect(written()).toHaveLength(3)
  runAlone(user, 'uninstall --global', env)
  expect(written()).toEqual([])
})

test("a project's hooks are never put into the user's own settings", ({ user }) => {
  expect(runAlone(user, ['install', 'claude', '--cwd', user.home]).stderr).toContain('takes --global')
  expect(existsSync(join(user.home, '.claude'))).toBe(false)
})

test.for([
  ['{\n"a": 1\n"b": 2}', ':3: this is not valid JSON (comma expected)'],
  ['{"a": 1,}', ':1: this is not valid JSON'],
  ['[]', ':1: the settings must be an object'],
  ['{\n"hooks": []}', ':2: "hooks" must be an object'],
  ['{"hooks": {\n\n"Stop": {}}}', ':3: "Stop" must be a list'],
  ['{"hooks": {"Stop": [{"hooks": 1}]}}', ':1: "hooks" in "Stop" must be a list'],
  ['{"hooks": {},\n"hooks": {}}', ':2: "hooks" is there twice'],
  [Buffer.from('\uFEFF{}', 'utf16le'), ': this is not UTF-8'],
  [{ link: '../../outside.json' }, ' is a link that leads out of the project'],
  [{ link: '../../gone.json' }, ' is a link that leads nowhere'],
])('bad file %# is refused, and no other file is written', ([content, cause], { user }) => {
  writeFiles(user.home, { 'outside.json': '{}' })
  user.write({ [FILES.gemini]: content })
  const { status, stderr } = runAlone(user, 'install claude gemini')
  expect(stderr).toContain(FILES.gemini + cause)
  expect(status).toBe(2)
  expect(existsSync(join(user.project, '.claude'))).toBe(false)
})

test('a link, a mode and a comment are kept, and the user is told that Claude reads no comments', ({
  user,
}) => {
  const text = '\uFEFF{\r\n\t"a": 1 // mine\r\n}'
  user.write({ 'shared.json': text, [FILES.claude]: { link: '../shared.json' } })
  chmodSync(join(user.project, 'shared.json'), 0o640)
  expect(runAlone(user, 'install claude').stderr).toContain('cannot read a file with comments')
  expect(read(user.project, 'shared.json')).toContain('hook claude --part 8')
  runAlone(user, 'uninstall')
  expect(read(user.project, 'shared.json')).toBe(text)
  expect(lstatSync(join(user.project, FILES.claude)).isSymbolicLink()).toBe(true)
  expect(statSync(join(user.project, 'shared.json')).mode & 0o777).toBe(0o640)
})

test.for(['install', 'uninstall'])(
  "%s leaves a command of the user's that runs our hook too",
  (command, { user }) => {
    const hook = { type: 'command', command: 'npm run lint && dsh-agents-rules hook claude | tee -a log' }
    const text = JSON.stringify({ hooks: { Stop: [{ hooks: [hook] }] } })
    user.write({ [FILES.claude]: text })
    expect(runAlone(user, `${command} claude`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('under Stop in a command of your own'),
    })
    expect(read(user.project, FILES.claude)).toBe(text)
  },
)

const PATH_WITHOUT_US = process.env.PATH.split(':').filter(
  (folder) => !existsSync(join(folder, 'dsh-agents-rules')),
)
const SHELLS = ['sh', 'bash', 'zsh', 'pwsh'].filter((shell) => !spawnSync(shell, ['-c', 'exit']).error)

describe.for(SHELLS)('the command line of a hook, in %s', (shell) => {
  const isPowerShell = shell === 'pwsh'
  const ending = isPowerShell ? '.cmd' : ''
  const stub = (folder, name, word) =>
    writeProgram(folder, name + ending, `#!/bin/sh\necho ${word} "$@" "$(cat)"\n`)

  /** Installs in a folder with an awkward name, and runs a hook from where the agent would. */
  function hooksOf(user, agent, ...flags) {
    const root = join(user.home, "it's [my] $project")
    writeFiles(root, { '.git/HEAD': '', 'a b/c': '' })
    runAlone(user, ['install', agent, '--cwd', root, ...flags])
    const { hooks } = JSON.parse(read(flags.length > 0 ? user.home : root, FILES[agent]))
    function run(handler, firstOnPath = [], exitCode = 0) {
      const PATH = [...firstOnPath, join(user.home, 'bin'), ...PATH_WITHOUT_US].join(':')
      const command = (isPowerShell && handler.commandWindows) || handler.command
      const { status, stdout, stderr } = spawnSync(shell, ['-c', command], {
        cwd: agent === 'gemini' ? root : join(root, 'a b'),
        env: { ...process.env, HOME: user.home, PATH, CLAUDE_PROJECT_DIR: agent === 'claude' ? root : '' },
        input: 'event',
        encoding: 'utf8',
      })
      expect({ status, stderr }).toEqual({ status: exitCode, stderr: '' })
      return stdout.trim()
    }
    return { root, run, handlers: Object.values(hooks).flatMap(([group]) => group.hooks) }
  }

  test.for(Object.keys(FILES))(
    'for %s tries the project, then PATH, then says so once',
    (agent, { user }) => {
      const { root, run, handlers } = hooksOf(user, agent)
      stub(root, IN_PROJECT, 'project')
      stub(user.home, 'bin/dsh-agents-rules', 'path')
      expect(run(handlers[0])).toBe(`project hook ${agent} event`)
      rmSync(join(root, 'node_modules'), { recursive: true })
      expect(run(handlers[0])).toBe(`path hook ${agent} event`)
      rmSync(join(user.home, 'bin'), { recursive: true })
      expect(JSON.parse(run(handlers[0])).systemMessage).toContain('not enforced')
      expect([run(handlers[1]), run(handlers.at(-1))]).toEqual(['', ''])
    },
  )

  test.for([[[]], [['--global']]])(
    'turns an exit code that would deny into one that warns %j',
    ([flags], { user }) => {
      const { run, handlers } = hooksOf(user, 'gemini', ...flags)
      writeProgram(user.home, `bin/dsh-agents-rules${ending}`, '#!/bin/sh\nexit 2\n')
      expect(run(handlers[0], [], 1)).toBe('')
    },
  )

  test('runs nothing from a project if it is global', ({ user }) => {
    const { root, run, handlers } = hooksOf(user, 'gemini', '--global')
    stub(root, IN_PROJECT, 'project')
    stub(root, 'dsh-agents-rules', 'project')
    expect(run(handlers[0], [join(root, 'node_modules/.bin')])).toContain('not enforced')
    stub(user.home, 'bin/dsh-agents-rules', 'path')
    expect(run(handlers[0], ['.', 'node_modules/.bin'])).toBe('path hook gemini event')
  })
})
