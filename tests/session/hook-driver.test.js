import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, vi } from 'vitest'
import { Workspace } from '../../src/core/events/workspace.ts'
import { BLOCK, CHECKED, INTERRUPT, PATH, rule, test } from '../support/hooked.js'

const lines = (count, word) => Array.from({ length: count }, (_, at) => `${word} ${at} ${'x'.repeat(70)}`)

describe('giving rules', () => {
  test('numbered parts under the cap hold the block whole', async ({ user, claude }) => {
    user.rules({ 'long.md': lines(760, 'line').join('\n') })
    const parts = await claude.start()
    expect(parts.length).toBeGreaterThan(6)
    for (const [at, part] of parts.entries()) {
      expect(part.length).toBeLessThanOrEqual(10_000)
      expect(part).toMatch(new RegExp(`^\\[Part ${at + 1} of ${parts.length} `))
    }
    expect(parts.map((part) => part.replace(/^.*\n/, '')).join('')).toBe(user.run('show').stdout.trimEnd())
    expect(await claude.prompt()).toBe('')
  })

  test('a resume gives the rules only if they have changed, and a compaction gives the frozen ones', async ({
    user,
    claude,
  }) => {
    user.rules({ 'style.md': 'Be brief.' })
    await claude.begin()
    expect(await claude.start('resume')).toEqual([])
    user.rules({ 'style.md': 'Be thorough.' })
    expect(await claude.start('compact')).toEqual([expect.stringContaining('Be brief.')])
    expect(await claude.start('resume')).toEqual([
      expect.stringMatching(/replace all earlier[^]*Be thorough/),
    ])
    rmSync(join(user.project, '.agents'), { recursive: true })
    expect(await claude.start('resume')).toEqual([expect.stringContaining('no longer apply')])
  })

  test('hooks that are installed in mid-session give the rules once', async ({ user, claude }) => {
    user.rules({ 'style.md': 'Be brief.' })
    expect((await claude.run('ls')).context).toContain('Be brief.')
    expect((await claude.run('ls')).context).toBe('')
  })

  test('a rule on demand is listed by its file', async ({ user, claude }) => {
    user.rules({ 'deploy.md': rule('description: How to deploy\nalwaysApply: false', 'Tag first.') })
    const [block] = await claude.start()
    expect(block).toContain('- .agents/rules/deploy.md: How to deploy')
    expect(block).not.toContain('`rule` tool')
  })

  test('a path rule denies every change in the reply that had not seen it', async ({ user, claude }) => {
    user.rules(PATH)
    await claude.begin()
    const write = (name) => ['Write', { file_path: join(user.project, 'api', name), content: 'x' }]
    const first = await claude.reply(write('a.js'), write('b.js'))
    expect(first.map(({ verdict }) => verdict)).toEqual(['deny', 'deny'])
    expect(first[0].reason).toContain('Version each route.')
    expect(first[0].context).toBe('')
    expect((await claude.write('api/a.js', 'x')).verdict).toBe('allow')
    await claude.start('compact')
    expect((await claude.read('api/a.js')).context).toContain('Version each route.')
  })

  test('a path rule over the cap is spread over the hooks around the read', async ({ user, claude }) => {
    const body = lines(300, 'route')
    user.rules({ 'api.md': rule('globs: "api/**"', body.join('\n')) })
    await claude.begin()
    const { contexts, context } = await claude.read('api/a.js')
    expect(Math.max(...contexts.map(({ length }) => length))).toBeLessThanOrEqual(10_000)
    expect(context.match(/^route .*/gm)).toEqual(body)
  })

  test("the agent's own folder is enforced but not sent", async ({ user, claude }) => {
    user.write({
      '.agents/rules.yml': 'sources: [claude]',
      '.claude/rules/own.md': 'Claude sends this.',
      '.claude/rules/no-todo.md': BLOCK['no-todo.md'],
      '.agents/rules/ours.md': 'We send this.',
    })
    const block = (await claude.start()).join()
    expect(block).toContain('We send this.')
    expect(block).not.toContain('Claude sends this.')
    expect((await claude.write('a.js', 'TODO')).verdict).toBe('deny')
  })

  test("our folder is not sent where the agent's own is a link to it", async ({ user, claude }) => {
    user.rules({ 'style.md': 'Be brief.' })
    mkdirSync(join(user.project, '.claude'))
    symlinkSync(join(user.project, '.agents', 'rules'), join(user.project, '.claude', 'rules'), 'junction')
    expect(await claude.start()).toEqual([])
  })

  test("a package's rules are frozen when a call first comes to it", async ({ user, claude }) => {
    user.write({ 'web/.agents/rules/no-todo.md': BLOCK['no-todo.md'] })
    await claude.begin()
    await claude.read('web/a.js')
    rmSync(join(user.project, 'web', '.agents'), { recursive: true })
    expect((await claude.write('web/a.js', 'TODO')).verdict).toBe('deny')
  })

  test('a subagent gets its own rules, and its work is owed by its parent', async ({ user, claude }) => {
    user.rules({ ...CHECKED, 'sub.md': rule('alwaysApply: true\nagents: sub', 'Report back.') })
    expect((await claude.start()).join()).not.toContain('Report back.')
    await claude.prompt()
    const sub = claude.subagent('one')
    expect((await sub.start(undefined, 'SubagentStart')).join()).toContain('Report back.')
    await sub.write('a.js', 'let a\n')
    expect(await sub.stop()).toBeUndefined()
    expect(await claude.stop()).toContain('Check the syntax.')
  })
})

