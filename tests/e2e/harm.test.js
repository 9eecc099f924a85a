import { expect } from 'vitest'
import { call } from '../harness/model.js'
import { HOST, isOurs, meddling, summariesOf, sharingTest as test } from '../support/e2e.js'
import {
  banned,
  fileIn,
  framesIn,
  lastFrames,
  play,
  read,
  ruleText,
  together,
  turn,
  write,
} from '../support/enforcing.js'

const REMINDS = { interruptMode: 'never' }
const eventsOf = async (session) => JSON.parse(await session.log())
const pathRules = (count, pathsOf, body = 'Path body.') =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`r${n}.md`, ruleText({ paths: pathsOf(n) }, body)]),
  )

test('no message of ours precedes the first step, though the first turn was cancelled', async ({ box }) => {
  box.rules({ 'manual.md': ruleText({ trigger: 'manual' }, 'Manual body.') })
  box.write({ 'hook.mjs': "export default { onEvent: (ctx) => ctx.inject('From the hook.') }" })
  const hook = { name: 'idle', events: ['event'], module: `${box.project}/hook.mjs` }
  const host = await box.start({ config: { hooks: { custom: [hook] } } })
  const session = await host.create()
  await host.evaluate((ctx) => {
    ctx.once('agent/pre-step', ({ agent }, next) => (agent.cancel({ kind: 'user' }), next()))
  })
  expect((await session.say('One')).kind).toBe('aborted')
  await session.command('/rules use manual')
  await turn(box, session)
  const types = (await eventsOf(session)).map(({ type }) => type)
  expect(types.indexOf('user/message')).toBeGreaterThan(types.indexOf('step/start'))
  expect(box.model.requests[0].text.match(/From the hook|Manual body/g)).toEqual([
    'From the hook',
    'Manual body',
  ])
})

test.for([
  ['in prose', { text: 'Go 🚀 now', pieceSize: 1 }],
  ['in a call', { ...write('a.txt', 'Go 🚀 now'), pieceSize: 1 }],
  ['as JSON escapes', call('write', String.raw`{"file_path":"a","content":"\ud83d\ude80"}`)],
])('a character is quoted whole %s', async ([, reply], { box }) => {
  box.rules({ 'r.md': ruleText({ condition: '[^\\x00-\\x7F]' }) })
  const { told } = await play(box, [reply], { config: { ttsr: { contextMode: 'keep' } } })
  const { text } = box.model.requests[1]
  expect([text.includes('It matched `🚀`'), text.isWellFormed()]).toEqual([true, true])
  expect(told).toEqual([expect.stringContaining('on "🚀"')])
})

test('a secret that only a syntax tree shows is in no message, summary or event', async ({ box }) => {
  box.rules({
    'secret.md': ruleText({ astCondition: 'login($P)', redact: true }),
    'plain.md': ruleText({ condition: 'console\\.log\\(.*\\)' }),
  })
  const host = await box.start({ ...meddling('printEvents'), config: { ttsr: { contextMode: 'keep' } } })
  const session = await host.create()
  const offence = write('a.ts', "console.log(login('VALUE'))\n")
  await turn(box, session, offence, offence, 'I give in.')
  const ours = (await session.messages()).filter(isOurs)
  expect([ours.length, host.output.stderr.match(/^Event: /gm).length]).toEqual([2, 2])
  expect(JSON.stringify(ours) + host.output.stderr + box.model.requests.at(-1).text).not.toContain('VALUE')
})

test('half a character from the model is never stored in a message of ours', async ({ box }) => {
  box.rules({ 'r.md': ruleText({ condition: 'a.b' }) })
  await play(box, ['a\ud83db'])
  expect(box.model.requests[1].text).toContain('It matched `a\uFFFDb`')
})

test.for([
  ['while the reply streams', { text: 'A banned word, and more', hold: true }],
  ['while a call runs', { text: 'banned', ...call('bash', { command: 'sleep 30', description: 'Wait' }) }],
])('a reminder outlasts a cancel %s, and a restart', async ([, reply], { restarting: box }) => {
  box.rules({ 'r.md': banned(REMINDS) })
  const before = await box.start()
  const session = await before.create()
  box.model.script(reply)
  await before.evaluate((ctx, id) => {
    const cancel = () => setTimeout(() => ctx.agents.get(id).cancel({ kind: 'user' }), 50)
    ctx.on('tools/execute', (_, next) => (cancel(), next()))
    ctx.on('llm/stream', async function* ({ purpose }, next) {
      for await (const chunk of next()) {
        yield chunk
        if (!purpose && chunk.text === 'ore') cancel()
      }
    })
  }, session.id)
  expect((await session.say('One')).kind).toBe('aborted')
  await before.stop()
  await turn(box, await (await box.start()).resume(session.id))
  expect(lastFrames(box)).toEqual(['reminder:r'])
})

test('a reminder outlasts a cancel that comes after the next step has taken it', async ({ box }) => {
  box.rules({ 'r.md': banned(REMINDS) })
  const host = await box.start()
  const session = await host.create()
  await host.evaluate((ctx) => {
    async function cancelSecondStep({ agent, step }, next) {
      const decision = await next()
      if (step === 2) agent.cancel({ kind: 'user' })
      return decision
    }
    ctx.on('agent/pre-step', cancelSecondStep, { prepend: true })
  })
  box.model.script(write('a', 'banned'))
  expect((await session.say('One')).kind).toBe('aborted')
  await turn(box, session)
  expect(lastFrames(box)).toEqual(['reminder:r'])
})

