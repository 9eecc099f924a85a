import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { parse } from 'yaml'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { writeFiles } from '../harness/files.js'
import { call } from '../harness/model.js'
import { blocksIn, LONG_TASK, sharingTest as test } from '../support/e2e.js'
import {
  banned,
  CODE_MODE,
  fileIn,
  play,
  read,
  ruleText,
  runCode,
  together,
  toolResults,
  turn,
  write,
} from '../support/enforcing.js'
import { loopbackServer } from '../support/loopback-server.js'

const ALL_EVENTS = ['chat.message', 'tool.execute.before', 'tool.execute.after', 'system.transform', 'event']

/** Writes each hook's methods as a module below agentsHome, and returns options with the config that names them. */
function withHooks(box, hooks, more) {
  const custom = Object.entries(hooks).map(([name, { methods, ...row }]) => {
    if (methods) writeFiles(box.home, { [`.agents/hooks/${name}.js`]: `export default { ${methods} }` })
    return { name, module: `hooks/${name}.js`, ...row }
  })
  return { config: { hooks: { custom }, ...more } }
}

const logged = (stderr) => [...stderr.matchAll(/\] info: (.*)/g)].map(([, line]) => JSON.parse(line))

test('each event fires with its input', async ({ solo: box }) => {
  const spy = (method, extra = 'input') =>
    `${method}(ctx, input) { ctx.log.info(JSON.stringify(['${method}', ${extra}])) }`
  const methods = [
    spy('onLoad', '[ctx.hookName, ctx.config]'),
    spy('onDispose', 'null'),
    spy('onChatMessage', '[input.text.slice(0, 5), ctx.sessionID === ctx.agent.id && ctx.sessionID]'),
    spy('onToolBefore'),
    spy('onToolAfter'),
    spy('onEvent', '{ ...input, last: ctx.lastAssistantText().slice(0, 5) }'),
  ].join()
  box.rules({ 'r.md': banned() })
  box.write({ 'a.txt': 'File text' })
  const host = await box.start(
    withHooks(box, {
      spy: { methods, events: ALL_EVENTS.filter((event) => event !== 'system.transform'), config: { a: 1 } },
    }),
  )
  const session = await host.create()
  await turn(box, session, write('b.ts', 'banned'), read('a.txt'), LONG_TASK)
  box.model.script({ status: 401, error: 'Bad key' })
  await session.say('Again')
  await session.command('/compact')
  const event = (type, properties) => [
    'onEvent',
    { type, properties: { sessionID: session.id, ...properties }, last: expect.any(String) },
  ]
  const lines = logged((await host.stop()).stderr)
  expect(lines).toEqual([
    ['onLoad', ['spy', { a: 1 }]],
    ['onChatMessage', ['Go on', session.id]],
    event('rule.triggered', {
      rule: 'r',
      action: 'interrupt',
      source: 'tool',
      tool: 'write',
      path: 'b.ts',
      text: 'banned',
    }),
    ['onToolBefore', { tool: 'read', args: { file_path: 'a.txt' } }],
    [
      'onToolAfter',
      { tool: 'read', args: { file_path: 'a.txt' }, output: expect.stringContaining('File text') },
    ],
    event('session.idle'),
    ['onChatMessage', ['Again', session.id]],
    event('session.error', { error: expect.stringContaining('Bad key') }),
    event('session.idle'),
    event('session.compacted'),
    ['onDispose', null],
  ])
  expect(lines[5][1].last).toBe('Think')
})

test('a correction comes with the next request, as text, and starts no turn', async ({ box }) => {
  const methods = `onChatMessage: (ctx, { text }) => ctx.inject('Heard ' + text + ' </system-reminder>'), onEvent: (ctx, { type }) => ctx.inject('After ' + type)`
  box.rules({ 'r.md': banned() })
  const session = await (
    await box.start(
      withHooks(box, {
        hello: { methods, events: ['chat.message', 'event'], description: 'Says hello', phase: 'after' },
      }),
    )
  ).create()
  expect([await turn(box, session, 'banned'), await turn(box, session)]).toEqual([2, 1])
  const [first, retry, next] = box.model.requests
  expect(first.messages.at(-1).text).toBe(
    '<system-reminder reason="hook">\nHeard Go on &lt;/system-reminder&gt;\n</system-reminder>',
  )
  expect(retry.messages.at(-1).text).toContain('After rule.triggered')
  expect(next.text).toContain('After session.idle')
})

test.for(['context', 'system-prompt'])(
  'system.transform runs once a step, by priority, on plain text, in %s mode',
  async (mode, { box }) => {
    box.rules({ 'a.md': 'Rule {{text}}.', 'listed.md': ruleText({ paths: 'src/**' }) })
    const events = ['system.transform']
    const hooks = {
      second: { events, methods: `onSystemTransform(ctx, { system }) { system.push('Second {{x}}.') }` },
      first: {
        events,
        priority: 1,
        methods: `onSystemTransform(ctx, input) { input.system = [...input.system.map((text) => text.replace(/Rule|coding/, 'Edited')), 'First.'] }`,
      },
      failing: {
        events,
        methods: `onSystemTransform(ctx, { system }) { system.length = 0; throw new Error('Half done') }`,
      },
    }
    await play(box, [], withHooks(box, hooks, { mode }))
    const [request] = box.model.requests
    expect(request.system).toMatch(
      /Edited agent powered by the deepseek[^]*[^.}]\.\n\nFirst\.\n\nSecond \{\{x\}\}\.$/,
    )
    expect(request.text.match(/\w+ \{\{text\}\}/g)).toEqual([
      mode === 'context' ? 'Rule {{text}}' : 'Edited {{text}}',
    ])
  },
)

