import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect } from 'vitest'
import { codexCodeMode, inScript } from '../support/agents/codex.js'
import { testIn } from '../support/agents/hooked.js'
import { call, edit, run, say, together, write } from '../support/agents/replies.js'
import { ruleText } from '../support/script.js'
import { scriptTraps, traps } from './codex-traps.js'
import { byRule, scenarios } from './scenarios.js'

const test = testIn(codexCodeMode)

describe('code-mode', () => {
  scenarios(test)
  traps(test, inScript)
  scriptTraps(test)

  test('a recording replays with the hits that the hooks gave, and is found once archived', async ({
    agent,
  }) => {
    const reminds = { action: 'remind', repeatMode: 'always' }
    await agent.setUp({
      files: { 'src/a.ts': 'let row: Order\n' },
      rules: {
        'any.md': ruleText({ condition: ': any\\b', globs: ['src/**'], action: 'block' }),
        'later.md': ruleText({ condition: 'LATER', globs: ['src/**'], ...reminds }),
        'touch.md': ruleText({ command: 'touch', action: 'block' }),
        'mkdir.md': ruleText({ command: 'mkdir', action: 'ask' }),
        'echo.md': ruleText({ command: 'echo', ...reminds }),
        'check.md': ruleText({
          requireCommand: 'git --version',
          globs: ['src/**'],
          before: ['git commit', 'finish'],
          action: 'block',
        }),
      },
    })
    const script = (...lines) => call('exec', ['// @exec: {"yield_time_ms": 60000}', ...lines].join('\n'))
    const shell = (cmd) => `tools.exec_command({ cmd: ${JSON.stringify(cmd)}, login: false })`
    const { stderr } = await agent.prompt('Do the work.', [
      together(
        run('echo a'),
        run('touch b'),
        run('mkdir d'),
        edit('src/a.ts', 'Order', 'any'),
        write('src/b.ts', '// LATER\n'),
      ),
      script(...['echo e', 'touch f', 'echo never'].map((cmd) => `await ${shell(cmd)}`)),
      script(
        'const patch = `*** Begin Patch\n*** Add File: src/c.ts\n+let c: any\n*** End Patch`',
        `if (!patch) await ${shell('touch never')}`,
        'await tools.apply_patch(patch)',
      ),
      run(
        "cd src && apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: d.ts\n+let d: any\n*** End Patch\nEOF",
      ),
      script(
        "for (const name of ['ls', 'echo']) await tools.exec_command({ cmd: `${name} src`, login: false })",
      ),
      script(`await ${shell('git commit -qam Early')}.catch(() => {})`, `await ${shell('git --version')}`),
      edit('src/a.ts', 'Order', 'Invoice'),
      say('Done.'),
      run('git --version'),
      say('Done now.'),
    ])
    const live = byRule(await agent.report('stats'), 'fired')
    expect(live).toEqual({ any: 3, later: 1, touch: 2, mkdir: 1, echo: 3, check: 2 })

    const archived = await agent.prompt(/session id: (\S+)/.exec(stderr)[1], [], {
      command: 'archive',
      flags: [],
    })
    expect(archived.code, archived.shown).toBe(0)
    const replayed = await agent.report('replay', '--from=codex')
    expect([byRule(replayed, 'hits'), replayed.summary]).toEqual([
      live,
      expect.objectContaining({ unreadCalls: 0, skipped: 0 }),
    ])
    const { session, line, command } = replayed.rules.find(({ name }) => name === 'mkdir').samples[0]
    const archive = join(agent.env.CODEX_HOME, 'archived_sessions')
    expect([session, command]).toEqual([join(archive, readdirSync(archive)[0]), 'mkdir d'])
    expect(readFileSync(session, 'utf8').split('\n')[line - 1]).toContain('mkdir d')
  })
})