test("a goal's next round is a new turn", async ({ box }) => {
  box.rules({ 'r.md': banned() })
  const session = await (await box.start()).create()
  box.model.script('banned', 'Round one is done.', 'banned', { text: 'Round two', hold: true })
  await session.command('/goal Tidy the project')
  await expect.poll(() => box.model.requests.length, { timeout: 30_000 }).toBe(4)
  expect(lastFrames(box)).toEqual(['interrupt:r', 'interrupt:r'])
})

test("a parent's follow-up is a new turn for its subagent", async ({ box }) => {
  box.rules({ 'r.md': banned({ agents: 'sub' }) })
  const host = await box.start()
  const session = await host.create()
  const isChild = ({ messages }) =>
    messages.some(({ role, text }) => role === 'user' && text.startsWith('Child task'))
  const childRequests = () => box.model.requests.filter(isChild)
  const parentReplies = [
    call('subagent', { description: 'Help', prompt: 'Child task', run_in_background: true }),
  ]
  box.model.fallback.agent = (request) => {
    if (!isChild(request)) return parentReplies.shift() ?? 'Waiting.'
    return childRequests().length % 2 === 1 ? 'banned' : 'Fine.'
  }
  await session.say('Delegate')
  await expect.poll(() => childRequests().length, { timeout: 30_000 }).toBe(2)
  const [first] = box.model.requests
  const id = /[\da-f]{8}-[\da-f-]{27}/.exec(
    box.model.requests.flatMap(({ messages }) => messages).find(({ role }) => role === 'tool').text,
  )[0]
  const idKey = JSON.stringify(first.body.tools).includes('"subagent_id"') ? 'subagent_id' : 'agent_id'
  parentReplies.push(call('send_message', { [idKey]: id, message: 'Once more' }))
  await session.say('Follow up')
  await expect.poll(() => childRequests().length, { timeout: 30_000 }).toBe(4)
  expect(framesIn(childRequests()[3])).toEqual(['interrupt:r', 'interrupt:r'])
})

test('arguments that come whole, after an empty delta, are judged in the stream', async ({ box }) => {
  box.rules({ 'r.md': banned() })
  const host = await box.start()
  await host.evaluate((ctx) => {
    ctx.on('llm/stream', async function* (_, next) {
      for await (const chunk of next())
        yield chunk.type === 'tool-call-delta' ? { ...chunk, argumentsDelta: '' } : chunk
    })
  })
  await turn(box, await host.create(), together(write('sibling', 'fine'), write('a', 'banned')))
  expect([lastFrames(box), fileIn(box, 'sibling')]).toEqual([['interrupt:r'], undefined])
})

test('a reply that writes into 30 folders, each with a path rule, is paused five times', async ({ box }) => {
  box.rules(pathRules(30, (n) => `d${n}/**`))
  const everywhere = together(...Array.from({ length: 30 }, (_, n) => write(`d${n}/a.ts`, 'x')))
  const { told } = await play(box, [...Array(7).fill(everywhere), 'Done.'])
  expect(box.model.requests.map((request) => framesIn(request).length)).toEqual([0, 1, 2, 3, 4, 5, 30, 30])
  expect(fileIn(box, 'd29/a.ts')).toBe('x')
  expect(told).toEqual([expect.stringMatching(/^Paused 5 times/)])
})

test('1,000 path rules for one file stay within maxBytes, and hold up nothing', async ({ box }) => {
  box.rules(pathRules(1000, () => 'src/**', 'Path body. '.repeat(30)))
  box.write({ 'src/a.ts': 'one' })
  const session = await (await box.start()).create()
  expect(await turn(box, session, read('src/a.ts'), read('src/a.ts'), write('src/a.ts', 'two'))).toBe(4)
  const sent = box.model.requests[3].messages.filter(({ text }) => /path_match|size budget/.test(text))
  const bytes = Buffer.byteLength(sent.map(({ text }) => text).join(''))
  expect(bytes).toBeGreaterThan(60_000)
  expect(bytes).toBeLessThanOrEqual(65_536)
  expect(fileIn(box, 'src/a.ts')).toBe('two')
  expect(await summariesOf(session)).toContainEqual(expect.stringMatching(/^8\d\d path rules not sent/))
})

test('many rules that fire at once stay within maxBytes', async ({ box }) => {
  box.rules(Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`r${n}.md`, banned()])))
  await play(box, ['banned'], { config: { maxBytes: 2000 } })
  expect(lastFrames(box).length).toBeGreaterThan(1)
  expect(Buffer.byteLength(box.model.requests[1].messages.at(-1).text)).toBeLessThanOrEqual(2000)
})

test.runIf(HOST.name === 'wheel')(
  "a branch cut at a turn's end gets that turn's reminder, once",
  async ({ solo: box }) => {
    box.rules({ 'r.md': banned(REMINDS), 'later.md': banned({ ...REMINDS, condition: 'frowned' }) })
    const before = await box.start()
    const parent = await before.create()
    await turn(box, parent, 'banned')
    await turn(box, parent, 'frowned')
    const branch = await before.forkAtTurnEnd(parent.id, 1)
    await turn(box, branch)
    expect(lastFrames(box)).toEqual(['reminder:r'])
    await before.stop()
    await turn(box, await (await box.start()).resume(branch.id))
    expect(lastFrames(box)).toEqual(['reminder:r'])
  },
)

test('a failed turn is reported only after an interrupt, and never with a refused key', async ({ box }) => {
  box.rules({ 'r.md': banned() })
  const session = await (await box.start()).create()
  const refusal = { status: 401, error: 'The key sk-1234 is wrong' }
  for (const replies of [['banned', refusal], [refusal]]) {
    box.model.script(...replies)
    expect((await session.say('Go on')).kind).toBe('error')
  }
  expect(await summariesOf(session)).toEqual([
    expect.stringMatching(/^Interrupted by r/),
    'This turn failed: API key is invalid',
  ])
})