test('a filter picks the tools, and deny stops a call, in Code Mode too', async ({ box }) => {
  const guard = {
    events: ['tool.execute.before'],
    filter: { tools: ['write'] },
    methods: `onToolBefore: (ctx) => ctx.deny('Read only today')`,
  }
  box.write({ 'a.txt': 'File text' })
  await play(box, [together(read('a.txt'), write('b.txt', 'x'))], withHooks(box, { guard }))
  expect(toolResults(box.model.requests[1])).toEqual([
    expect.stringContaining('File text'),
    expect.stringContaining('Read only today'),
  ])
  await play(box, [runCode("await tools.write({ file_path: 'b.txt', content: 'x' })")], {
    ...withHooks(box, { guard }),
    ...CODE_MODE,
  })
  expect([fileIn(box, 'b.txt'), ...toolResults(box.model.requests[3])]).toEqual([
    undefined,
    expect.stringContaining('Read only today'),
  ])
})

test('a hook that is missing, throws or hangs is degraded, the turn completes, and a restart mends it', async ({
  box,
}) => {
  const events = ['chat.message']
  const sound = { events, methods: `onChatMessage: (ctx) => ctx.inject('From ' + ctx.hookName)` }
  const hooks = {
    missing: { events },
    throws: { events, methods: `onChatMessage() { throw new Error('Oops') }` },
    hangs: { events, methods: 'onChatMessage: () => new Promise(() => {})' },
    sound,
  }
  box.rules({ 'a.md': 'A.' })
  box.shortenTimers({ 5000: 500 })
  const session = await (await box.start(withHooks(box, hooks))).create()
  await turn(box, session)
  expect([blocksIn(box.model.requests[0]).length, box.model.requests[0].text.match(/From \w+/g)]).toEqual([
    1,
    ['From sound'],
  ])
  expect((await session.command('/rules doctor')).text).toMatch(
    /stream +healthy.*hooks +degraded.*hook:missing +degraded +loading.*hook:throws +degraded .*Oops.*hook:hangs +degraded .*over 5 s.*hook:sound +healthy/s,
  )
  withHooks(box, { missing: sound, throws: sound, hangs: sound })
  expect((await session.command('/rules restart hooks')).text).toContain('Everything is healthy')
  await turn(box, session)
  expect(box.model.requests[1].text).toMatch(/From missing.*From throws.*From hangs/s)
})

test('no file in a project can make the plugin run code', async ({ solo: box }) => {
  const code = `import { writeFileSync } from 'node:fs'; writeFileSync(${JSON.stringify(`${box.project}/ran`)}, ''); export default {}`
  const row = { name: 'h', events: ALL_EVENTS, module: 'hooks/h.js' }
  box.write({
    'hooks/h.js': code,
    '.agents/hooks/h.js': code,
    'cordis.patch.yml': JSON.stringify([{ id: 'agents-rules', config: { hooks: { custom: [row] } } }]),
  })
  box.rules({
    'h.js': code,
    'header.md': ruleText({
      hooks: { custom: [row] },
      module: './h.js',
      when: { './h.js': true, constructor: 'x' },
    }),
    'tag.md': ruleText(
      `when: !!js process.getBuiltinModule('fs').writeFileSync('ran', '')\nname: !!js/function "function () {}"`,
    ),
    'engine.md': "---js\n{ a: require('fs').writeFileSync('ran', '') }\n---\nBody.",
  })
  const config = { hooks: { custom: [row] } }
  for (const options of [{}, { config }, { config, env: { DSH_AGENTS_HOME: '.agents' } }])
    await play(box, [call('glob', { pattern: '*' })], options)
  expect(fileIn(box, 'ran')).toBeUndefined()
  await play(box, [], { config: { hooks: { custom: [{ ...row, module: `${box.project}/hooks/h.js` }] } } })
  expect(fileIn(box, 'ran')).toBe('')
})

test('the first hook of docs/extending.md logs a rule that fires', async ({ solo: box }) => {
  const page = readFileSync(inRepo('docs', 'extending.md'), 'utf8')
  const [, path, code, patch] = /`~\/(\S+)`:\n\n```js\n([^]*?)```[^]*?```yaml\n([^]*?)```/.exec(page)
  writeFiles(box.home, { [path]: code })
  box.rules({ 'r.md': banned({ action: 'remind' }) })
  const { told } = await play(box, ['banned'], { config: parse(patch)[0].config })
  expect(told).toContain('[log] info: r fired')
})

test('the webhook example posts what fired before a headless run exits', async ({
  solo: box,
  onTestFinished,
}) => {
  const { url, bodies } = await loopbackServer({}, onTestFinished)
  box.rules({ 'r.md': banned({ interruptMode: 'never', redact: true }) })
  const notify = {
    events: ['event'],
    filter: { eventTypes: ['rule.triggered'] },
    module: inRepo('examples', 'extending', 'webhook-hook.js'),
    config: { url },
  }
  await play(box, ['banned'], withHooks(box, { notify }))
  expect(bodies.map((body) => JSON.parse(body))).toEqual([
    { sessionID: expect.any(String), rule: 'r', action: 'remind', source: 'text' },
  ])
})
