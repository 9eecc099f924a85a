import { expect } from 'vitest'
import { blocksIn, sharingTest as test } from '../support/e2e.js'
import { banned, lastFrames, ruleText, turn } from '../support/enforcing.js'

test('before the first message, commands show what would load, and freeze and start nothing', async ({
  box,
}) => {
  box.rules({ 'a.md': 'Old.', 'r.md': banned(), 'audit.md': ruleText({ trigger: 'manual' }, 'Audit body.') })
  const session = await (await box.start()).create()
  for (const line of ['/rules', '/rules reload'])
    expect((await session.command(line)).text).toMatch(/^3 rules will load/)
  expect((await session.command('/rules test banned')).text).toMatch(/^Fires: r\./)
  expect((await session.command('/rules use audit')).kind).toBe('success')
  expect([box.model.requests, await session.messages()]).toEqual([[], []])
  box.rules({ 'a.md': 'New.' })
  expect(await turn(box, session)).toBe(1)
  expect(box.model.requests[0].text).toMatch(/New\..*Audit body\./s)
})

test('/rules tells what is active, what fired, what is wrong and what changed', async ({ box }) => {
  box.rules({ 'a.md': 'A.', 'r.md': banned({ repeatMode: 'always' }), 'typo.md': ruleText('conditon: x') })
  const session = await (await box.start()).create()
  await turn(box, session, 'banned', 'banned')
  box.rules({ 'a.md': 'Edited.' })
  const { text } = await session.command('/rules')
  expect(text).toMatch(/^3 rules active, fired 2 times, 1 problem, 1 file changed on disk\.\n/)
  expect(text).toMatch(
    /\n {2}a +changed.*typo\.md:2 +warning.*Always.*\n {2}a +project +2 B.*Enforced.*\n {2}r +project +14 B +block +fired 2 times.*of its 64 KB budget/s,
  )
  expect((await session.command('/rules show r')).text).toMatch(
    /^r: enforced.*fired 2 times.*condition +banned.*Do not say it\.$/s,
  )
  expect((await session.command('/rules test --tool grep banned')).text).toMatch(
    /^Fires nothing\.\n\nJudged as [^\n]*\n\nDid not fire.* r {2}scope:/s,
  )
  expect((await session.command("/rules test -p 'a b.ts' x = banned")).text).toContain(
    'on a b.ts.\n\nr blocks',
  )
  expect(
    await Promise.all(
      ['/rules show tpyo', '/rules use', '/rules nope', '/rules test'].map((line) => session.command(line)),
    ),
  ).toEqual(
    ['Did you mean typo?', "rule's name", 'Usage', 'Usage'].map((part) => ({
      kind: 'error',
      text: expect.stringContaining(part),
    })),
  )
  expect(box.model.requests).toHaveLength(3)
})

test('/rules use gives a rule with the next message, across a restart too', async ({ restarting: box }) => {
  box.rules({ 'audit.md': ruleText({ trigger: 'manual' }), 'off.md': ruleText({ enabled: false }) })
  const before = await box.start()
  const session = await before.create()
  await turn(box, session)
  await session.command('/rules use audit')
  expect((await session.command('/rules use off')).text).toContain('disabled by enabled: false')
  await session.dispose()
  await before.stop()
  expect(await turn(box, await (await box.start()).resume(session.id))).toBe(1)
  expect(lastFrames(box)).toEqual(['user:audit'])
})

test.for([
  ['context', 'new block', 2],
  ['system-prompt', 'cached prefix', 0],
])('/rules reload in %s mode brings in every kind of change', async ([mode, told, blocks], { box }) => {
  box.rules({ 'a.md': 'Old.' })
  const session = await (await box.start({ config: { mode } })).create()
  await turn(box, session)
  box.rules({ 'a.md': 'New.', 'r.md': banned(), 'p.md': ruleText({ paths: 'src/**' }) })
  expect((await session.command('/rules reload')).text).toMatch(
    new RegExp(`^Reloaded, 3 files changed.*${told}`, 's'),
  )
  expect(await turn(box, session, 'banned')).toBe(2)
  const request = box.model.requests.at(-1)
  expect([request.text.includes('New.'), blocksIn(request).length, request.tools.includes('rule')]).toEqual([
    true,
    blocks,
    true,
  ])
})

test('a rule with no usable condition is broken, and doctor says so', async ({ box }) => {
  box.rules({ 'r.md': ruleText({ condition: '(' }) })
  const session = await (await box.start()).create()
  await turn(box, session)
  expect((await session.command('/rules')).text).toMatch(
    /^0 rules active, 1 broken.*r\.md:2 +error.*Broken.*\n {2}r +project/s,
  )
  expect((await session.command('/rules doctor')).text).toMatch(/^1 rule broken\. 1 problem/)
  expect((await session.command('/rules show r')).text).toMatch(/^r: broken/)

  box.rules({ 'r.md': banned() })
  expect((await session.command('/rules doctor')).text).toMatch(
    /on disk\. Use \/rules reload.*\n {2}r +mended/s,
  )
  await session.command('/rules reload')
  box.rules({ 'late.md': ruleText({ condition: '(' }) })
  expect((await session.command('/rules')).text).toMatch(
    /^1 rule active, fired 0 times, 1 file changed on disk, 1 error on disk\.\n/,
  )
  expect((await session.command('/rules doctor')).text).toMatch(
    /^1 file changed on disk, with 1 error\. .*\/rules reload.*late\.md:2 +error +This condition is broken/s,
  )
})

test('a resumed session and a branch have their counts at once', async ({ restarting: box }) => {
  box.rules({ 'r.md': banned() })
  const before = await box.start()
  const session = await before.create()
  await turn(box, session, 'banned')
  const headlineOf = async (one) => (await one.command('/rules')).text.split('\n')[0]
  expect(await headlineOf(await session.fork())).toBe('1 rule active, fired 1 time, 0 problems.')
  await session.dispose()
  await before.stop()
  expect(await headlineOf(await (await box.start()).resume(session.id))).toBe(
    '1 rule active, fired 1 time, 0 problems.',
  )
})

test('commands are understood as people type them, or come with a suggestion', async ({ box }) => {
  box.rules({
    'no-any.md': banned({ globs: ['*.ts'] }),
    'api/money.md': 'A.',
    'a/style.md': 'B.',
    'b/style.md': 'C.',
  })
  const session = await (await box.start()).create()
  for (const [line, reply] of [
    ['show no-any.md', /^no-any: enforced/],
    ['Show .agents\\rules\\No-Any.md', /^no-any: enforced/],
    ['show money', /^api\/money: always/],
    ['show style', /Did you mean a\/style or b\/style/],
    ['test x = banned -p a.ts', /^Fires: no-any/],
    ['test x = banned --path "a b.ts" -v', /^Fires: no-any.*on a b\.ts/s],
    ['test --tool bash mkdir -p a.ts', /Judged as a call of bash\./],
    ['relaod', /Did you mean reload/],
    ['--help', /^Usage/],
    [`show ${'x'.repeat(99)}`, /\n/],
  ])
    expect((await session.command(`/rules ${line}`)).text, line).toMatch(reply)
})
