import { expect } from 'vitest'
import { runCli } from '../support/cli.js'
import { call } from '../harness/model.js'
import { meddling, summariesOf, test } from '../support/e2e.js'
import {
  ANY,
  banned,
  CODE_MODE,
  delegate,
  edit,
  fileIn,
  lastFrames,
  MORE_TOOLS,
  play,
  read,
  ruleText,
  runCode,
  together,
  toolResults,
  turn,
  write,
} from '../support/enforcing.js'

const OLD = 'let old: any\nlet row: Order\n'

test('an edit that completes a match is stopped, and a write around an old match runs', async ({ box }) => {
  box.rules({ 'r.md': ANY })
  box.write({ 'src/a.ts': OLD })
  const { told } = await play(box, [
    read('src/a.ts'),
    edit('src/a.ts', 'Order', 'any'),
    write('src/a.ts', `${OLD}more()\n`),
  ])
  expect([told, fileIn(box, 'src/a.ts')]).toEqual([
    ['Interrupted by r on ": any" in the edit of src/a.ts'],
    `${OLD}more()\n`,
  ])
  expect(box.model.requests.at(-1).text).toContain('on line 2 of the file that it leaves')
})

test('the same holds in Code Mode', async ({ box }) => {
  box.rules({ 'r.md': ANY })
  box.write({ 'src/a.ts': OLD })
  const program = `const file_path = 'src/a.ts'
    await tools.read({ file_path })
    await tools.edit({ file_path, old_string: 'Order', new_string: 'any' }).catch(() => {})
    await tools.write({ file_path, content: ${JSON.stringify(`${OLD}more()\n`)} })`
  await play(box, [runCode(program)], CODE_MODE)
  expect([lastFrames(box), fileIn(box, 'src/a.ts')]).toEqual([['reminder:r'], `${OLD}more()\n`])
})

test('what surrounds an edit counts, and so does a deletion', async ({ box }) => {
  box.rules({
    'outside.md': ruleText({
      astCondition: {
        pattern: 'console.error($$$)',
        not: { inside: { kind: 'catch_clause', stopBy: 'end' } },
      },
    }),
    'empty.md': ruleText({ condition: 'catch \\{\\s*\\}' }),
  })
  box.write({ 'a.ts': 'try {\n  run()\n} catch {\n  retry()\n}\n' })
  await play(box, [
    read('a.ts'),
    edit('a.ts', '  retry()\n', ''),
    edit('a.ts', 'run()', 'console.error(1)'),
    edit('a.ts', 'retry()', 'console.error(2)'),
  ])
  expect(lastFrames(box)).toEqual(['interrupt:empty', 'interrupt:outside'])
  expect(fileIn(box, 'a.ts')).toBe('try {\n  run()\n} catch {\n  console.error(2)\n}\n')
})

test('two edits in one reply that together make a match stop it before either runs', async ({ box }) => {
  box.rules({ 'r.md': ANY })
  box.write({ 'src/a.ts': OLD })
  await play(box, [
    read('src/a.ts'),
    together(edit('src/a.ts', 'Order', 'anyOrder'), edit('src/a.ts', 'Order', '')),
  ])
  expect([lastFrames(box), fileIn(box, 'src/a.ts')]).toEqual([['interrupt:r'], OLD])
})

test('by default a rule stops each file once in a turn', async ({ box }) => {
  box.rules({ 'r.md': banned() })
  const { told } = await play(box, [
    write('a.ts', 'banned'),
    write('b.ts', 'banned'),
    write('a.ts', 'banned'),
  ])
  expect(told.map((line) => line.split(' ')[0])).toEqual(['Interrupted', 'Interrupted', 'Let'])
  expect([fileIn(box, 'a.ts'), fileIn(box, 'b.ts')]).toEqual(['banned', undefined])
})

