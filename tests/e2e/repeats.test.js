// The host's part in repeats. The logic is tested in tests/session/repeats.test.js.
import { expect } from 'vitest'
import { LONG_TASK, sharingTest as test, summariesOf } from '../support/e2e.js'
import { banned, fileIn, lastFrames, play, turn, write } from '../support/enforcing.js'

test('a reminder for the last prose of a turn starts no turn, and comes with the next request', async ({
  restarting: box,
}) => {
  box.rules({ 'r.md': banned({ interruptMode: 'never' }) })
  const before = await box.start()
  const session = await before.create()
  expect(await turn(box, session, 'banned')).toBe(1)
  expect(await summariesOf(session)).toEqual(['Reminded of r on "banned" in the reply'])
  await before.stop()
  await turn(box, await (await box.start()).resume(session.id), 'banned')
  expect(lastFrames(box)).toEqual(['reminder:r'])
})

test('by default a rule interrupts once a turn, and the user is told of what gets through', async ({
  box,
}) => {
  box.rules({ 'r.md': banned() })
  const host = await box.start()
  const session = await host.create()
  expect(await turn(box, session, write('a', 'banned'), write('a', 'banned'))).toBe(3)
  expect(fileIn(box, 'a')).toBe('banned')
  expect(await turn(box, session, write('b', 'banned'))).toBe(2)
  expect((await summariesOf(session)).map((summary) => summary.split(' ')[0])).toEqual([
    'Interrupted',
    'Let',
    'Interrupted',
  ])
  expect(host.output.stderr).toMatch(/Let through.* r on "banned" in the write of a/)
})

test('after-gap counts the replies since the rule was given', async ({ box }) => {
  box.rules({ 'r.md': banned({ repeatMode: 'after-gap', repeatGap: 2 }) })
  await play(
    box,
    ['a', 'b', 'c', 'd'].map((name) => write(name, 'banned')),
  )
  expect(['a', 'b', 'c', 'd'].map((name) => fileIn(box, name))).toEqual([
    undefined,
    'banned',
    'banned',
    undefined,
  ])
})

test('compaction makes a used-up rule fire again', async ({ box }) => {
  box.rules({ 'r.md': banned({ repeatMode: 'once' }) })
  const session = await (await box.start()).create()
  await turn(box, session, 'banned', LONG_TASK)
  await turn(box, session)
  await session.command('/compact')
  expect(await turn(box, session, 'banned')).toBe(2)
})
