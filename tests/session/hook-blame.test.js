// Whose work is it, and when is it due? A hook sees less of that than dsh shows its plugins.
import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect } from 'vitest'
import { BLOCK, CHECKED, rule, test } from '../support/hooked.js'

const RUNNING = [{ id: 'b1', type: 'shell', status: 'running' }]

function commit(user) {
  user.git('add', '.')
  user.git('commit', '-m', 'Begin')
}

async function changeCode({ user, claude }) {
  user.rules({ ...CHECKED, ...BLOCK })
  commit(user)
  await claude.begin()
  await claude.write('a.js', 'let a\n')
}

describe('work in the background', () => {
  test.for([
    ['completed', undefined],
    ['failed', expect.stringContaining('failed')],
  ])(
    'the model may wait for a check, which is judged once it has %s',
    async ([status, reason], { user, claude }) => {
      await changeCode({ user, claude })
      await claude.inBackground('node --check a.js')
      expect(await claude.stop('Waiting.', RUNNING)).toBeUndefined()
      expect(claude.shown).toEqual([expect.stringMatching(/Not met yet.*: check$/)])
      user.write({ 'mine.js': 'TODO' })
      expect(await claude.notify(status)).toBe('')
      expect(await claude.stop()).toEqual(reason)
    },
  )

  test('a server that runs on is nothing to wait for', async ({ user, claude }) => {
    await changeCode({ user, claude })
    await claude.inBackground('npm run dev')
    expect(await claude.stop('Done.', RUNNING)).toContain('has not run')
  })

  test('a claim does not wait for its check', async ({ user, claude }) => {
    user.rules({
      'honest.md': rule(
        'globs: "*.js"\nrequireCommand: node --check\nbefore: { saying: passes }',
        'Be honest.',
      ),
    })
    await changeCode({ user, claude })
    await claude.inBackground('node --check a.js')
    expect(await claude.stop('It passes.', RUNNING)).toContain('Be honest.')
  })

  test("a subagent's work is judged once the subagent has ended", async ({ user, claude }) => {
    await changeCode({ user, claude })
    expect(await claude.stop('Waiting.', [{ id: 'a1', type: 'subagent', status: 'running' }])).toBeUndefined()
    await claude.notify('completed', 'a1')
    expect(await claude.stop()).toContain('has not run')
  })

  test('a check whose news never comes is waited for only once', async ({ user, claude }) => {
    await changeCode({ user, claude })
    await claude.inBackground('node --check a.js')
    await claude.stop()
    await claude.prompt()
    await claude.stop()
    expect(claude.shown.filter((line) => line.includes('Not met yet'))).toHaveLength(1)
  })

  test("a subagent's job ends without news, and its output is read", async ({ user, claude }) => {
    user.rules({ 'tests.md': rule('globs: "*.js"\nrequireCommand: pytest', 'Test.') })
    await claude.begin()
    const [sub, file] = [claude.subagent('one'), join(user.home, 'output')]
    await sub.write('a.js', 'let a\n')
    await sub.inBackground('pytest', file)
    writeFileSync(file, '===== 1 failed, 2 passed in 0.12s =====\n')
    expect(await claude.stop()).toContain('`pytest` failed')
  })

  test('a job that is stopped has not passed, and is no suspect', async ({ user, claude }) => {
    await changeCode({ user, claude })
    await claude.inBackground('node --check a.js')
    await claude.call('TaskStop', { task_id: 'b1' })
    user.write({ 'mine.js': 'TODO' })
    const reason = await claude.stop()
    expect(reason).toContain('failed')
    expect(reason).not.toContain('mine.js')
  })

  test('news after a stop starts a turn, with caps of its own', async ({ user, claude }) => {
    user.rules(BLOCK)
    await claude.begin()
    for (let time = 0; time < 9; time++) await claude.write('a.js', 'TODO')
    await claude.stop()
    await claude.notify('completed')
    expect((await claude.write('a.js', 'TODO')).raw.continue).toBeUndefined()
    await claude.inBackground('npm run dev')
    user.write({ 'mine.js': 'TODO' })
    await claude.prompt('A question, after an interrupt.')
    expect(await claude.stop()).toBeUndefined()
  })
})

