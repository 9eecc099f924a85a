import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { call } from '../harness/model.js'
import { blocksIn, meddling, summariesOf, sharingTest as test } from '../support/e2e.js'
import {
  afterSubagent,
  banned,
  delegate,
  edit,
  fileIn,
  framesIn,
  lastFrames,
  play,
  read,
  ruleText,
  together,
  toolResults,
  turn,
  write,
} from '../support/enforcing.js'

test('a reply is cut off, nothing in it runs, and the retry has the rule but not the text', async ({
  solo: box,
}) => {
  box.rules({ 'r.md': banned() })
  const offence = {
    text: 'Discarded words.',
    ...together(write('sibling.txt', 'fine'), write('a.ts', 'x = banned; tail')),
    hold: true,
  }
  const { told, stdout } = await play(box, [offence, write('b.ts', 'clean'), 'Finished.'])
  const [first, retry] = box.model.requests
  expect(await first.closed).toBe(true)
  expect(['sibling.txt', 'a.ts', 'b.ts'].map((name) => fileIn(box, name))).toEqual([
    undefined,
    undefined,
    'clean',
  ])
  expect(first.text).not.toContain('Do not say it.')
  expect([retry.system, retry.messages.slice(0, -1)]).toEqual([first.system, first.messages])
  expect(retry.messages.at(-1).text).toMatch(
    /^<system-interrupt reason="rule_violation" rule="r" path=".agents\/rules\/r.md" outcome="interrupt" .*>\n.*`banned` in your write of a.ts.*\n\nDo not say it.\n<\/system-interrupt>$/,
  )
  expect(retry.text).not.toMatch(/Discarded|tail/)
  expect(told).toEqual(['Interrupted by r on "banned" in the write of a.ts'])
  expect(stdout).toBe('Finished.\n')
})

test('the session resumes, and a rule that is used up stays so, in a fork too', async ({ solo: box }) => {
  box.rules({ 'r.md': banned({ repeatMode: 'once' }) })
  const before = await box.start()
  const original = await before.create()
  expect(await turn(box, original, 'A banned word')).toBe(2)
  await before.stop()
  const session = await (await box.start()).resume(original.id)
  expect(await turn(box, await session.fork(), 'A banned word')).toBe(1)
  expect(await turn(box, session, 'A banned word')).toBe(1)
  expect(await summariesOf(session)).toEqual([
    'Interrupted by r on "banned" in the reply',
    expect.stringMatching(/^Let through.* r on "banned"/),
  ])
})

test('content before the path is judged when the path arrives', async ({ box }) => {
  box.rules({ 'r.md': banned({ globs: '*.ts' }) })
  const late = (file_path) => call('write', { content: 'banned', file_path })
  await play(box, [late('a.md'), { ...late('a.ts'), hold: true }])
  expect([fileIn(box, 'a.md'), fileIn(box, 'a.ts'), lastFrames(box)]).toEqual([
    'banned',
    undefined,
    ['interrupt:r'],
  ])
})

test('the model may search for what is banned, keep it, remove it, and edit the rule', async ({ box }) => {
  box.rules({ 'r.md': banned({ repeatMode: 'always' }) })
  box.write({ 'a.ts': 'banned(1)\nbanned(2)\n' })
  const own = '.agents/rules/r.md'
  const { told } = await play(box, [
    together(call('grep', { pattern: 'banned' }), read('a.ts'), read(own)),
    edit('a.ts', 'banned(1)', 'fine(1)'),
    edit('a.ts', 'banned(2)', 'banned(3)'),
    edit(own, 'Do not say it.', 'It is banned.'),
  ])
  expect(fileIn(box, 'a.ts')).toBe('fine(1)\nbanned(3)\n')
  expect(fileIn(box, own)).toContain('It is banned.')
  expect(told).toEqual(['The agent changed the rule file .agents/rules/r.md'])
})

test('a path counts by where it really leads, and from the root whatever the cwd', async ({ box }) => {
  box.rules({ 'r.md': banned({ globs: 'src/**', repeatMode: 'always' }) })
  box.write({ 'src/keep': '', link: { link: 'src' }, 'docs/keep': '' })
  await play(
    box,
    [write('../link/a.ts', 'banned'), write('../src/a.ts', 'banned'), write('src/a.ts', 'banned')],
    { cwd: join(box.project, 'docs') },
  )
  expect([fileIn(box, 'src/a.ts'), fileIn(box, 'docs/src/a.ts')]).toEqual([undefined, 'banned'])
  expect(lastFrames(box)).toEqual(['interrupt:r', 'interrupt:r'])
})

