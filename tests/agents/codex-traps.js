// What only Codex does, in both of its modes. Each test settles several things, as a run takes seconds.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { call, edit, run, say, subagent, thenCompact, together, write } from '../support/agents/replies.js'
import { ruleText } from '../support/script.js'

const DONE = say('Done.')
const ALWAYS = 'Keep every amount of money in cents'
const REAL_TYPE = 'Give the value its real type'
const TRUSTED = '--dangerously-bypass-hook-trust'

const counts = (requests, part) => requests.map(({ text }) => text.split(part).length - 1)
/** What each request has that the one before it had not. */
const news = (requests) => requests.map(({ text }, at) => text.slice(requests[at - 1]?.text.length))

/** Codex says `Failed` of a hook whose reply it does not accept, and then goes on as if there were no hook. */
async function play(agent, script, options) {
  const turn = await agent.prompt('Do the work.', script, options)
  expect([turn.code, turn.requests.length], turn.shown).toEqual([0, script.length])
  expect(turn.shown).not.toMatch(/^hook: \w+ Failed/m)
  return turn
}

/** `tool` makes a reply of one call, in this mode's way. */
export function traps(test, tool) {
  const shell = (cmd, more) => tool('exec_command', { cmd, login: false, ...more })
  const lastSession = ({ text }) =>
    Number([...text.matchAll(/(?:session ID |"session_id":)(\d+)/g)].at(-1)[1])
  const type = (chars) => (request) =>
    tool('write_stdin', { session_id: lastSession(request), chars, yield_time_ms: chars ? 250 : 30_000 })

  test('a check counts by its exit code, however it ends', async ({ agent }) => {
    const header = { globs: ['src/**'], requireCommand: 'sh check.sh', before: 'git commit', action: 'block' }
    await agent.setUp({
      files: { 'check.sh': 'while [ -e hold ]; do sleep 0.05; done; seq 200000; exit $(cat src/code)\n' },
      rules: { 'check.md': ruleText(header, 'Check first') },
    })
    const commit = run('git add -A && git commit -qm Checked')
    const hold = join(agent.project, 'hold')
    const { requests } = await play(agent, [
      write('src/code', '3\n'),
      shell('sh check.sh', { sandbox_permissions: 'require_escalated', justification: 'Why not' }),
      commit,
      run('sh check.sh'),
      commit,
      edit('src/code', '3', '0'),
      () => (writeFileSync(hold, ''), shell('sh check.sh', { yield_time_ms: 250 })),
      commit,
      (request) => (agent.git('clean', '-fq', 'hold'), type('')(request)),
      commit,
      DONE,
    ])
    const states = news(requests).flatMap((text, at) => {
      const state = /check\.sh\W* (has not run|failed|is still running|has not shown)/.exec(text)
      return state ? [[at, state[1]]] : []
    })
    expect(states).toEqual([
      [3, 'has not run'],
      [5, 'failed'],
      [8, 'is still running'],
    ])
    expect(agent.git('log', '--format=%s')).toBe('Checked\nWork\n')
  })

  test('only the next reply gets past a rule, which comes once though the hooks run twice', async ({
    agent,
  }) => {
    const [onPath, onText] = ['Give each migration a way back', 'Leave no work for later']
    await agent.setUp({
      rules: {
        'money.md': ALWAYS,
        'db.md': ruleText({ paths: ['db/**'], description: 'On migrations' }, onPath),
        'later.md': ruleText({ condition: 'LATER', globs: ['*.txt'], action: 'interrupt' }, onText),
      },
    })
    expect((await agent.cli(['install', 'codex', '--global'])).code).toBe(0)
    const [migration, note] = [write('db/1.sql', 'select 1;\n'), write('a.txt', 'LATER\n')]
    const files = () => [agent.file('db/1.sql'), agent.file('a.txt')]
    let between
    const { requests } = await play(agent, [
      together(migration, migration, note),
      () => ((between = files()), together(migration, note)),
      DONE,
    ])
    expect([between, files()]).toEqual([
      [undefined, undefined],
      ['select 1;\n', 'LATER\n'],
    ])
    expect([ALWAYS, onPath, onText].map((text) => counts(requests, text)[1])).toEqual([1, 1, 1])
  })

  test('patches and typed text, from a subfolder, and their replay', async ({ agent }) => {
    await agent.setUp({
      files: { 'app/src/a.ts': 'let row: any\n', 'app/pay.png': 'x' },
      rules: {
        'no-any.md': ruleText({ condition: ': any\\b', action: 'block' }, REAL_TYPE),
        'pay.md': ruleText({ globs: ['app/pay.png'], protect: ['read'] }, 'Not for you'),
      },
    })
    const inShell = (from, to) =>
      run(
        `cd src && apply_patch <<'EOF'\n*** Begin Patch\n*** Update File: a.ts\n@@\n-let row: ${from}\n+let row: ${to}\n*** End Patch\nEOF`,
      )
    const { requests } = await play(
      agent,
      [
        inShell('any', 'Order'),
        inShell('Order', 'Order, next: any'),
        inShell('Missing', 'Other'),
        tool('view_image', { path: 'pay.png' }),
        shell('cat ../pay.png', { workdir: 'src' }),
        shell('sh', { tty: true, yield_time_ms: 250 }),
        type("echo 'let typed: a''ny' > b.ts; exit\n"),
        run('until [ -s b.ts ]; do sleep 0.05; done'),
        run('rm b.ts'),
        DONE,
      ],
      { cwd: join(agent.project, 'app') },
    )
    expect(agent.file('app/src/a.ts')).toBe('let row: Order\n')
    expect(counts(requests, REAL_TYPE).slice(0, 7)).toEqual([0, 0, 1, 1, 1, 1, 1])
    expect(counts(requests, REAL_TYPE)[8]).toBe(2)
    expect(counts(requests, 'Not for you').slice(3, 6)).toEqual([0, 1, 2])

    agent.rules({
      'order.md': ruleText({ condition: 'Order', globs: ['app/src/**'] }),
      'remove.md': ruleText({ condition: '^rm b', scope: 'tool:bash' }),
    })
    const { stdout } = await agent.cli(['replay', '--from', 'codex', '--json'])
    const hits = Object.fromEntries(JSON.parse(stdout).rules.map((rule) => [rule.name, rule.hits]))
    expect(hits).toMatchObject({ order: 1, remove: 1 })
  })
}