test('denials that the next try gets past do not end the turn', async ({ box }) => {
  box.rules({ 'r.md': banned() })
  const names = Array.from({ length: 15 }, (_, index) => `${index}.ts`)
  await play(
    box,
    names.flatMap((name) => [write(name, 'banned'), write(name, 'banned')]),
  )
  expect(names.filter((name) => fileIn(box, name) !== 'banned')).toEqual([])
})

test('a clean-up may read, search for, delegate and delete what is banned', async ({ box }) => {
  box.rules({
    'files.md': ruleText({ condition: '\\bmoment\\b', globs: ['src/**'] }),
    'all.md': ruleText({ condition: '"strict":\\s*false|@ts-nocheck|remove moment' }),
  })
  box.write({ 'src/moment-shim.ts': '// @ts-nocheck\nrun()\n' })
  const helper = box.model.subagent('remove moment', 'Removed.')
  const { told } = await play(box, [
    read('src/moment-shim.ts'),
    call('bash', { command: 'grep -rn @ts-nocheck src', description: 'Search' }),
    edit('src/moment-shim.ts', '// @ts-nocheck\n', ''),
    delegate('remove moment'),
  ])
  expect([told, helper.length, fileIn(box, 'src/moment-shim.ts')]).toEqual([[], 1, 'run()\n'])
})

test('a patch or an MCP edit that adds a match is stopped, and one that removes it runs', async ({ box }) => {
  box.rules({ 'r.md': ANY })
  box.write({ 'src/a.ts': OLD })
  const patch = (old, now) =>
    call('apply_patch', {
      input: `*** Begin Patch\n*** Update File: src/a.ts\n@@\n-${old}\n+${now}\n*** End Patch`,
    })
  const mcp = (oldText, newText) =>
    call('mcp__fs__edit_file', { path: 'src/a.ts', edits: [{ oldText, newText }] })
  await play(
    box,
    [patch, mcp].flatMap((tool) => [
      tool('let row: Order', 'let row: any'),
      tool('let old: any', 'let old: Row'),
    ]),
    MORE_TOOLS,
  )
  expect(lastFrames(box)).toEqual(['interrupt:r', 'interrupt:r'])
  expect(toolResults(box.model.requests.at(-1))).toEqual(['apply_patch ran', 'mcp__fs__edit_file ran'])
})

test('under ask the call waits for the user, who reads the rule', async ({ box }) => {
  box.rules({ 'r.md': banned({ action: 'ask' }, 'Check with the team.') })
  const options = meddling('approveOnlyYes')
  const host = await box.start({
    ...options,
    env: { ...options.env, DSH_PERMISSION_MODE: 'workspace-write' },
  })
  const session = await host.create()
  await turn(
    box,
    session,
    write('yes.ts', 'banned'),
    write('no.ts', 'banned'),
    write('yes.ts', 'banned banned'),
  )
  expect([fileIn(box, 'yes.ts'), fileIn(box, 'no.ts')]).toEqual(['banned banned', undefined])
  expect(host.output.stderr.match(/^Asked: The rule r .*Check with the team\.$/gm)).toHaveLength(3)
  expect(toolResults(box.model.requests.at(-1))[1]).toMatch(/did not give it.*Check with the team/s)
  expect(await summariesOf(session)).toEqual(['Not approved under r on "banned" in the write of no.ts'])
  expect(runCli(box, ['stats', '--json']).json().rules[0]).toMatchObject({ name: 'r', fired: 3 })
})

test.for(['danger-full-access', 'workspace-write'])(
  'headless with %s, ask denies and says why, and interrupts prose',
  async (mode, { box }) => {
    box.rules({ 'r.md': banned({ action: 'ask' }) })
    await play(box, [write('a.ts', 'banned'), 'Done.'], { env: { DSH_PERMISSION_MODE: mode } })
    expect(fileIn(box, 'a.ts')).toBeUndefined()
    expect(toolResults(box.model.requests.at(-1))[0]).toMatch(/nobody can be asked.*Do not say it/s)
    await play(box, ['It is banned.'], { env: { DSH_PERMISSION_MODE: mode } })
    expect(lastFrames(box)).toEqual(['interrupt:r'])
  },
)
