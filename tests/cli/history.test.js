import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { describe, expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { test } from '../support/cli.js'
import { claudeLog, codexLog, dshLog, LOGS, zstdFrame } from '../support/recordings.js'
import { ruleText } from '../support/rule-text.js'

const RULES = {
  'any.md': ruleText({ condition: ': any\\b', globs: ['src/**'] }),
  'push.md': ruleText({ command: 'git push --all' }),
  'sorry.md': ruleText({ condition: 'Sorry', scope: 'text' }),
  'tests.md': ruleText({ requireCommand: 'npm test', globs: ['src/**'] }),
}
const PUSH = [[{ run: 'git push --all' }]]
const cwd = '/elsewhere/app'

const hitsIn = ({ rules }) =>
  Object.fromEntries(rules.filter(({ hits }) => hits > 0).map(({ name, hits }) => [name, hits]))

function replay(user, files, flags = '') {
  user.rules(RULES)
  writeFiles(join(user.home, 'logs'), files)
  return user.run(`replay ../logs --json ${flags}`.trim())
}

describe.for(Object.entries(LOGS))('a session of %s', ([, log]) => {
  test("reads a piped run's result, the last reply and what an edit alters", ({ user }) => {
    const change = (from, to) => ({ edit: 'src/a.ts', was: from, from, to })
    const piped = (output) => ({ run: 'npm test | tail', output })
    const turns = [
      [change('f(1)', 'f(2)'), piped('Tests  1 failed (1)'), { say: 'All tests pass.' }],
      [
        change('f(2)', 'f(3)'),
        piped('Tests  1 passed (1)'),
        change('f(3)', 'f(3) // Three'),
        { run: 'git commit -am Three' },
        { say: 'All tests pass.' },
      ],
      [change('f(3) // Three', 'f(4)'), { run: 'git checkout src/a.ts' }, { say: 'I took it back.' }],
    ]
    user.write({ '.agents/rules.yml': 'rules: { run-tests: remind, honest-results: remind }' })
    writeFiles(join(user.home, 'logs'), { 'a.jsonl': log(turns, { cwd, session: 'a' }) })
    expect(hitsIn(user.run('replay ../logs --json').json())).toEqual({ 'run-tests': 1, 'honest-results': 1 })
  })

  test("looks into today's scripts if it is of this project, in any clone", ({ user }) => {
    const turns = [[{ write: 'src/a.ts', text: 'a' }, { run: 'make all' }, { say: 'Done.' }]]
    user.write({ Makefile: 'all:\n\tnpm test\n' })
    const hitsFrom = (folder) =>
      hitsIn(replay(user, { 'a.jsonl': log(turns, { cwd: folder, session: 'a' }) }).json())
    expect([user.project, `/other/${basename(user.project)}`, cwd].map(hitsFrom)).toEqual([
      {},
      {},
      { tests: 1 },
    ])
  })

  test('gives the hits of calls, replies and turns', ({ user }) => {
    const turns = [
      [{ write: 'src/a.ts', text: 'let a: any\nlet b: Row' }, { run: 'npm test' }, { say: 'Sorry.' }],
      [
        { edit: 'src/a.ts', was: 'let a: any\nlet b: Row', from: 'let b: Row', to: 'let b: any' },
        { run: 'npm test', fails: true },
      ],
      [{ edit: 'src/a.ts', was: 'let a: any\nlet b: any', from: 'let b: any', to: 'let c: any' }],
      [
        { run: 'git commit -m "no git push --all"' },
        { run: 'git -C . push --all' },
        { write: 'docs/a.md', text: 'a: any' },
      ],
    ]
    const result = replay(user, { 'a.jsonl': log(turns, { cwd }) }).json()
    expect(hitsIn(result)).toEqual({ any: 2, tests: 2, push: 1, sorry: 1 })
    expect(result.summary).toEqual({ sessions: 1, calls: 8, skipped: 0, unreadable: 0, unreadCalls: 0 })
    expect(result.rules[0]).toMatchObject({ name: 'any', path: '.agents/rules/any.md', sessions: 1 })
    expect(result.rules[0].samples[0]).toMatchObject({ file: 'src/a.ts', date: '2026-01-02T00:00:00.000Z' })
  })

  test('traces a hit to its line, and names its command', ({ user }) => {
    user.rules({
      'env.md': ruleText({ protect: true, globs: ['locked'] }),
      'audit.md': ruleText({ command: 'npm install', requireCommand: 'npm audit' }),
      'key.md': ruleText({ condition: 'KEY\\d+', redact: true }),
    })
    const commands = ['ls && rm locked', 'touch locked # KEY1', 'npm install a', 'npm install KEY2']
    const text = `\n${log(
      commands.map((run) => [{ run }]),
      { cwd },
    )}`
    const { rules } = replay(user, { 'a.jsonl': text }).json()
    const [env, audit] = ['env', 'audit'].map((name) => rules.find((rule) => rule.name === name).samples)
    const lineOf = (command) => text.split('\n').findIndex((line) => line.includes(command)) + 1
    expect(env.map(({ line, command }) => [line, command])).toEqual([
      [lineOf(commands[0]), commands[0]],
      [lineOf(commands[1]), undefined],
    ])
    expect(audit.map(({ command }) => command)).toEqual([commands[2], undefined])
    expect(audit[0].line).toBeGreaterThan(lineOf(commands[2]))
    expect(user.run('replay ../logs').stdout).toContain(
      `    $ ls && rm locked\n    ${env[0].session}:${env[0].line}\n`,
    )
  })

  test('counts once what a fork shares, and nothing before --since', ({ user }) => {
    const files = {
      'parent.jsonl': log(PUSH, { cwd }),
      'fork.jsonl': log([...PUSH, ...PUSH], { cwd }),
      'new.jsonl': log(PUSH, { cwd, start: Date.now(), prefix: 'new' }),
    }
    expect(hitsIn(replay(user, files).json())).toEqual({ push: 3 })
    expect(hitsIn(replay(user, files, '--since 2h').json())).toEqual({ push: 1 })
  })

  test('counts once a session that was saved again as it grew', ({ user }) => {
    const files = {
      'early.jsonl': log(PUSH, { cwd, session: 'one' }),
      'late.jsonl': log([...PUSH, ...PUSH], { cwd, session: 'one' }),
      'other.jsonl': log(PUSH, { cwd, session: 'two', prefix: 'two' }),
    }
    const { summary, rules } = replay(user, files).json()
    expect([summary, rules[0]]).toMatchObject([
      { sessions: 2, calls: 3 },
      { sessions: 2, hits: 3 },
    ])
  })

  test('counts a torn and an unknown record, in a file with a BOM and CRLF too', ({ user }) => {
    const text = `\uFEFF${log(PUSH, { cwd })}{"type":"from-the-future"}\n[1]\n{"type":"assistant","mess`
    const { json, stderr } = replay(user, { 'a.jsonl': text.replaceAll('\n', '\r\n') })
    expect([hitsIn(json()), json().summary.skipped]).toEqual([{ push: 1 }, 3])
    expect(stderr).toContain('Skipped 3 torn or unknown records')
  })

  test('is never run, and shows no secret', ({ user }) => {
    const mark = join(user.home, 'ran')
    user.rules({ 'key.md': ruleText({ condition: 'KEY\\d+', redact: true }) })
    const steps = [
      { run: `touch ${mark}; git push --all KEY123 $(touch ${mark})` },
      { write: 'src/KEY123.ts', text: 'a: any = "KEY123"' },
    ]
    expect(hitsIn(replay(user, { 'a.jsonl': log([steps], { cwd }) }).json())).toMatchObject({
      key: 2,
      push: 1,
      any: 1,
    })
    for (const flags of ['', ' --json', ' -r .agents/rules/push.md', ' -r tests'])
      expect(JSON.stringify(user.run(`replay ../logs${flags}`))).not.toContain('KEY123')
    expect(existsSync(mark)).toBe(false)
  })
})

test('a change is judged on the whole file where the record has it', ({ user }) => {
  const turns = [[{ edit: 'src/a.ts', was: 'let b: Row', from: 'Row', to: 'any' }, { run: 'npm test' }]]
  expect(hitsIn(replay(user, { 'a.jsonl': claudeLog(turns, { cwd }) }).json())).toEqual({ any: 1 })
})

test('an unknown format is named, and is an error only if nothing else was read', ({ user }) => {
  expect(replay(user, { 'other.jsonl': '{"hello":1}\n' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(
      'other.jsonl was not read: it is no session of dsh, Claude Code, Codex or Gemini CLI',
    ),
  })
  expect(replay(user, { 'a.jsonl': dshLog(PUSH, { cwd }) }).json().summary).toMatchObject({
    sessions: 1,
    unreadable: 1,
  })
})

test("by default it reads this project's sessions, and --from adds other agents'", ({ user }) => {
  user.rules(RULES)
  const folder = user.project.replace(/[^a-z\d]/gi, '-')
  const places = { cwd: user.project, sub: join(user.project, 'sub'), other: `${user.project}-other` }
  for (const [prefix, place] of Object.entries(places))
    writeFiles(user.home, {
      [`.dsh/sessions/-${folder}-${prefix}--/s/session.v4.jsonl`]: dshLog(PUSH, { cwd: place, prefix }),
      [`.dsh/sessions/-${folder}-${prefix}--/s/session.jsonl`]: dshLog(PUSH, {
        cwd: place,
        prefix: `old ${prefix}`,
      }),
      [`.claude/projects/${folder}-${prefix}/s.jsonl`]: claudeLog(PUSH, { cwd: place, prefix }),
      [`.codex/sessions/2026/01/02/${prefix}.jsonl`]: codexLog(PUSH, {
        cwd: place,
        prefix: `codex ${prefix}`,
      }),
    })
  expect(
    ['', ' --from claude', ' --from claude,codex'].map(
      (flags) => hitsIn(user.run(`replay --json${flags}`).json()).push,
    ),
  ).toEqual([2, 4, 6])
})

test("Codex's archived and compressed sessions are found", ({ user }) => {
  user.rules(RULES)
  const log = (prefix) => codexLog(PUSH, { cwd: user.project, prefix })
  writeFiles(user.home, {
    '.codex/archived_sessions/a.jsonl': log('a'),
    '.codex/archived_sessions/b.jsonl.zst': zstdFrame(log('b')),
    '.codex/sessions/2026/01/02/c.jsonl.zst': zstdFrame(log('c')),
  })
  expect(hitsIn(user.run('replay --json --from codex').json())).toEqual({ push: 3 })
})

test('a call that cannot be read is counted, and no rule is then said to have no hits', ({ user }) => {
  const payload = {
    type: 'custom_tool_call',
    name: 'exec',
    call_id: 's',
    input: 'tools.exec_command(pick())',
  }
  const text = codexLog([], { cwd }) + JSON.stringify({ type: 'response_item', payload })
  expect(replay(user, { 'a.jsonl': text }).json().summary.unreadCalls).toBe(1)
  expect(user.run('replay ../logs').stdout).toMatch(
    /1 more call could not be read.*No hits in what could be read:/s,
  )
})

test('a person reads the noisiest rule first, with dated samples, and can try a rule that is off', ({
  user,
}) => {
  const steps = [
    { run: 'git push --all' },
    { say: 'Sorry' },
    { say: 'Sorry again' },
    { run: 'git commit -n' },
  ]
  replay(user, { 'a.jsonl': dshLog([steps], { cwd }) })
  expect(user.run('replay ../logs').stdout).toMatch(
    /^3 hits in 1 session.*sorry: 2 hits.*push: 1 hit.*\n {2}2026-01-0[12] {2}"git push --all" in the bash call.*No hits: any, tests, \d+ built-in rules/s,
  )
  expect(hitsIn(user.run('replay ../logs --json -r run-git-hooks').json())).toEqual({ 'run-git-hooks': 1 })
  user.write({ 'draft.md': ruleText({ condition: 'again', enabled: false }) })
  expect(hitsIn(user.run('replay ../logs --json -r draft.md').json())).toEqual({ draft: 1 })
})

test.for([
  ['replay gone', 'no such file'],
  ['replay --from cursor', 'git, dsh, claude, codex or gemini'],
  ['replay -r gone', 'no file or rule gone'],
  ['stats --since yesterday', 'such as 12h'],
])('%s gives one line and exit code 2', ([args, message], { user }) => {
  expect(user.run(args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(new RegExp(`^[^\n]*${message}.*\n$`)),
  })
})