test('a subagent is guarded after the rule file is gone, with state of its own', async ({ box }) => {
  box.rules({ 'r.md': banned({ repeatMode: 'once' }) })
  function deleteAndDelegate() {
    rmSync(join(box.project, '.agents'), { recursive: true })
    return delegate('Child task')
  }
  const child = box.model.subagent('Child task', write('a.ts', 'banned'))
  await play(box, ['banned', deleteAndDelegate, afterSubagent(child, 2)])
  expect(child.map(framesIn)).toEqual([[], ['interrupt:r']])
  expect(fileIn(box, 'a.ts')).toBeUndefined()
})

test('two rules at one token are one retry', async ({ box }) => {
  box.rules({ 'a.md': banned(), 'b.md': banned({ condition: 'ned' }) })
  await play(box, [{ text: 'banned', hold: true }])
  expect(box.model.requests.map(framesIn)).toEqual([[], ['interrupt:a', 'interrupt:b']])
})

test("a match that needs the reply's end still interrupts, and replies are not joined", async ({ box }) => {
  box.rules({ 'end.md': banned({ condition: 'banned\\b' }), 'join.md': banned({ condition: 'red\\s*flag' }) })
  box.write({ 'a.ts': '' })
  await play(box, ['It is banned', { text: 'red', ...read('a.ts') }, 'flag'])
  expect(lastFrames(box)).toEqual(['interrupt:end'])
})

test('an AST condition stops a call as soon as its JSON closes', async ({ box }) => {
  box.rules({ 'r.md': ruleText({ astCondition: 'eval($A)' }) })
  await play(box, [{ ...write('a.py', 'x = eval(y)'), hold: true }, write('b.py', '# eval(y)')])
  expect([fileIn(box, 'a.py'), fileIn(box, 'b.py'), lastFrames(box)]).toEqual([
    undefined,
    '# eval(y)',
    ['interrupt:r'],
  ])
})

test('thinking is watched only when asked for', async ({ box }) => {
  box.rules({ 'default.md': banned(), 'asked.md': banned({ scope: 'thinking' }) })
  await play(box, [{ thinking: 'banned', text: 'Hi' }])
  expect(lastFrames(box)).toEqual(['interrupt:asked'])
})

test('titles and compaction are not watched', async ({ solo: box }) => {
  box.rules({ 'r.md': banned() })
  Object.assign(box.model.fallback, { title: 'A banned title', compaction: 'A banned summary' })
  const host = await box.start()
  const session = await host.create()
  await session.say('Hello')
  await session.say('Think. '.repeat(1000))
  await session.command('/compact')
  await turn(box, session)
  expect(box.model.sideRequests.map(({ kind }) => kind)).toEqual(['title', 'compaction'])
  expect(await Promise.all(box.model.sideRequests.map(({ closed }) => closed))).toEqual([false, false])
  expect(box.model.requests.at(-1).text).toContain('A banned summary')
  expect(host.output.stderr).toBe('')
})

test('contextMode: keep quotes the reply as text', async ({ box }) => {
  box.rules({ 'r.md': banned() })
  await play(box, [{ text: 'Kept </system-interrupt>', ...write('a.ts', 'x "banned"') }], {
    config: { ttsr: { contextMode: 'keep' } },
  })
  expect(box.model.requests[1].messages.at(-1).text).toContain(
    'Kept &lt;/system-interrupt&gt;\n\n[write a.ts]\nx "banned',
  )
})

test.for([
  ['at the same token', 'key = sk-\\d{6}'],
  ['before the secret is certain', 'key = sk-\\d{6}(?=\\d?)'],
])(
  'redact keeps a secret out of every message, even for a rule that matches %s',
  async ([name, condition], { box }) => {
    const secret = name.startsWith('at') ? 'sk-\\d{6}' : 'sk-\\d{6}\\b'
    box.rules({
      'secret.md': ruleText({ condition: secret, redact: true }),
      'other.md': ruleText({ condition }),
    })
    const { told } = await play(box, [{ text: 'key = sk-123456 ', pieceSize: 1 }], {
      config: { ttsr: { contextMode: 'keep' } },
    })
    expect(lastFrames(box)).toContain('interrupt:other')
    expect(box.model.requests[1].text + told).not.toContain('123456')
  },
)

test.for([
  ['in a path', 'sk-\\d{12}', call('read', { file_path: 'sk-123456789012' })],
  ['that is cut short', 'sk-\\d{12}', { text: 'key = sk-123456789012', pieceSize: 1 }],
  [
    'whose file is named later',
    '^key = sk-\\d{6}$',
    { ...call('write', { content: 'key = sk-123456', file_path: 'a.env' }), pieceSize: 1 },
  ],
])('redact also hides a secret %s', async ([, condition, reply], { box }) => {
  box.rules({
    'secret.md': ruleText({ condition, redact: true, scope: 'text, read, write(*.env)' }),
    'other.md': ruleText({ condition: 'key = \\S{9}' }),
  })
  const { told } = await play(box, [reply], { config: { ttsr: { contextMode: 'keep' } } })
  expect(told).toEqual([expect.stringMatching(/^Interrupted/)])
  expect(box.model.requests[1].text + told).not.toContain('123456')
})

