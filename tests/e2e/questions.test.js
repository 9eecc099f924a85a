// The host's part in questions. The logic is tested in tests/session/questions.test.js.
import { expect } from 'vitest'
import { sharingTest as test, summariesOf } from '../support/e2e.js'
import { fileIn, lastFrames, play, ruleText, turn, write } from '../support/enforcing.js'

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

test('prose is asked about once it is finished, and can be interrupted', async ({ box }) => {
  box.rules({ 'r.md': asking({ scope: 'text', action: 'block' }) })
  box.model.scriptAnswers(YES, NO)
  await play(box, ['All is well.', 'One test fails.'])
  expect([box.model.requests.length, lastFrames(box)]).toEqual([2, ['interrupt:r']])
})

test("a provider's error fails no turn, and a block denies the call", async ({ box }) => {
  box.model.fallback.judge = { status: 402, error: 'No credit' }
  box.rules({ 'r.md': asking({ action: 'block' }) })
  const { told } = await play(box, [write('a.ts', 'one')])
  expect([told[0], fileIn(box, 'a.ts')]).toEqual([expect.stringContaining('could not be judged'), undefined])
})

test('a judge that hangs holds up no reminder, and is given up on for a call', async ({ box }) => {
  box.model.fallback.judge = { text: '{', hold: true }
  box.rules({ 'r.md': asking() })
  box.shortenTimers({ 3000: 100 })
  expect((await play(box, [write('a.ts', 'one')])).told).toEqual([
    expect.stringContaining('the plugin stopped before'),
  ])
  box.rules({ 'r.md': asking({ action: 'interrupt' }) })
  box.shortenTimers({ 20_000: 200 })
  expect((await play(box, [write('b.ts', 'one')])).told).toEqual([
    expect.stringContaining('it took over 20 s'),
  ])
  expect(fileIn(box, 'b.ts')).toBe('one')
})
