// What differs between hosts. `later-host-plugin.js` stands in for what no installable host does yet.
import { join } from 'node:path'
import { describe, expect } from 'vitest'
import { writeFiles } from '../harness/files.js'
import { call } from '../harness/model.js'
import { blocksIn, HOST, isOurs, pathsIn, sharingTest as test } from '../support/e2e.js'
import {
  afterSubagent,
  banned,
  delegate,
  fileIn,
  framesIn,
  lastFrames,
  play,
  ruleText,
  together,
  toolResults,
  turn,
  write,
} from '../support/enforcing.js'

const isWheel = HOST.name === 'wheel'
const LATER = { plugins: [new URL('../support/later-host-plugin.js', import.meta.url)] }
const onDemand = (header) =>
  ruleText({ trigger: 'model_decision', description: 'About releases', ...header }, 'Demand body.')

describe.runIf(isWheel)('after the working directory has moved', () => {
  const cd = (folder) => call('working_directory', { cd: folder })

  test("a call's path is taken from it, by enforced rules and path rules", async ({ box }) => {
    box.rules({ 'r.md': banned({ globs: 'src/**' }), 'p.md': ruleText({ paths: 'src/api/**' }) })
    box.write({ 'src/keep': '' })
    await play(box, [cd('src'), write('a.ts', 'banned'), write('api/b.ts', 'x'), write('../c.ts', 'banned')])
    expect(lastFrames(box)).toEqual(['interrupt:r', 'path:p'])
    expect(['src/a.ts', 'src/api/b.ts', 'c.ts'].map((name) => fileIn(box, name))).toEqual([
      undefined,
      undefined,
      'banned',
    ])
  })

  test('a move in the same reply does not let a call through', async ({ box }) => {
    box.rules({ 'r.md': banned({ globs: 'src/**' }) })
    box.write({ 'src/keep': '' })
    await play(box, [together(cd('src'), write('a.ts', 'banned'))])
    expect(toolResults(box.model.requests[1])[1]).toContain('Do not say it.')
    expect([fileIn(box, 'src/a.ts'), fileIn(box, 'a.ts')]).toEqual([undefined, undefined])
  })

  test('/rules test -p and /omfg take paths from it', async ({ box }) => {
    box.rules({ 'r.md': banned({ globs: 'src/**' }) })
    box.write({ 'src/keep': '' })
    const session = await (await box.start()).create()
    const trial = async () => (await session.command('/rules test -p a.ts banned')).text
    expect(await trial()).toMatch(/^Fires nothing/)
    await turn(box, session, cd('src'), write('b.ts', 'sloppy'))
    expect(await trial()).toMatch(/^Fires: r\./)

    const examples = { invalid: ['sloppy'], valid: ['neat'] }
    const header = { name: 'neat', description: 'Be neat', condition: 'sloppy', globs: 'src/**', examples }
    box.model.scriptDrafts(ruleText({ ...header, scope: 'tool:write' }, 'Be neat.'))
    expect((await session.command('/omfg that is sloppy')).text).toContain('would have caught 1 output')
    expect(fileIn(box, '.agents/rules/neat.md')).toContain('Be neat.')
  })

  test('the rules and the root stay those of the start folder, after a reload and a resume', async ({
    solo: box,
  }) => {
    box.rules({ 'a.md': 'Ours.' })
    writeFiles(box.home, { 'other/.git/HEAD': '', 'other/.agents/rules/b.md': 'Theirs.' })
    const before = await box.start()
    const session = await before.create()
    await turn(box, session, cd(join(box.home, 'other')))
    await session.command('/rules reload')
    await turn(box, session)
    await before.stop()
    await turn(box, await (await box.start()).resume(session.id))
    const last = box.model.requests.at(-1)
    expect(last.text).toContain('The working directory changed')
    expect(blocksIn(last).map(pathsIn)).toEqual([['.agents/rules/a.md']])
  })

  test("a subagent has its parent's rules, and its paths are taken from its own folder", async ({ box }) => {
    box.rules({ 'r.md': banned({ globs: 'src/**' }) })
    writeFiles(box.home, { 'other/.git/HEAD': '' })
    const child = box.model.subagent('Child task', write('../project/src/a.ts', 'banned'))
    await play(box, [cd(join(box.home, 'other')), delegate('Child task'), afterSubagent(child, 2)])
    expect([child.map(framesIn), fileIn(box, 'src/a.ts')]).toEqual([[[], ['interrupt:r']], undefined])
  })
})