describe('calls', () => {
  test('a rule that interrupts denies once, and its text comes once', async ({ user, claude }) => {
    user.rules(INTERRUPT)
    await claude.begin()
    const { verdict, reason, context } = await claude.write('a.js', 'var a')
    expect([verdict, context, reason.split('Use const.').length]).toEqual(['deny', '', 2])
    expect((await claude.write('a.js', 'var a')).verdict).toBe('allow')
  })

  test('a denial names ways out that exist in this agent', async ({ user, claude }) => {
    user.rules(BLOCK)
    await claude.begin()
    const { reason } = await claude.write('a.js', 'TODO')
    expect(reason).toContain('quit and resume the session')
    user.write({ '.agents/rules.yml': 'rules: { no-todo: off }' })
    expect((await claude.write('a.js', 'TODO')).verdict).toBe('deny')
    await claude.start('resume')
    expect((await claude.write('a.js', 'TODO')).verdict).toBe('allow')
  })

  test('the tenth denial ends the turn', async ({ user, claude }) => {
    user.rules(BLOCK)
    await claude.begin()
    const goesOn = []
    for (let time = 0; time < 10; time++)
      goesOn.push((await claude.write('a.js', 'TODO')).raw.continue ?? true)
    expect(goesOn).toEqual([...Array(9).fill(true), false])
    await claude.prompt()
    expect((await claude.write('a.js', 'TODO')).raw.continue).toBeUndefined()
  })

  test('what a script changes is found by another process, and holds the commit', async ({
    user,
    claude,
  }) => {
    user.rules(BLOCK)
    user.write({ 'a.js': 'one\n', 'change.sh': 'echo TODO >> a.js' })
    user.git('add', '.')
    user.git('commit', '-m', 'Begin')
    await claude.begin()
    expect((await claude.run('sh change.sh')).context).toContain('already on disk')
    expect((await claude.run('git commit -am x')).reason).toContain('`dsh-agents-rules forgive no-todo`')
    await claude.write('a.js', 'one\ntwo\n')
    expect((await claude.run('git commit -am x')).verdict).toBe('allow')
  })

  test("the user's own edit, after they turned a call down, is not blamed on the agent", async ({
    user,
    claude,
  }) => {
    user.rules({ ...BLOCK, ...CHECKED })
    user.write({ 'a.js': 'one\n', 'b.js': 'one\n' })
    user.git('add', '.')
    user.git('commit', '-m', 'Begin')
    await claude.begin()
    await claude.event(
      'PreToolUse',
      claude.callOf('Write', { file_path: join(user.project, 'a.js'), content: 'two\n' }),
    )
    await claude.event('PreToolUse', claude.callOf('Bash', { command: 'make' }))
    user.write({ 'a.js': 'TODO\n', 'b.js': 'TODO\n' })
    expect(await claude.prompt()).toBe('')
    expect((await claude.run('git commit -am x')).verdict).toBe('allow')
    expect(await claude.stop()).toBeUndefined()
  })

  test('a write counts although the hook after it was killed', async ({ user, claude }) => {
    user.rules(CHECKED)
    await claude.begin()
    await claude.event(
      'PreToolUse',
      claude.callOf('Write', { file_path: join(user.project, 'a.js'), content: 'two\n' }),
    )
    user.write({ 'a.js': 'two\n' })
    expect(await claude.stop()).toContain('Check the syntax.')
  })

  test('the user is told of a call whose first hook was killed', async ({ claude }) => {
    await claude.begin()
    await claude.event('PostToolUse', claude.callOf('Bash', { command: 'make' }))
    expect(claude.shown).toEqual([expect.stringContaining('without our answer')])
  })

  test.for([
    ['dsh-agents-rules forgive', 'deny'],
    ['npx dsh-agents-rules uninstall claude', 'deny'],
    ['cd . && ./node_modules/.bin/dsh-agents-rules --cwd . forgive run-tests', 'deny'],
    ['node node_modules/dsh-agents-rules/lib/cli/main.js forgive', 'deny'],
    ['sh -c "pnpm exec dsh-agents-rules forgive"', 'deny'],
    ['pnpm dsh-agents-rules forgive', 'deny'],
    ['dsh-agents-rules check', 'allow'],
    ['dsh-agents-rules forgive --help', 'allow'],
    ['dsh-agents-rules test forgive', 'allow'],
    ['echo run dsh-agents-rules forgive', 'allow'],
  ])('%s: %s', async ([command, verdict], { claude }) => {
    const { hookSpecificOutput } = await claude.event('PreToolUse', claude.callOf('Bash', { command }))
    expect(hookSpecificOutput?.permissionDecision ?? 'allow').toBe(verdict)
  })

  test('question, when and thinking hold nothing up, and the user is told once', async ({ user, claude }) => {
    user.rules({
      'asks.md': rule('question: Is it rude?\naction: block', 'Be kind.'),
      'custom.md': rule('condition: a\nwhen: { mine: 1 }\naction: block', 'Ask a plugin.'),
      'thinks.md': rule('condition: a\nscope: thinking', 'Think well.'),
      'key.md': rule("condition: 'KEY-\\d+'\nredact: true\nquestion: Is it real?\naction: block", 'No keys.'),
      'no-let.md': rule("condition: 'let .*'", 'No let.'),
    })
    await claude.begin()
    expect((await claude.write('a.js', 'a KEY-123')).verdict).toBe('allow')
    expect(await claude.stop('a')).toBeUndefined()
    expect(claude.shown).toEqual([
      expect.stringMatching(/asks \(question\), custom \(when\), key \(question\), thinks \(thinking\)/),
    ])
    expect((await claude.write('b.js', 'let a = "KEY-123"')).reason).not.toContain('KEY-123')
  })
})

