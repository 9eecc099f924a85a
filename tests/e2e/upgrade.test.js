// Sessions that the first host stored, opened on the second.
import { describe, expect } from 'vitest'
import { HOSTS } from '../harness/hosts.js'
import { blocksIn, HOST, openStored, test } from '../support/e2e.js'
import { banned, lastFrames, ruleText, turn } from '../support/enforcing.js'

describe.runIf(HOST.name === 'wheel')('a session from the first host', () => {
  test('opens with an interrupt, a last reminder and a rule used before the first step', async ({ box }) => {
    box.rules({
      'a.md': 'Always.',
      'cut.md': banned({ repeatMode: 'once' }),
      'soft.md': banned({ condition: 'frowned', interruptMode: 'never' }),
      'manual.md': ruleText({ trigger: 'manual' }, 'Manual body.'),
    })
    box.host = HOSTS.npm
    const older = await box.start()
    const session = await older.create()
    await older.evaluate((ctx) => {
      ctx.once('agent/pre-step', ({ agent }, next) => (agent.cancel({ kind: 'user' }), next()))
    })
    expect((await session.say('One')).kind).toBe('aborted')
    await session.command('/rules use manual')
    expect(await turn(box, session, 'banned', 'This is frowned on.')).toBe(2)
    const framesBefore = lastFrames(box)
    await older.stop()

    box.host = HOSTS.wheel
    expect(await turn(box, await openStored(await box.start(), session.id), 'banned')).toBe(1)
    const last = box.model.requests.at(-1)
    expect(framesBefore).toContain('interrupt:cut')
    expect(lastFrames(box)).toEqual([...framesBefore, 'reminder:soft'])
    expect(last.text).toMatch(/Manual body.*This is frowned on/s)
    expect(blocksIn(last)).toHaveLength(1)
  })

  // When this fails on a newer wheel, take `resumesOlderLogs` out of the harness.
  test('cannot be resumed in place, even where the plugin never ran', async ({ bare }) => {
    bare.host = HOSTS.npm
    const older = await bare.start()
    const session = await older.create()
    await turn(bare, session)
    await older.stop()
    bare.host = HOSTS.wheel
    await expect((await bare.start()).resume(session.id)).rejects.toThrow(/Cannot find module .*worker\.cjs/)
  })
})
