// Each rule that the README shows does what the README says of it.
import { expect } from 'vitest'
import { bash, call, edit, read, ruleText, test, write } from '../support/agent.js'
import { firstRuleOf, headersOf, readPage } from '../support/readme.js'

const README = readPage('README.md')
const NO_ANY = { 'no-any.md': firstRuleOf(README) }

/** Starts an agent under the one rule in the README's table that has this key. */
function startUnder(project, key, options) {
  const header = headersOf(README).find((one) => one.includes(`${key}: `))
  return project.start({ rules: { 'r.md': ruleText(header) }, ...options })
}

test('the first rule stops a new any, blames no old one, and is not sent until it fires', async ({
  project,
}) => {
  const agent = await project.start({ rules: NO_ANY, files: { 'src/old.ts': 'let old: any\n' } })
  await agent.turn(
    edit('src/old.ts', 'let old', 'let more = 1\nlet old'),
    write('src/a.ts', 'let items: any[]\n'),
    write('src/a.ts', 'let items: Item[]\n'),
  )
  expect(agent.requests.map(({ text }) => text.includes('its real type'))).toEqual([false, false, true, true])
  expect([project.file('src/old.ts'), project.file('src/a.ts')]).toEqual([
    'let more = 1\nlet old: any\n',
    'let items: Item[]\n',
  ])
})

test.for([
  ['with no action lets an agent that insists go ahead', '', 'let a: any'],
  ['that blocks never does', 'action: block\n', undefined],
])('a rule %s', async ([, action, left], { project }) => {
  const rules = { 'r.md': NO_ANY['no-any.md'].replace('action: block\n', action) }
  const agent = await project.start({ rules })
  await agent.turn(...Array(6).fill(write('src/a.ts', 'let a: any')))
  expect([agent.frames[0], project.file('src/a.ts')]).toEqual(['interrupt:r', left])
})

test('command stops another spelling, but no mention', async ({ project }) => {
  const agent = await startUnder(project, 'command')
  await agent.does('git commit -q --allow-empty -m "never git push --force"')
  expect(await agent.fates('git -C web push -f')).toEqual(['deny'])
})

test('protect stops an edit, rm and sed -i, but not a new migration', async ({ project }) => {
  const path = 'migrations/1.sql'
  const agent = await startUnder(project, 'protect', { files: { [path]: 'one' } })
  const fates = await agent.fates(edit(path, 'one', 'two'), `rm ${path}`, `sed -i s/one/two/ ${path}`)
  expect([fates, project.file(path)]).toEqual([['deny', 'deny', 'deny'], 'one'])
  await agent.does(write('migrations/2.sql', 'two'))
})

test.for([
  ['have not run', [], 'send-back'],
  ['fail behind a pipe', ['Tests  1 failed (1)'], 'send-back'],
  ['pass behind a pipe', ['Tests  1 passed (1)'], 'allow'],
])('requireCommand, when the tests %s', async ([, summaries, verdict], { project }) => {
  const agent = await startUnder(project, 'requireCommand')
  await agent.does(write('src/a.ts', 'let a = 1'))
  for (const summary of summaries) {
    project.program('npm', `#!/bin/sh\necho '      ${summary}'`)
    await agent.call(bash('npm test | tail'))
  }
  expect((await agent.finish('Done.')).verdict).toBe(verdict)
})

test('branch stops a commit on main, but not one after a switch', async ({ project }) => {
  const agent = await startUnder(project, 'branch')
  await agent.does('git switch -qc fix && git commit -q --allow-empty -m Fix', 'git switch -q main')
  expect(await agent.fates('git commit -q --allow-empty -m Fix')).toEqual(['deny'])
})

test('requireRead stops each change until the guide is read', async ({ project }) => {
  const agent = await startUnder(project, 'requireRead', { files: { 'docs/db.md': 'A guide' } })
  const change = write('db/a.sql', 'a')
  await agent.turn(change, change, change)
  expect(project.file('db/a.sql')).toBeUndefined()
  await agent.turn(read('docs/db.md'), change)
  expect(project.file('db/a.sql')).toBe('a')
})

test('astCondition stops a call, but not a comment', async ({ project }) => {
  const agent = await startUnder(project, 'astCondition')
  await agent.does(write('a.py', '# print(total)\n'))
  expect(await agent.fates(write('b.py', 'print(total)\n'))).toEqual(['deny'])
})

test("question is put to a model, and the model's yes fires the rule", async ({ project }) => {
  const agent = await startUnder(project, 'question', { answers: ['{"answers":[true]}'] })
  await agent.turn(write('a.js', 'try { f() } catch {}'))
  expect(JSON.stringify(agent.questions[0])).toContain('Does this hide an error?')
  expect(agent.frames).toEqual(['reminder:r'])
})

test('a match that a script writes is not undone, and holds back a commit and a push', async ({
  project,
}) => {
  const agent = await project.start({ rules: NO_ANY, files: { 'src/a.ts': '' } })
  expect((await agent.turn(bash(project.sneak('src/a.ts')))).end).toBe('failed')
  await agent.saveAndLoad()
  expect((await agent.turn('An answer.')).end).toBe('completed')
  expect(await agent.fates('git commit -qam Work', 'git push')).toEqual(['hold', 'hold'])
  expect(project.file('src/a.ts')).toContain(': any')
})

test('a call that both runs a script and commits is found out only after the commit', async ({ project }) => {
  const agent = await project.start({ rules: NO_ANY, files: { 'src/a.ts': '' } })
  expect(await agent.fates(`${project.sneak('src/a.ts')} && git commit -qam Sneaked`)).toEqual(['owe'])
  expect(project.git('log', '-1', '--format=%s')).toBe('Sneaked\n')
})

test("what an outside program changes as a subagent is found when the parent's call ends", async ({
  project,
}) => {
  function subagent_codex() {
    project.write({ 'src/a.ts': 'let a: any\n' })
    return { outcome: 'passed', text: 'Done.' }
  }
  const agent = await project.start({ rules: NO_ANY, tools: { subagent_codex } })
  expect(await agent.fates(call('subagent_codex', { prompt: 'Do it' }))).toEqual(['owe'])
})