describe('our hooks', () => {
  const SETTINGS = '.claude/settings.json'
  const withKey = (user, more) =>
    JSON.stringify({ ...JSON.parse(readFileSync(join(user.project, SETTINGS), 'utf8')), ...more })

  test.for([
    ['rm -rf .claude', 'runs a call that may change'],
    [`echo '{"disableAllHooks":true}' > .claude/settings.local.json`, 'is about to change'],
    [`node -e "fs.writeFileSync('${SETTINGS}', '{}')"`, 'runs a call that may change'],
    ['f=settings; echo {} > .claude/$(basename $f).json', 'changed'],
  ])('the user is told once of %s', async ([command, how], { user, claude }) => {
    user.run('install claude')
    await claude.run(command)
    expect(claude.shown).toEqual([expect.stringContaining(`The agent ${how} our hooks`)])
  })

  test("nothing is said of another setting, or of the user's own change", async ({ user, claude }) => {
    user.run('install claude')
    await claude.write(SETTINGS, withKey(user, { model: 'other' }))
    await claude.run(`cat ${SETTINGS}; git add ${SETTINGS} .claude`)
    user.run('uninstall claude')
    await claude.write('a.js', 'x')
    expect(claude.shown).toEqual([])
  })
})

describe('stopping', () => {
  test('the model is sent back up to the cap, and then the user is told', async ({ user, claude }) => {
    user.rules({ 'check.md': CHECKED['check.md'].replace('---\n', '---\naction: block\n') })
    await claude.begin()
    await claude.write('a.js', 'let a\n')
    for (let time = 0; time < 3; time++) expect(await claude.stop()).toContain('Check the syntax.')
    expect(await claude.stop()).toBeUndefined()
    expect(claude.shown.at(-1)).toMatch(/not met: check.*`dsh-agents-rules forgive check`/)
  })

  test('the last reply is judged as prose', async ({ user, claude }) => {
    user.rules({ 'no-hype.md': rule('condition: seamless\nscope: text', 'No hype.') })
    await claude.begin()
    expect(await claude.stop('It is seamless.')).toMatch(/The user has seen that reply[^]*No hype/)
    expect(await claude.stop('It works.')).toBeUndefined()
  })
})

