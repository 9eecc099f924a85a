import { pathToFileURL } from 'node:url'
import { expect } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { blocksIn, meddling, pathsIn, sharingTest as test } from '../support/e2e.js'
import { banned, fileIn, lastFrames, play, ruleText, turn, write } from '../support/enforcing.js'
import { loopbackServer } from '../support/loopback-server.js'

const example = (name) => pathToFileURL(inRepo('examples', 'extending', name))
const statuses = async (host) =>
  Object.fromEntries(
    Object.entries(await host.evaluate((ctx) => ctx.get('agentRules').health())).map(([name, { status }]) => [
      name,
      status,
    ]),
  )
const HEALTHY = {
  loader: 'healthy',
  delivery: 'healthy',
  stream: 'healthy',
  audit: 'healthy',
  paths: 'healthy',
  commands: 'healthy',
  web: 'healthy',
  hooks: 'healthy',
}

test("the source example's rules come after the project's, and are enforced", async ({
  box,
  onTestFinished,
}) => {
  const { url } = await loopbackServer(
    [
      { name: 'tone', text: 'Be kind.' },
      { name: 'r', text: banned() },
    ],
    onTestFinished,
  )
  box.rules({ 'z.md': 'Z.' })
  await play(box, ['banned'], { plugins: [[example('policy-source.js'), { url }]] })
  expect([pathsIn(blocksIn(box.model.requests[0])[0]), lastFrames(box)]).toEqual([
    ['.agents/rules/z.md', 'policy:tone'],
    ['interrupt:r'],
  ])
})

test('the condition example judges a finished text, alone or together with a pattern', async ({ box }) => {
  const when = { invalidJson: true }
  box.rules({
    'alone.md': ruleText({ when, scope: 'tool:write(*.json)' }),
    'both.md': banned({ when, globs: '*.txt' }),
  })
  const writes = [
    ['a.json', '{"a": 1}'],
    ['b.json', '{"a": 1,}'],
    ['a.txt', '"banned"'],
    ['b.txt', 'no JSON'],
    ['c.txt', 'banned'],
  ]
  await play(
    box,
    writes.map(([path, text]) => write(path, text)),
    { plugins: [example('invalid-json-condition.js')] },
  )
  expect(writes.filter(([path]) => fileIn(box, path) === undefined).map(([path]) => path)).toEqual([
    'b.json',
    'c.txt',
  ])
  expect(lastFrames(box)).toEqual(['interrupt:alone', 'interrupt:both'])
})

test('a source, condition or listener that throws, hangs or is missing is a problem, and other rules go on', async ({
  box,
}) => {
  const prose = (name) => ruleText({ when: { [name]: 1 }, scope: 'text' })
  box.rules({
    'throws.md': prose('throws'),
    'hangs.md': prose('hangs'),
    'absent.md': prose('absent'),
    'r.md': banned(),
    'a.md': 'A.',
  })
  box.shortenTimers({ 5000: 200 })
  const host = await box.start()
  await host.evaluate(async (ctx) => {
    const fail = () => Promise.reject(new Error('Oops'))
    const hang = () => new Promise(() => {})
    await ctx.inject(['agentRules'], (own) => {
      for (const [name, load] of Object.entries({ throws: fail, hangs: hang, junk: () => [1] }))
        own.agentRules.registerSource({ name, load })
      own.agentRules.registerCondition('throws', fail)
      own.agentRules.registerCondition('hangs', hang)
      own.on('agent-rules/triggered', fail)
    })
  })
  const session = await host.create()
  expect(await turn(box, session, 'banned')).toBe(2)
  expect(blocksIn(box.model.requests[0])).toHaveLength(1)
  const { text } = await session.command('/rules')
  for (const problem of [
    /throws::1.*Oops/,
    /hangs::1.*over 5 s/,
    /junk::1.*a list of/,
    /absent\.md.*no plugin/,
    /throws\.md.*Oops/,
    /hangs\.md.*over 5 s/,
  ])
    expect(text).toMatch(problem)
  expect(text).toContain('6 problems')
})

test('a registration ends with its caller, and rules() gives the frozen rules', async ({ box }) => {
  const host = await box.start({ config: { ttsr: { builtinRules: false } } })
  await host.evaluate(async (ctx) => {
    const load = ({ cwd, root, signal }) => [{ name: 'where', text: `${cwd === root} ${signal.aborted}` }]
    globalThis.caller = await ctx.inject(
      ['agentRules'],
      (own) => void own.agentRules.registerSource({ name: 'own', load }),
    )
  })
  const rulesOf = async (session) => (
    await turn(box, session),
    host.evaluate((ctx, id) => ctx.get('agentRules').rules(ctx.agents.get(id)), session.id)
  )
  const first = await host.create()
  const supplied = [
    { name: 'where', kind: 'always', origin: 'plugin', path: 'own:where', body: 'true false' },
  ]
  expect(await rulesOf(first)).toEqual(supplied)
  await host.evaluate(() => globalThis.caller.dispose())
  expect([await rulesOf(first), await rulesOf(await host.create())]).toEqual([supplied, []])
})