test("another session's edit is not blamed on a command that ran meanwhile", async ({ user, claude }) => {
  user.rules(CHECKED)
  commit(user)
  const other = claude.in(user.project, 'other')
  const call = claude.callOf('Bash', { command: 'make' })
  await claude.event('PreToolUse', call)
  await other.write('theirs.js', 'x')
  user.write({ 'made.js': 'x' })
  await claude.event('PostToolUse', call)
  expect(await claude.stop()).toContain('You changed made.js.')
})

test("a command that repeats an earlier session's change answers for that", async ({ user, claude }) => {
  user.rules(BLOCK)
  user.write({ 'a.js': '', 'change.sh': 'echo TODO >> a.js' })
  commit(user)
  await claude.in(user.project, 'earlier').run('sh change.sh')
  user.git('checkout', 'a.js')
  expect((await claude.run('sh change.sh')).context).toContain('already on disk')
})

test('the user is told of changes since an interrupted command', async ({ user, claude }) => {
  await changeCode({ user, claude })
  const call = claude.callOf('Bash', { command: 'make' })
  await claude.event('PreToolUse', call)
  user.write({ 'made.js': 'TODO' })
  await claude.prompt()
  await claude.event('PostToolUse', call)
  expect(claude.shown).toEqual([expect.stringContaining('1 file that changed since a call was cut off')])
})

test('the user is told if a denied call runs all the same', async ({ user, claude }) => {
  user.rules(BLOCK)
  const call = claude.callOf('Write', { file_path: join(user.project, 'a.js'), content: 'TODO' })
  await claude.event('PreToolUse', call)
  await claude.event('PostToolUse', call)
  expect(claude.shown.at(-1)).toContain('without our answer')
})

test('a file that is protected from reads is compared with git, or else the user is told', async ({
  user,
  claude,
}) => {
  user.rules({ ...BLOCK, 'private.md': rule('globs: "*.js"\nprotect: [read]', 'Private.') })
  user.write({ 'a.js': 'one\n', 'change.sh': 'echo TODO >> $1' })
  commit(user)
  user.write({ 'b.js': 'one\n' })
  expect((await claude.run('sh change.sh a.js')).context).toContain('It matched `TODO` in a.js:2')
  expect((await claude.run('git commit -am x')).verdict).toBe('deny')
  await claude.run('sh change.sh b.js')
  expect(claude.shown.at(-1)).toContain('was not judged: b.js')
})

test('a project that is moved keeps its rules and what is owed', async ({ user, claude }) => {
  await changeCode({ user, claude })
  const moved = claude.in(`${user.project}-moved`)
  renameSync(user.project, `${user.project}-moved`)
  const call = {
    ...moved.callOf('Write', { file_path: `${user.project}-moved/b.js`, content: 'TODO' }),
    tool_use_id: 'new',
  }
  expect((await moved.event('PreToolUse', call)).hookSpecificOutput.permissionDecision).toBe('deny')
  expect(await moved.stop()).toContain('You changed a.js.')
})

test('plans and searches may name what is banned, and a notebook is a file', async ({ user, claude }) => {
  user.rules({
    'no-log.md': rule('condition: console\\.log\naction: block', 'No logs.'),
    'fixed.md': rule('globs: "data/**"\nprotect: true', 'Leave it.'),
  })
  user.write({ 'data/a.ipynb': '{}' })
  const verdicts = await claude.reply(
    ['Write', { file_path: join(user.home, '.claude', 'plans', 'plan.md'), content: 'Remove console.log' }],
    ['ToolSearch', { query: 'console.log' }],
    ['ReportFindings', { findings: [{ summary: 'A console.log is left' }] }],
    ['NotebookEdit', { notebook_path: join(user.project, 'data', 'a.ipynb'), new_source: 'x' }],
    ['NotebookEdit', { notebook_path: join(user.project, 'b.ipynb'), new_source: 'console.log(1)' }],
  )
  expect(verdicts.map(({ verdict }) => verdict)).toEqual(['allow', 'allow', 'allow', 'deny', 'deny'])
})

test('tries to run forgive count towards the cap on denials', async ({ claude }) => {
  for (let time = 0; time < 9; time++) await claude.run('dsh-agents-rules forgive')
  expect((await claude.run('dsh-agents-rules forgive')).raw.continue).toBe(false)
})