/** What does not depend on the mode, and so is tried in one. */
export function directTraps(test) {
  test('every kind of reply is accepted, and our cap ends the turn', async ({ agent }) => {
    const long = (name) =>
      Array.from({ length: 900 }, (_, at) => `Line ${at} of ${name}, ${'which matters, '.repeat(3)}`)
    const owed = { globs: ['*.txt'], requireCommand: 'npm test', action: 'block' }
    await agent.setUp({
      rules: {
        'ask.md': ruleText({ condition: 'touch asked', scope: 'tool:bash', action: 'ask' }, 'Ask first'),
        'block.md': ruleText(
          { condition: 'touch long', scope: 'tool:bash', action: 'block' },
          long('one').join('\n'),
        ),
        'owed.md': ruleText(owed, long('two').join('\n')),
        'guess.md': ruleText({ condition: 'should work', scope: 'text' }, 'Do not guess'),
        'question.md': ruleText({ question: 'Is it rude?', scope: 'text' }),
      },
    })
    const { requests, subRequests } = await play(agent, [
      run('touch long'),
      together(...Array(11).fill(run('touch asked'))),
      subagent([say('It should work.'), DONE]),
      write('a.txt', 'a\n'),
      ...Array(4).fill(DONE),
    ])
    expect([agent.file('long'), agent.file('asked')]).toEqual([undefined, undefined])
    expect(long('one').filter((line) => !requests[1].text.includes(line.trim()))).toEqual([])
    expect(requests.at(-1).text).not.toContain('ended the turn')
    expect(counts(subRequests, 'Do not guess')).toEqual([0, 1])
    const [, rest] = /saved to: ([^\s<]+)/.exec(news(requests)[5])
    expect(long('two').filter((line) => !readFileSync(rest, 'utf8').includes(line.trim()))).toEqual([])
  })

  test('with no transcript and no store, nothing is denied for ever', async ({ agent }) => {
    const rules = {
      'db.md': ruleText({ paths: ['db/**'], description: 'On migrations' }),
      'no-any.md': ruleText({ condition: ': any\\b', action: 'block' }, REAL_TYPE),
    }
    await agent.setUp({ rules })
    const flags = [TRUSTED, '--ephemeral']
    await play(agent, [write('db/1.sql', '1\n'), write('db/1.sql', '2\n'), DONE], { flags })
    // A file where the store's folder belongs brings a warning with every reply.
    const env = {
      XDG_DATA_HOME: join(agent.project, 'README.md'),
      XDG_STATE_HOME: join(agent.project, 'README.md'),
    }
    await play(agent, [write('a.ts', 'let a: any\n'), write('db/2.sql', '2\n'), DONE], { env })
    expect(['db/1.sql', 'db/2.sql', 'a.ts'].map(agent.file)).toEqual(['2\n', '2\n', undefined])
  })
}

