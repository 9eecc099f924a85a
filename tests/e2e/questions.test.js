import { expect } from 'vitest'
import { summariesOf, test } from '../support/e2e.js'
import { bash, fileIn, lastFrames, play, ruleText, turn, write } from '../support/enforcing.js'
import { repositoryIn, unseenAppend } from '../support/shell.js'

const [YES, NO] = ['{"answers":[true]}', '{"answers":[false]}']
const asking = (header) =>
  ruleText({ question: 'Is an error hidden?', scope: 'tool:write', ...header }, 'Report errors.')
const asked = (box) => box.model.sideRequests.filter(({ kind }) => kind === 'judge')

test('by default the agent does not wait, is reminded of a yes, and the cost is on show', async ({ box }) => {
  box.rules({ 'r.md': asking({ condition: 'catch' }) })
  const session = await (await box.start({ config: { judge: { model: 'cheap' } } })).create()
  let release
  const afterTheCall = new Promise((resolve) => (release = resolve))
  box.model.scriptAnswers({ text: YES, hold: afterTheCall, usage: [120, 7] })
  expect(
    await turn(box, session, write('a.ts', 'fine'), write('b.ts', 'catch {}'), () => (release(), 'Done.')),
  ).toBe(3)
  expect([fileIn(box, 'b.ts'), await summariesOf(session)]).toEqual([
    'catch {}',
    ['Reminded of r on the write of b.ts'],
  ])

  await turn(box, session, write('c.ts', 'catch {}'))
  expect(box.model.requests.at(-1).text).toMatch(
    /answered yes to this question: Is an error hidden\?.*Report errors/s,
  )
  expect(asked(box)).toMatchObject([{ tools: [], body: { model: 'cheap', thinking: { type: 'disabled' } } }])
  expect((await session.command('/rules')).text).toContain(
    'Questions have cost 1 request, with 120 tokens in and 7 out.',
  )
})

test('with another action the call waits for the verdict', async ({ box }) => {
  box.rules({ 'a.md': asking({ action: 'block' }), 'b.md': asking({ question: 'Is it rude?' }) })
  box.model.scriptAnswers('{"answers":[true,false]}', '{"answers":[false,true]}')
  const { told } = await play(box, [write('a.ts', 'one'), write('b.ts', 'two')])
  expect([fileIn(box, 'a.ts'), fileIn(box, 'b.ts'), asked(box).length]).toEqual([undefined, 'two', 2])
  expect(told).toEqual(['Denied by a on the write of a.ts', 'Reminded of b on the write of b.ts'])
})

test('prose is asked about once it is finished, and can be interrupted', async ({ box }) => {
  box.rules({ 'r.md': asking({ scope: 'text', action: 'block' }) })
  box.model.scriptAnswers(YES, NO)
  const { stdout } = await play(box, ['All is well.', 'One test fails.'])
  expect([stdout.trim(), lastFrames(box)]).toEqual(['One test fails.', ['interrupt:r']])
})

test.for([
  ['an error', { status: 402, error: 'No credit' }],
  ['nonsense', 'I like turtles.'],
])('%s from the judge fails no turn, and only a block denies the call', async ([, reply], { box }) => {
  box.model.fallback.judge = reply
  for (const action of ['remind', 'interrupt', 'block']) {
    box.rules({ 'r.md': asking({ action }) })
    const { told } = await play(box, [write(`${action}.ts`, 'one')])
    expect([told[0], fileIn(box, `${action}.ts`)]).toEqual([
      expect.stringContaining('could not be judged'),
      action === 'block' ? undefined : 'one',
    ])
  }
})

test('a judge that hangs holds up no reminder, and is given up on for a call', async ({ box }) => {
  box.model.fallback.judge = { text: '{', hold: true }
  box.rules({ 'r.md': asking() })
  expect((await play(box, [write('a.ts', 'one')])).told).toEqual([
    expect.stringContaining('the plugin stopped before'),
  ])
  box.rules({ 'r.md': asking({ action: 'interrupt' }) })
  expect((await play(box, [write('b.ts', 'one')])).told).toEqual([
    expect.stringContaining('it took over 20 s'),
  ])
  expect(fileIn(box, 'b.ts')).toBe('one')
})

test('the cap is kept and reported once, and judge.enabled turns questions off', async ({ box }) => {
  box.rules({ 'r.md': asking({ action: 'interrupt' }) })
  const writes = (prefix) => [1, 2, 3, 4].map((n) => write(`${prefix}${n}.ts`, 'a'))
  const { told } = await play(box, writes('a'), { config: { judge: { maxPerTurn: 2 } } })
  expect([asked(box).length, told]).toEqual([2, [expect.stringContaining('judge.maxPerTurn')]])
  expect((await play(box, writes('b'), { config: { judge: { enabled: false } } })).told).toEqual([])
  expect(asked(box)).toHaveLength(2)
})

test('a change that is found afterwards is asked about, and again only when it changes', async ({ box }) => {
  repositoryIn(box, { 'a.ts': 'a\n' }, { 'r.md': asking({ action: 'block' }) })
  box.model.scriptAnswers(YES)
  const { told } = await play(box, [
    bash(unseenAppend('a.ts', 'hide()\n')),
    'Done.',
    bash('echo report > a.ts'),
  ])
  expect(told).toEqual(['Found on disk by r on a.ts', 'Sent back by r on a.ts'])
  expect(asked(box).filter(({ text }) => text.includes('+hide()'))).toHaveLength(1)
})
