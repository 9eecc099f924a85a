import { existsSync, readdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { MAIN, test } from '../support/cli.js'
import { FILES, IN_PROJECT, read, runAlone, writeProgram } from '../support/installing.js'

function installed(user, agent) {
  writeFiles(user.home, { 'bin/dsh-agents-rules': { link: MAIN }, 'bin/node': { link: process.execPath } })
  runAlone(user, `install ${agent}`)
}

function doctor(user, agent, env) {
  const { status, json } = runAlone(user, 'doctor --json', env)
  return { status, ...json().agents.find((one) => one.agent === agent) }
}

const failing = (words) => ({ status: 1, problems: [expect.stringContaining(words)] })

test('hooks that are not installed, or are for an agent that this machine lacks, are no fault', ({
  user,
}) => {
  expect(doctor(user, 'claude')).toMatchObject({ status: 0, installed: [], lastCall: null })
  installed(user, 'gemini')
  expect(doctor(user, 'gemini')).toMatchObject({
    status: 0,
    found: false,
    trusted: null,
    installed: [
      {
        path: FILES.gemini,
        scope: 'project',
        state: 'current',
        version: runAlone(user, '--version').stdout.trim(),
      },
    ],
  })
})

test('the last call, and the rules that do not hold as written, are shown', ({ user }) => {
  installed(user, 'codex')
  user.rules({
    'asks.md': '---\ncommand: git push\naction: ask\n---\nAsk.',
    'why.md': '---\nquestion: Is it odd?\n---\nNo.',
  })
  const owner = 'data/dsh-agents-rules/sessions/a/owner.json'
  writeFiles(user.home, { [owner]: JSON.stringify({ agent: 'codex', root: user.project }) })
  utimesSync(join(user.home, owner), 86_400, 86_400)
  const env = { XDG_DATA_HOME: join(user.home, 'data') }
  expect(runAlone(user, 'doctor', env).stdout).toMatch(
    /Trusted +unknown\n +Last call +1970-01-02T00:00:00.000Z\n +Not judged +why \(question\)\n +Cannot ask .*: asks\n/,
  )
  expect(doctor(user, 'claude', env)).toMatchObject({ lastCall: null, askDenied: [] })
})

test.for([
  ['another timeout', (text) => text.replace('60', '61'), 'outdated'],
  [
    'a missing event',
    (text) => text.replace('"Stop"', '"SessionEnd"'),
    'incomplete',
    'Stop. Run `dsh-agents-rules install claude`',
  ],
  ['a cut-off file', (text) => text.slice(0, -3), 'unreadable', 'not valid JSON'],
  ['a comment', (text) => `// a\n${text}`, 'current', 'as plain JSON'],
  [
    'a switch',
    (text) => text.replace('{', '{"disableAllHooks":true,'),
    'current',
    'disableAllHooks in .claude/settings.json',
  ],
])('%s in the settings', ([, edit, state, problem], { user }) => {
  installed(user, 'claude')
  user.write({ [FILES.claude]: edit(read(user.project, FILES.claude)) })
  expect(doctor(user, 'claude')).toMatchObject({
    installed: [{ state }],
    ...(problem ? failing(problem) : { status: 0 }),
  })
})

test('the nearest file decides a switch', ({ user }) => {
  installed(user, 'claude')
  writeFiles(user.home, { [FILES.claude]: '{"disableAllHooks":true}' })
  expect(doctor(user, 'claude')).toMatchObject(failing('~/.claude/settings.json'))
  user.write({ '.claude/settings.local.json': '{"disableAllHooks":false}' })
  expect(doctor(user, 'claude').status).toBe(0)
})

test("the command is looked for as the hook does, and the project's copy is not run", ({ user }) => {
  runAlone(user, 'install claude')
  expect(doctor(user, 'claude')).toMatchObject(failing('nor on PATH'))
  writeProgram(user.project, IN_PROJECT, `#!/bin/sh\n: > '${user.home}/ran'`)
  expect(doctor(user, 'claude').status).toBe(0)
  user.write({
    'node_modules/dsh-agents-rules/package.json': '{"name":"dsh-agents-rules","version":"0.1.0"}',
  })
  expect(doctor(user, 'claude')).toMatchObject(failing('version 0.1.0, which has no hooks'))
  runAlone(user, 'uninstall')
  runAlone(user, 'install claude --global')
  expect(doctor(user, 'claude', { PATH: join(user.project, 'node_modules/.bin') })).toMatchObject(
    failing('is not on PATH'),
  )
  expect(readdirSync(user.home)).not.toContain('ran')
})

test.for([
  [{}, false],
  [{ project: 'TRUST_FOLDER' }, true],
  [{ other: 'TRUST_PARENT' }, true],
  [{ '.': 'TRUST_FOLDER', project: 'DO_NOT_TRUST' }, false],
])("Gemini's trusted folders %j", ([levels, trusted], { user }) => {
  installed(user, 'gemini')
  const entries = Object.entries(levels).map(([name, level]) => [join(user.home, name), level])
  writeFiles(user.home, { '.gemini/trustedFolders.json': JSON.stringify(Object.fromEntries(entries)) })
  expect(doctor(user, 'gemini')).toMatchObject({ trusted, status: trusted ? 0 : 1 })
})

/** Answers as `codex app-server` does. */
const codexListing = (hooks) => `#!/bin/sh
read -r _; echo '{"id":1,"result":{}}'; read -r _; read -r _
echo '${JSON.stringify({ id: 2, result: { data: [{ hooks, warnings: [], errors: [] }] } })}'`
const listed = (more) => ({
  command: 'dsh-agents-rules hook codex',
  source: 'project',
  enabled: true,
  trustStatus: 'trusted',
  ...more,
})

test.for([
  [
    'trusted',
    codexListing([listed(), listed({ command: 'x', trustStatus: 'untrusted' })]),
    { status: 0, trusted: true },
  ],
  ['changed', codexListing([listed(), listed({ trustStatus: 'modified' })]), failing('trust ours in /hooks')],
  ['off', codexListing([listed({ enabled: false })]), failing('turn it on')],
  ['not loaded', codexListing([]), failing('trust the project')],
  ['nothing', '#!/bin/sh\nexit 1', { status: 0, trusted: null }],
])('Codex says %s', ([, program, report], { user }) => {
  installed(user, 'codex')
  writeFiles(user.home, { '.codex/config.toml': '' })
  writeProgram(user.home, 'bin/codex', program)
  expect(doctor(user, 'codex')).toMatchObject(report)
})

test("a project's own codex is not asked", ({ user }) => {
  installed(user, 'codex')
  writeFiles(user.home, { '.codex/config.toml': '' })
  writeProgram(user.project, 'tools/codex', `#!/bin/sh\n: > '${user.home}/ran'`)
  expect(doctor(user, 'codex', { PATH: join(user.project, 'tools') }).trusted).toBe(null)
  expect(existsSync(join(user.home, 'ran'))).toBe(false)
})

test.for([
  ['0.9.0', failing('Update it')],
  ['0.43.2', failing('Update it')],
  ['0.100.0', { status: 0 }],
])('Gemini CLI %s', ([version, expected], { user }) => {
  installed(user, 'gemini')
  writeProgram(user.home, 'gemini/bundle/gemini.js', '')
  writeFiles(user.home, {
    'gemini/package.json': JSON.stringify({ name: '@google/gemini-cli', version }),
    'bin/gemini': { link: join(user.home, 'gemini/bundle/gemini.js') },
    '.gemini/trustedFolders.json': JSON.stringify({ [user.project]: 'TRUST_FOLDER' }),
  })
  expect(doctor(user, 'gemini')).toMatchObject(expected)
})