test('an optional feature that cannot start leaves the rest working', async ({ box }) => {
  box.rules({ 'a.md': 'A.', 'r.md': banned() })
  const host = await box.start({
    ...meddling('takeCommandName'),
    patch: [{ id: 'agents-rules', inject: ['meddled'] }],
  })
  expect(await turn(box, await host.create(), 'banned')).toBe(2)
  expect(blocksIn(box.model.requests[0])).toHaveLength(1)
  expect(await statuses(host)).toEqual({ ...HEALTHY, commands: 'degraded' })
  expect(host.output.stderr).toContain('the commands feature could not start')
})

test('a failure degrades the features that need it, and a restart brings all back with the same snapshot', async ({
  box,
}) => {
  box.rules({ 'a.md': 'Old.', 'r.md': banned(), 'listed.md': ruleText({ paths: 'src/**' }) })
  const host = await box.start(meddling('breakFeatures'))
  const session = await host.create()
  await turn(box, session)
  box.rules({ 'a.md': 'New.', 'r.md': 'No longer an enforced rule.' })

  await host.evaluate(() => void (process.env.FAILING = 'delivery'))
  expect((await session.command('/rules restart delivery')).text).toMatch(
    /delivery +unhealthy +could not start: Injected fault.*stream +degraded +it needs delivery/s,
  )
  expect(await statuses(host)).toEqual({
    ...HEALTHY,
    delivery: 'unhealthy',
    stream: 'degraded',
    audit: 'degraded',
    paths: 'degraded',
    hooks: 'degraded',
  })
  await host.evaluate(() => void delete process.env.FAILING)
  for (const feature of ['delivery', 'commands', 'loader'])
    expect((await session.command(`/rules restart ${feature}`)).text).toContain(
      `Restarted ${feature}. 2 files changed on disk.`,
    )
  expect(await statuses(host)).toEqual(HEALTHY)
  expect((await session.command('/rules restart nope')).kind).toBe('error')
  expect((await session.command('/rules restart')).text).toMatch(
    /^Give a feature's name\. There are: loader, /,
  )

  expect(await turn(box, session, 'banned')).toBe(2)
  const [first, , last] = box.model.requests
  expect([blocksIn(last), last.tools]).toEqual([blocksIn(first), first.tools])
})

test('a restart in the middle of a reply does not fail the turn, and the call is still guarded', async ({
  box,
}) => {
  box.rules({ 'r.md': banned({ condition: 'banned$', scope: 'text' }), 'w.md': banned({ scope: 'tool' }) })
  const host = await box.start()
  const session = await host.create()
  box.model.script({ text: 'banned', ...write('a', 'banned'), pieceSize: 1, delayMs: 50 })
  const ending = session.say('Go')
  await expect.poll(session.streamed, { timeout: 30_000, interval: 10 }).toContain('b')
  await session.command('/rules restart stream')
  expect([await ending, fileIn(box, 'a')]).toEqual([{ kind: 'completed' }, undefined])
})

test('unloading the plugin leaves no listener, tool, command, section or service behind', async ({
  solo: box,
}) => {
  box.rules({ 'r.md': banned(), 'listed.md': ruleText({ paths: 'src/**' }) })
  const host = await box.start({ config: { mode: 'system-prompt' } })
  const session = await host.create()
  await turn(box, session, 'banned')
  const remains = (ctx) => ({
    listeners: Object.values(ctx.events._hooks)
      .flat()
      .filter((hook) => hook.ctx.fiber.name.startsWith('agents-rules')).length,
    service: ctx.get('agentRules') !== undefined,
  })
  expect((await host.evaluate(remains)).listeners).toBeGreaterThan(10)
  await host.evaluate((ctx) =>
    Promise.all(
      [...[...ctx.registry.values()].find(({ name }) => name === 'agents-rules').fibers].map((fiber) =>
        fiber.dispose(),
      ),
    ).then(() => {}),
  )
  expect(await host.evaluate(remains)).toEqual({ listeners: 0, service: false })
  expect(await session.command('/rules')).toBeUndefined()
  expect(await turn(box, session, 'banned')).toBe(1)
  const [first, , last] = box.model.requests
  expect(
    [first, last].map(({ tools, system }) => [tools.includes('rule'), system.includes('<agent_rules>')]),
  ).toEqual([
    [true, true],
    [false, false],
  ])
})