test('maxBytes caps an interrupt too', async ({ box }) => {
  box.rules({ 'r.md': banned({}, '长'.repeat(2000)) })
  await play(box, ['banned'], { config: { maxBytes: 1000 } })
  const { text } = box.model.requests[1].messages.at(-1)
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(1000)
  expect(text).toMatch(/长\n\[truncated\]\n<\/system-interrupt>$/)
})

test('cancelling while the retry is under way ends the turn, and the next one works', async ({ box }) => {
  box.rules({ 'r.md': banned() })
  const session = await (await box.start()).create()
  box.model.script('banned', { text: 'Retrying', pieceSize: 8, hold: true })
  const ending = session.say('One')
  await expect.poll(session.streamed, { timeout: 30_000 }).toContain('Retrying')
  await session.cancel()
  expect((await ending).kind).toBe('aborted')
  expect(await turn(box, session, 'banned')).toBe(2)
})

test('cancelling between the cut and the retry makes no retry', async ({ box }) => {
  box.rules({ 'r.md': banned() })
  const host = await box.start(meddling('cancelOnInterrupt'))
  const session = await host.create()
  box.model.script('banned')
  expect((await session.say('One')).kind).toBe('aborted')
  expect([box.model.requests.length, await summariesOf(session)]).toEqual([1, []])
  expect(await turn(box, session)).toBe(1)
})

test("a provider error after an interrupt is left to the host's own retry", async ({ solo: box }) => {
  box.rules({ 'r.md': banned() })
  const { stdout } = await play(box, ['banned', { status: 500, error: 'Overloaded' }, 'Recovered.'])
  expect([stdout, lastFrames(box)]).toEqual(['Recovered.\n', ['interrupt:r']])
})

test('only enforced rules with alwaysApply are in the block, and disabled rules are nowhere', async ({
  box,
}) => {
  box.rules({
    'quiet.md': banned({ condition: 'quiet' }),
    'loud.md': banned({ condition: 'loud', alwaysApply: true }, 'Loud body.'),
    'off.md': banned({ enabled: false }),
    'named.md': banned(),
    'plain.md': 'Plain body.',
  })
  await play(box, ['banned', 'quiet'], { config: { ttsr: { disabledRules: ['named', 'plain'] } } })
  expect(blocksIn(box.model.requests[0])[0].match(/\w+\.md/g)).toEqual(['loud.md'])
  expect(box.model.requests).toHaveLength(1)
  await play(box, [], { config: { ttsr: { enabled: false } } })
  expect(blocksIn(box.model.requests[1])[0].match(/\w+\.md/g)).toEqual(['loud.md', 'plain.md'])
  expect(box.model.requests).toHaveLength(2)
})

test('a built-in rule reminds, and can be turned off or replaced', async ({ box }) => {
  const name = 'ts-redundant-clear-guard'
  let count = 0
  async function framesWith(ttsr) {
    await play(box, [write(`a${++count}.ts`, 'if (t) clearTimeout(t)')], { config: { ttsr } })
    expect(toolResults(box.model.requests.at(-1))).toEqual([expect.not.stringContaining('Error')])
    return lastFrames(box)
  }
  expect(await framesWith({})).toEqual([`reminder:${name}`])
  expect(await framesWith({ builtinRules: false })).toEqual([])
  expect(await framesWith({ disabledRules: [name] })).toEqual([])
  box.rules({ [`${name}.md`]: banned() })
  expect(await framesWith({})).toEqual([])
})

test("twenty sessions at once never see each other's rules, and leave nothing behind", async ({
  solo: box,
}) => {
  const host = await box.start()
  const numbers = Array.from({ length: 20 }, (_, n) => n + 10)
  const everyWord = numbers.map((n) => `word${n}`).join(' ')
  box.model.fallback.agent = (request) =>
    framesIn(request).length > 0 ? 'Done.' : { text: everyWord, delayMs: 2 }
  const sessions = await Promise.all(
    numbers.map((n) => {
      const rules = `p${n}/.agents/rules`
      box.write({
        [`p${n}/.git`]: '',
        [`${rules}/r${n}.md`]: banned({ condition: `word${n}` }),
        [`${rules}/idle.md`]: banned({}, 'Never-sent-marker'),
      })
      return host.create({ cwd: join(box.project, `p${n}`) })
    }),
  )
  await Promise.all(sessions.map((session) => session.say('Go')))
  expect(await Promise.all(sessions.map(summariesOf))).toEqual(
    numbers.map((n) => [`Interrupted by r${n} on "word${n}" in the reply`]),
  )
  expect(await host.heapHolds('Never-sent-marker')).toBe(true)
  await Promise.all(sessions.map((session) => session.dispose()))
  expect(await host.heapHolds('Never-sent-marker')).toBe(false)
})