test('agents: code and agents: ptc mean the same preset', async ({ box }) => {
  const names = { code: 'code', ptc: 'ptc', 'not-code': '!code', 'not-ptc': '!ptc' }
  box.rules(
    Object.fromEntries(
      Object.entries(names).map(([name, agents]) => [`${name}.md`, ruleText({ agents }, name)]),
    ),
  )
  const host = await box.start({ profile: 'web' })
  for (const preset of [HOST.codeMode, 'standard']) await turn(box, await host.create({ preset }))
  expect(box.model.requests.map((request) => pathsIn(blocksIn(request)[0]))).toEqual([
    ['.agents/rules/code.md', '.agents/rules/ptc.md'],
    ['.agents/rules/not-code.md', '.agents/rules/not-ptc.md'],
  ])
})

test("a message's source has the shape of the session's format, and nothing more", async ({ box }) => {
  box.rules({ 'a.md': 'A.' })
  const session = await (await box.start()).create()
  await turn(box, session)
  const author = isWheel
    ? { kind: 'plugin:dsh-agents-rules' }
    : { kind: 'plugin', plugin: 'dsh-agents-rules' }
  expect((await session.messages()).filter(isOurs).map(({ source }) => source)).toEqual([
    { ...author, form: 'notice', summary: expect.any(String) },
  ])
})

// Like the later hosts, and unlike the first, the wheel waits for the listeners of a new agent.
describe.runIf(isWheel)("where a step's tools are fixed before its prompt", () => {
  const offered = (requests) => requests.map(({ tools }) => tools.includes('rule'))

  test('the rule tool is in the first request of the agents that need it', async ({ box }) => {
    box.rules({ 'r.md': onDemand({ agents: 'main' }) })
    const child = box.model.subagent('Child task')
    const session = await (await box.start(LATER)).create()
    await turn(box, session, together(call('rule', { name: 'r' }), delegate('Child task')))
    await expect.poll(() => child.length, { timeout: 30_000 }).toBe(1)
    expect(offered([box.model.requests[0], child[0]])).toEqual([true, false])
    expect(toolResults(box.model.requests[1])[0]).toBe('Demand body.')
  })

  test('neither a new session nor a command freezes the rules, and a reload brings the tool at once', async ({
    box,
  }) => {
    box.rules({ 'a.md': 'Before.' })
    const session = await (await box.start(LATER)).create()
    await session.command('/rules')
    box.rules({ 'a.md': 'After.' })
    await turn(box, session)
    expect(blocksIn(box.model.requests[0])).toEqual([expect.stringContaining('After.')])
    box.rules({ 'r.md': onDemand() })
    await session.command('/rules reload')
    await turn(box, session)
    expect(offered(box.model.requests)).toEqual([false, true])
  })
})

test.for([
  ['as the host is', {}],
  ['where sections are sorted, and stay in force', LATER],
])('a hook can add, edit and drop sections, and stop doing so, %s', async ([, options], { box }) => {
  box.write({
    'hook.mjs': `let step = 0
      export default { onSystemTransform(ctx, input) {
        if (++step !== 2) return
        const kept = input.system.filter((text) => !text.includes('Extra text.'))
        input.system = ['Opening.', ...kept.map((text) => text.replace('coding agent', 'poet')), 'Closing.']
      } }`,
  })
  const hook = { name: 'edit', events: ['system.transform'], module: join(box.project, 'hook.mjs') }
  const config = { hooks: { custom: [hook] } }
  const host = await box.start({ ...options, config })
  await host.evaluate((ctx) => {
    ctx.get('systemPrompt').section({ name: 'extra', order: 5, text: 'Extra text.' })
  })
  const session = await host.create()
  for (let step = 0; step < 3; step++) await turn(box, session)
  const [first, second, third] = box.model.requests.map(({ system }) => system)
  expect(first).toMatch(/coding agent.*Extra text/s)
  const edited = first.replace('Extra text.\n\n', '').replace('coding agent', 'poet')
  expect([second, third]).toEqual([`Opening.\n\n${edited}\n\nClosing.`, first])
})