export function scriptTraps(test) {
  test('a script that tries again, and a check that is never collected', async ({ agent }) => {
    const advice = 'Leave no work for later'
    await agent.setUp({
      files: { 'check.sh': 'until [ -e go ]; do sleep 0.05; done\n' },
      rules: {
        'later.md': ruleText({ condition: 'LATER', globs: ['*.txt'], action: 'interrupt' }, advice),
        'check.md': ruleText({ globs: ['*.txt'], requireCommand: 'sh check.sh' }),
      },
    })
    const patch = `tools.apply_patch('*** Begin Patch\\n*** Add File: a.txt\\n+LATER\\n*** End Patch')`
    const retry = call('exec', `// @exec: {"yield_time_ms": 60000}\nawait ${patch}.catch(() => ${patch})`)
    let between
    const { requests } = await play(agent, [
      retry,
      () => ((between = agent.file('a.txt')), retry),
      call('exec', `await tools.exec_command({ cmd: 'sh check.sh', login: false, yield_time_ms: 250 })`),
      run('touch go; until grep -rqs \'"sh check[.]sh"]\' "$CODEX_HOME/sessions"; do sleep 0.05; done'),
      DONE,
    ])
    expect([between, agent.file('a.txt')]).toEqual([undefined, 'LATER\n'])
    expect(requests[1].text).toContain('Denied by the rule later')
    expect(counts(requests, advice)[1]).toBe(1)
  })

  test('a forked subagent has the rules once, and again after its compaction', async ({ agent }) => {
    await agent.setUp({ rules: { 'money.md': ALWAYS } })
    const fork = together(
      call('collaboration.spawn_agent', { task_name: 'fork', message: 'Go on.' }),
      call('collaboration.wait_agent', { timeout_ms: 120_000 }),
    )
    const subScript = [thenCompact(run('echo full')), run('echo compacted'), DONE]
    const { subRequests, stderr } = await play(agent, [{ ...fork, subScript }, DONE])
    // No hook after a subagent's compaction can carry text, so the rules wait for the next call.
    expect(counts(subRequests, ALWAYS)).toEqual([1, 0, 1])

    const flags = [TRUSTED, 'fork', /session id: (\S+)/.exec(stderr)[1]]
    const { requests } = await play(agent, [DONE], { flags })
    expect(requests[0].text).toMatch(new RegExp(`${ALWAYS}[^]*replace[^]*${ALWAYS}`))
  })
}
