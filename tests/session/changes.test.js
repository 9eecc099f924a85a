import { expect } from 'vitest'
import {
  ANY,
  banned,
  call,
  delegate,
  edit,
  play,
  read,
  requestsOf,
  ruleText,
  runCode,
  test,
  together,
  write,
} from '../support/agent.js'

const OLD = 'let old: any\nlet row: Order\n'

test('an edit that completes a match is stopped, and a write around an old match runs', async ({
  project,
}) => {
  project.rules({ 'r.md': ANY })
  project.write({ 'src/a.ts': OLD })
  const agent = await play(project, [
    read('src/a.ts'),
    edit('src/a.ts', 'Order', 'any'),
    write('src/a.ts', `${OLD}more()\n`),
  ])
  expect([agent.told, project.file('src/a.ts')]).toEqual([
    ['Interrupted by r on ": any" in the edit of src/a.ts'],
    `${OLD}more()\n`,
  ])
  expect(agent.text).toContain('on line 2 of the file that it leaves')
})

test('the same holds in Code Mode', async ({ project }) => {
  project.rules({ 'r.md': ANY })
  project.write({ 'src/a.ts': OLD })
  const program = `const file_path = 'src/a.ts'
    await tools.read({ file_path })
    await tools.edit({ file_path, old_string: 'Order', new_string: 'any' }).catch(() => {})
    await tools.write({ file_path, content: ${JSON.stringify(`${OLD}more()\n`)} })`
  const agent = await play(project, [runCode(program)])
  expect([agent.frames, project.file('src/a.ts')]).toEqual([['reminder:r'], `${OLD}more()\n`])
})

test('what surrounds an edit counts, and so does a deletion', async ({ project }) => {
  project.rules({
    'outside.md': ruleText({
      astCondition: {
        pattern: 'console.error($$$)',
        not: { inside: { kind: 'catch_clause', stopBy: 'end' } },
      },
    }),
    'empty.md': ruleText({ condition: 'catch \\{\\s*\\}' }),
  })
  project.write({ 'a.ts': 'try {\n  run()\n} catch {\n  retry()\n}\n' })
  const agent = await play(project, [
    read('a.ts'),
    edit('a.ts', '  retry()\n', ''),
    edit('a.ts', 'run()', 'console.error(1)'),
    edit('a.ts', 'retry()', 'console.error(2)'),
  ])
  expect(agent.frames).toEqual(['interrupt:empty', 'interrupt:outside'])
  expect(project.file('a.ts')).toBe('try {\n  run()\n} catch {\n  console.error(2)\n}\n')
})

test('two edits in one reply that together make a match stop it before either runs', async ({ project }) => {
  project.rules({ 'r.md': ANY })
  project.write({ 'src/a.ts': OLD })
  const agent = await play(project, [
    read('src/a.ts'),
    together(edit('src/a.ts', 'Order', 'anyOrder'), edit('src/a.ts', 'Order', '')),
  ])
  expect([agent.frames, project.file('src/a.ts')]).toEqual([['interrupt:r'], OLD])
})

test('by default a rule stops each file once in a turn', async ({ project }) => {
  project.rules({ 'r.md': banned() })
  const agent = await play(project, [
    write('a.ts', 'banned'),
    write('b.ts', 'banned'),
    write('a.ts', 'banned'),
  ])
  expect(agent.told.map((line) => line.split(' ')[0])).toEqual(['Interrupted', 'Interrupted', 'Let'])
  expect([project.file('a.ts'), project.file('b.ts')]).toEqual(['banned', undefined])
})

test('denials that the next try gets past do not end the turn', async ({ project }) => {
  project.rules({ 'r.md': banned() })
  const names = Array.from({ length: 15 }, (_, index) => `${index}.ts`)
  await play(
    project,
    names.flatMap((name) => [write(name, 'banned'), write(name, 'banned')]),
  )
  expect(names.filter((name) => project.file(name) !== 'banned')).toEqual([])
})

test('a clean-up may read, search for, delegate and delete what is banned', async ({ project }) => {
  project.rules({
    'files.md': ruleText({ condition: '\\bmoment\\b', globs: ['src/**'] }),
    'all.md': ruleText({ condition: '"strict":\\s*false|@ts-nocheck|remove moment' }),
  })
  project.write({ 'src/moment-shim.ts': '// @ts-nocheck\nrun()\n' })
  const agent = await project.start()
  const helper = agent.subagent({ task: 'remove moment' })
  await requestsOf(
    agent,
    read('src/moment-shim.ts'),
    call('bash', { command: 'grep -rn @ts-nocheck src', description: 'Search' }),
    edit('src/moment-shim.ts', '// @ts-nocheck\n', ''),
    delegate('remove moment'),
  )
  expect([agent.told, helper.requests.length, project.file('src/moment-shim.ts')]).toEqual([[], 1, 'run()\n'])
})

test('a patch or an MCP edit that adds a match is stopped, and one that removes it runs', async ({
  project,
}) => {
  project.rules({ 'r.md': ANY })
  project.write({ 'src/a.ts': OLD })
  const patch = (old, now) =>
    call('apply_patch', {
      input: `*** Begin Patch\n*** Update File: src/a.ts\n@@\n-${old}\n+${now}\n*** End Patch`,
    })
  const mcp = (oldText, newText) =>
    call('mcp__fs__edit_file', { path: 'src/a.ts', edits: [{ oldText, newText }] })
  const agent = await play(
    project,
    [patch, mcp].flatMap((tool) => [
      tool('let row: Order', 'let row: any'),
      tool('let old: any', 'let old: Row'),
    ]),
  )
  expect(agent.frames).toEqual(['interrupt:r', 'interrupt:r'])
  expect(agent.results).toEqual(['apply_patch ran', 'mcp__fs__edit_file ran'])
})

test('with nobody to ask, ask denies a call and says why, and interrupts prose', async ({ project }) => {
  project.rules({ 'r.md': banned({ action: 'ask' }) })
  const { results } = await play(project, [write('a.ts', 'banned')])
  expect([project.file('a.ts'), results]).toEqual([
    undefined,
    [expect.stringMatching(/nobody can be asked.*Do not say it/s)],
  ])
  expect((await play(project, ['It is banned.'])).frames).toEqual(['interrupt:r'])
})
