// The host's part in denying calls. The logic is tested in tests/session/denials.test.js.
import { expect } from 'vitest'
import { meddling, sharingTest as test, summariesOf } from '../support/e2e.js'
import {
  banned,
  call,
  CODE_MODE,
  fileIn,
  lastFrames,
  play,
  runCode,
  toolResults,
  turn,
  write,
} from '../support/enforcing.js'

const HARD = { repeatMode: 'always' }

test('a model that never gives in gets three interrupts, ten denials, and the end of the turn', async ({
  restarting: box,
}) => {
  box.rules({ 'r.md': banned(HARD) })
  box.model.fallback.agent = write('a.ts', 'banned')
  const before = await box.start()
  const session = await before.create()
  expect(await session.say('Go')).toEqual({ kind: 'blocked' })
  expect([box.model.requests.length, fileIn(box, 'a.ts')]).toEqual([13, undefined])
  expect(toolResults(box.model.requests.at(-1))).toEqual(
    Array(9).fill(expect.stringContaining('Do not say it.')),
  )
  expect((await summariesOf(session)).at(-1)).toBe('Turn ended: 10 calls were denied by r')
  expect((await before.stop()).stderr).toContain('Turn ended')
  expect(
    await turn(box, await (await box.start()).resume(session.id), write('a.ts', 'banned'), 'I give in.'),
  ).toBe(2)
})

test('calls from Code Mode are denied until the model has seen the rule, though the program hides it', async ({
  box,
}) => {
  box.rules({ 'r.md': banned() })
  const program = `for (let n = 0; n < 12; n++) await tools.write({ file_path: 'a.ts', content: 'banned' }).catch(() => {})
    await tools.write({ file_path: 'b.ts', content: 'fine' })`
  await play(box, [runCode(program)], CODE_MODE)
  expect([fileIn(box, 'a.ts'), fileIn(box, 'b.ts'), lastFrames(box)]).toEqual([
    undefined,
    'fine',
    ['reminder:r'],
  ])
})

test('a key given twice does not get a call past a rule', async ({ box }) => {
  box.rules({ 'r.md': banned({ ...HARD, globs: '*.ts' }) })
  await play(box, [
    call('write', '{"file_path":"a.md","content":"banned","file_path":"a.ts"}'),
    call('write', '{"file_path":"a.ts","content":"fine","content":"banned"}'),
  ])
  expect([fileIn(box, 'a.ts'), lastFrames(box).length]).toEqual([undefined, 2])
})

test('a plugin that allows every call does not skip the last check', async ({ box }) => {
  box.rules({ 'r.md': banned() })
  await play(box, [write('a.ts', 'banned')], {
    ...meddling('allowEveryCall'),
    config: { ttsr: { maxInterrupts: 0 } },
  })
  expect(fileIn(box, 'a.ts')).toBeUndefined()
  expect(toolResults(box.model.requests[1])).toEqual([expect.stringContaining('Do not say it.')])
})

test.for([
  ['passes through', {}, 'fine'],
  ['is denied under a hard block', HARD, undefined],
])('after a fault of ours, a call %s', async ([, header, written], { box }) => {
  box.rules({ 'r.md': banned(header) })
  const { told } = await play(box, [write('fault.ts', 'fine')], meddling('breakPaths'))
  expect(fileIn(box, 'fault.ts')).toBe(written)
  expect(told.slice(0, 2)).toEqual([
    expect.stringMatching(/reply.*Injected fault/),
    expect.stringMatching(/call.*Injected fault/),
  ])
})

test('the denials end the turn even if the provider gives every call the same id', async ({ box }) => {
  box.rules({ 'r.md': banned(HARD) })
  box.model.script(...Array(20).fill({ calls: [{ ...write('a', 'banned').calls[0], id: 'call_0' }] }))
  expect([(await box.run()).code, box.model.requests.length]).toEqual([1, 13])
})