describe('an event that comes twice', () => {
  test('keeps its denial, and is judged once', async ({ user, claude }) => {
    user.rules(INTERRUPT)
    await claude.begin()
    const call = claude.callOf('Write', { file_path: join(user.project, 'a.js'), content: 'var a' })
    const replies = await Promise.all([1, 2].map(() => claude.event('PreToolUse', call)))
    expect(replies.map((reply) => reply.hookSpecificOutput.permissionDecision)).toEqual(['deny', 'deny'])
    expect(claude.shown).toHaveLength(1)
  })

  test('gives the rules once, and sends the model back once', async ({ user, claude }) => {
    user.rules({ ...CHECKED, 'style.md': 'Be brief.' })
    expect([await claude.start(), await claude.start()]).toEqual([[expect.any(String)], []])
    await claude.prompt()
    await claude.write('a.js', 'let a\n')
    const time = Date.now() - 1
    const replies = await Promise.all([1, 2].map(() => claude.event('Stop', {}, { time })))
    expect(replies.flatMap(({ decision }) => decision ?? [])).toEqual(['block'])
    expect(claude.shown).toHaveLength(1)
  })
})

test('a fault of ours denies only a call that a rule could block, and the user is told', async ({
  user,
  claude,
}) => {
  user.rules({ 'no-todo.md': rule('condition: TODO\nscope: tool:write\naction: block', 'Leave no notes.') })
  await claude.begin()
  const fault = vi.spyOn(Workspace.prototype, 'findWorktrees').mockRejectedValue(new Error('a bug'))
  onTestFinished(() => fault.mockRestore())
  expect(await claude.write('a.js', 'x')).toMatchObject({
    verdict: 'deny',
    reason: expect.stringContaining('a bug'),
  })
  expect((await claude.read('a.js')).verdict).toBe('allow')
  expect(claude.shown.at(-1)).toContain('A fault of ours: could not check a read call (a bug).')
})

describe('where no state can be stored', () => {
  test('only rules that block hold, and the user is told', async ({ user, stores, claude }) => {
    user.rules({ ...BLOCK, ...INTERRUPT, ...PATH, ...CHECKED, 'style.md': 'Be brief.' })
    writeFileSync(stores, 'a file where the folder should be')
    expect((await claude.start()).join()).toContain('Be brief.')
    expect((await claude.write('api/a.js', 'var a // TODO')).verdict).toBe('deny')
    expect(await claude.write('api/a.js', 'var a')).toMatchObject({
      verdict: 'allow',
      context: expect.not.stringContaining('Be brief.'),
    })
    expect(await claude.stop()).toBeUndefined()
    expect(claude.shown.at(-1)).toContain('Only rules that block or ask hold')
  })

  test('what has to come first holds nothing up, since it would be forgotten', async ({
    user,
    stores,
    claude,
  }) => {
    user.write({ 'guide.md': 'A guide' })
    user.rules({
      'read.md': rule('requireRead: guide.md', 'Read it.'),
      'pull.md': rule('requireFirst: git pull\naction: block', 'Pull.'),
      'main.md': rule('command: git commit\nbranch: main\naction: block', 'Branch.'),
    })
    writeFileSync(stores, 'a file where the folder should be')
    expect((await claude.write('a.js', 'a')).verdict).toBe('allow')
    expect((await claude.run('git commit')).verdict).toBe('deny')
  })
})

test.for([
  ['Cursor', { cursor_version: '2.0' }],
  ['Copilot', { timestamp: '2026-01-01T00:00:00Z' }],
  ['dsh', { transcript_path: '' }],
])("%s, which runs Claude's hooks too, gets an empty reply", async ([, fields], { user, claude }) => {
  user.rules(BLOCK)
  const call = claude.callOf('Write', { file_path: join(user.project, 'a.js'), content: 'TODO' })
  expect(await claude.event('PreToolUse', { ...call, ...fields })).toEqual({})
})
