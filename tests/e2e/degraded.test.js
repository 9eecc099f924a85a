import { expect } from 'vitest'
import { blocksIn, HOST, ourLines, sharingTest as test } from '../support/e2e.js'

test('bad config is refused at load, and the key is named', async ({ solo: box }) => {
  box.rules({ 'a.md': 'A.' })
  const { code, stderr } = await box.run('Hello', { config: { maxByte: 10, mode: 'system' } })
  expect(stderr).toContain('unknown key maxByte')
  expect(stderr).toContain('mode takes one of context, system-prompt')
  // The older host stops. The newer one goes on without the plugin.
  expect([code === 0, box.model.requests.map(blocksIn)]).toEqual(
    HOST.name === 'npm' ? [false, []] : [true, [[]]],
  )
})

test.for([
  [0, []],
  [100, [expect.stringContaining('too small')]],
])('maxBytes %i sends nothing', async ([maxBytes, warnings], { box }) => {
  box.rules({ 'a.md': 'A.' })
  const { code, stderr } = await box.run('Hello', { config: { maxBytes } })
  expect(code).toBe(0)
  expect(blocksIn(box.model.requests[0])).toEqual([])
  expect(ourLines(stderr)).toEqual(warnings)
})

test('without ctx.fs there is one warning, and the session goes on', async ({ box }) => {
  box.rules({ 'a.md': 'A.' })
  const patch = ['fs-sandbox', 'tool-fs', 'tool-str-replace-editor'].map((id) => ({ id, disabled: true }))
  const host = await box.start({ patch })
  const session = await host.create()
  expect([await session.say('One'), await session.say('Two')]).toEqual([
    { kind: 'completed' },
    { kind: 'completed' },
  ])
  expect(ourLines((await host.stop()).stderr)).toEqual([expect.stringContaining('ctx.fs')])
})

test('cancelling during the read freezes nothing', async ({ box }) => {
  box.rules({ 'a.md': 'Before.' })
  const host = await box.start({ plugins: [new URL('../support/slow-reads-plugin.js', import.meta.url)] })
  const session = await host.create()
  const turn = session.say('One')
  await expect.poll(() => host.output.stderr, { timeout: 30_000 }).toContain('read is held')
  await session.cancel()
  await host.evaluate((ctx) => ctx.emit('test/release-read'))
  expect((await turn).kind).toBe('aborted')
  box.rules({ 'a.md': 'After.' })
  await session.say('Two')
  expect(box.model.requests.map(blocksIn)).toEqual([[expect.stringContaining('After.')]])
  expect(ourLines(host.output.stderr)).toEqual([])
})

test('rules load under the default sandbox too', async ({ box }) => {
  box.globalRules({ 'a.md': 'Outside the workspace.' })
  await box.run('Hello', { env: { DSH_PERMISSION_MODE: undefined } })
  expect(blocksIn(box.model.requests[0])).toEqual([expect.stringContaining('Outside the workspace.')])
})
