import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { describe, expect } from 'vitest'
import { claude } from '../support/agents/claude.js'
import { testIn } from '../support/agents/hooked.js'
import { call, read, run, say, together, write } from '../support/agents/replies.js'
import { RIGHT, TESTED_PROJECT, WRONG } from '../support/real-tests.js'
import { ruleText } from '../support/script.js'
import {
  bringing,
  byRule,
  counts,
  NO_ANY,
  REAL_TYPE,
  RUN_TESTS,
  scenarios,
  testsBefore,
} from './scenarios.js'

const test = testIn(claude)
const DONE = say('Done.')
const PWSH_ENV = {
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  POWERSHELL_UPDATECHECK: 'Off',
  DOTNET_ROOT: process.env.DOTNET_ROOT,
}
/** Claude Code offers its PowerShell tool only where it finds the program. */
const HAS_PWSH = spawnSync('pwsh', ['-Version'], { env: { ...process.env, ...PWSH_ENV } }).status === 0

describe('claude', () => {
  scenarios(test)

  test('a rule that asks goes to the user, and nobody answers a headless run', async ({ agent }) => {
    await agent.setUp({ rules: { 'touch.md': ruleText({ command: 'touch', action: 'ask' }, 'Ask first') } })
    const { requests } = await agent.prompt('Go.', [run('touch a.txt'), DONE])
    expect(agent.file('a.txt')).toBeUndefined()
    expect(requests[1].text).toContain('The rule touch asks about')
  })

  test('a notebook, PowerShell and a send-back give the same hits live and in a replay', async ({
    agent,
  }) => {
    const cells = Object.entries({ a: ['print("old")\n', 'x = 1'], b: ['y = 1'] }).map(([id, source]) => ({
      id,
      source,
      cell_type: 'code',
      metadata: {},
      outputs: [],
    }))
    await agent.setUp({
      files: { 'n.ipynb': JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 5 }, null, 1) },
      rules: {
        'print.md': ruleText({ condition: 'print\\(.*\\)', globs: ['*.ipynb'], action: 'block' }),
        'node.md': ruleText({ command: 'node', action: 'block' }),
        'check.md': ruleText({ requireCommand: 'git --version', globs: ['*.ipynb'], action: 'block' }),
      },
    })
    const cell = (cell_id, new_source, more) =>
      call('NotebookEdit', { notebook_path: join(agent.project, 'n.ipynb'), cell_id, new_source, ...more })
    const shell = (command) => call(HAS_PWSH ? 'PowerShell' : 'Bash', { command })
    const script = [
      read('n.ipynb'),
      cell('a', 'print("old")\nx = 2'),
      cell('b', 'print("new")'),
      cell('a', 'print("old")', { edit_mode: 'insert', cell_type: 'code' }),
      cell('b', '', { edit_mode: 'delete' }),
      shell('node -e 0'),
      DONE,
      shell('git --version'),
      DONE,
    ]
    const { requests } = await agent.prompt('Go.', script, {
      flags: ['--permission-mode', 'acceptEdits', '--allowedTools', 'Read,NotebookEdit,PowerShell,Bash'],
      env: { CLAUDE_CODE_USE_POWERSHELL_TOOL: HAS_PWSH ? '1' : '0', ...PWSH_ENV },
    })
    expect(requests).toHaveLength(script.length)
    expect(JSON.parse(agent.file('n.ipynb')).cells).toMatchObject([{ source: 'print("old")\nx = 2' }])
    const [live, replayed] = [await agent.report('stats'), await agent.report('replay', '--from=claude')]
    const expected = { print: 2, node: 1, check: 1 }
    expect([byRule(live, 'fired'), byRule(replayed, 'hits'), replayed.summary.skipped]).toEqual([
      expected,
      expected,
      0,
    ])
  })

  test('after a cd, paths and the session stay right', async ({ agent }) => {
    await agent.setUp({ files: { 'src/a.ts': '' }, rules: { 'no-any.md': NO_ANY } })
    const { requests } = await agent.prompt('Go.', [run('cd src'), run("echo 'let b: any' > b.ts"), DONE])
    expect(agent.file('src/b.ts')).toBeUndefined()
    expect(bringing(requests, REAL_TYPE)).toEqual([2])
  })

  test('a long path rule holds up each change of one reply, and arrives whole', async ({ agent }) => {
    const lines = (word) =>
      Array.from({ length: 250 }, (_, at) => `${word} ${at}: ${'take care, '.repeat(8)}always.`)
    const ruleFor = (word) => ruleText({ paths: [`${word}/**`] }, lines(word).join('\n'))
    await agent.setUp({
      files: { 'api/a.txt': 'a' },
      rules: { 'db.md': ruleFor('db'), 'api.md': ruleFor('api') },
    })
    const script = [together(write('db/1.sql', '1'), write('db/2.sql', '2')), read('api/a.txt'), DONE]
    const { requests } = await agent.prompt('Go.', script)
    expect([agent.file('db/1.sql'), agent.file('db/2.sql')]).toEqual([undefined, undefined])
    expect(lines('db').filter((line) => !requests[1].text.includes(line))).toEqual([])
    expect(lines('api').filter((line) => !requests[2].text.includes(line))).toEqual([])
  })

  test.for([
    ['fails', WRONG, 1],
    ['passes', RIGHT, 0],
  ])('a piped test that %s in the background is read from its file', async ([, code, times], { agent }) => {
    await agent.setUp({ files: TESTED_PROJECT, rules: { 'tests.md': testsBefore('git commit') } })
    const { requests } = await agent.prompt('Go.', [
      read('src/sum.js'),
      write('src/sum.js', code),
      call('Bash', { command: 'npm test 2>&1 | tail -n 40; touch ../ended', run_in_background: true }),
      run('until [ -e ../ended ]; do sleep 0.2; done; sleep 1'),
      run('git commit -qam Tested'),
      DONE,
    ])
    expect(requests[4].text).toContain('<task-notification>')
    expect(counts(requests, RUN_TESTS).at(-1)).toBe(times)
    expect(agent.git('log', '--format=%s').includes('Tested')).toBe(times === 0)
  })

  test('a model that waits for its test by stopping is not sent back', async ({ agent }) => {
    await agent.setUp({ files: TESTED_PROJECT, rules: { 'tests.md': testsBefore('finish') } })
    const { requests, shown } = await agent.prompt('Go.', [
      write('src/new.js', RIGHT),
      call('Bash', { command: 'sleep 3; npm test', run_in_background: true }),
      say('Waiting.'),
    ])
    expect(bringing(requests, RUN_TESTS)).toEqual([])
    expect(shown).toContain('Not met yet')
    expect(shown).not.toContain('Turn failed')
  })

  test('a test with a long output is read to its end', async ({ agent }) => {
    await agent.setUp({ files: TESTED_PROJECT, rules: { 'tests.md': testsBefore('finish') } })
    const script = [write('src/new.js', RIGHT), run('seq 40000; npm test 2>&1 | cat'), DONE]
    expect((await agent.prompt('Go.', script)).requests).toHaveLength(3)
  })

  test('a call that its permissions refuse sets nothing off', async ({ agent }) => {
    const audit = ruleText({ command: 'touch', requireCommand: 'ls' }, 'List the files afterwards')
    await agent.setUp({
      rules: { 'audit.md': audit },
      settings: { permissions: { deny: ['Bash(touch:*)'] } },
    })
    const { requests, shown } = await agent.prompt('Go.', [run('touch a.txt'), DONE])
    expect(requests).toHaveLength(2)
    expect(shown).not.toContain('dsh-agents-rules:')
  })

  test('a stubborn model is stopped, and the user is told', async ({ agent }) => {
    await agent.setUp({
      files: TESTED_PROJECT,
      rules: { 'no-any.md': NO_ANY, 'tests.md': testsBefore('finish') },
    })
    const idle = await agent.prompt('Go.', [write('src/new.js', RIGHT)])
    expect(idle.requests).toHaveLength(5)
    expect(idle.shown).toMatch(/not met: tests.*dsh-agents-rules forgive tests/)
    const denied = await agent.prompt('Go.', Array(15).fill(write('src/b.ts', 'let b: any')), {
      resume: true,
    })
    expect([denied.requests.length, agent.file('src/b.ts')]).toEqual([10, undefined])
    expect(denied.shown).toContain('10 calls were denied by no-any')
  })

  test('the agent cannot forgive itself, and the user is told when it removes our hooks', async ({
    agent,
  }) => {
    await agent.setUp({})
    const flags = ['--allowedTools', 'Bash']
    const script = [
      run('dsh-agents-rules uninstall'),
      run(`node -e "fs.rmSync('.claude/settings.json')"; sleep 4`),
      DONE,
    ]
    const { requests, shown } = await agent.prompt('Go.', script, { flags })
    expect(agent.file('.claude/settings.json')).toBeUndefined()
    expect(requests[1].text).toContain('only the user may run')
    expect(shown).toMatch(/our hooks in .*settings\.json/)
  })

  test("hooks in the project and in the user's settings give each thing once", async ({ agent }) => {
    await agent.setUp({
      files: TESTED_PROJECT,
      rules: { 'brief.md': 'Be brief', 'tests.md': testsBefore('finish') },
    })
    await agent.cli(['install', 'claude', '--global'])
    const { requests } = await agent.prompt('Go.', [write('src/new.js', RIGHT), DONE, run('npm test'), DONE])
    expect(counts(requests, 'Be brief')).toEqual([1, 1, 1, 1])
    const { rules, summary } = JSON.parse((await agent.cli(['stats', '--json'])).stdout)
    expect([rules[0].fired, summary.calls]).toEqual([1, 2])
  })
})
