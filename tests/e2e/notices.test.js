import { expect } from 'vitest'
import { cardsIn } from '../support/cards.js'
import { runCli } from '../support/cli.js'
import { meddling, sharingTest as test } from '../support/e2e.js'
import {
  banned,
  bash,
  edit,
  fileIn,
  lastFrames,
  read,
  ruleText,
  toolResults,
  turn,
  write,
} from '../support/enforcing.js'
import { repositoryIn, unseenAppend } from '../support/shell.js'

const lastRequest = (box) => box.model.requests.at(-1)

test('a path rule that is edited and reloaded is given again, and one that is not edited is not', async ({
  box,
}) => {
  const forSource = (body) => ruleText({ paths: 'src/**' }, body)
  box.rules({ 'p.md': forSource('Old advice.'), 'same.md': forSource('Same advice.') })
  box.write({ 'src/a.ts': 'one' })
  const session = await (await box.start()).create()
  await turn(box, session, read('src/a.ts'))
  box.rules({ 'p.md': forSource('New advice.') })
  await turn(box, session, read('src/a.ts'))
  expect(lastFrames(box)).toEqual(['path:p', 'path:same'])

  await session.command('/rules reload')
  expect((await session.command('/rules show p')).text).not.toContain('given')
  expect((await session.command('/rules show same')).text).toContain('given')
  await turn(box, session, read('src/a.ts'), read('src/a.ts'))
  expect(lastFrames(box)).toEqual(['path:p', 'path:same', 'path:p'])
  expect(lastRequest(box).text).toContain('New advice.')
})

test.for([
  ['text', { condition: 'banned' }, 'New advice.'],
  ['condition', { condition: 'banned|barred' }, 'Old advice.'],
])(
  'a used-up reminder whose %s is edited fires once more after a reload',
  async ([, header, body], { box }) => {
    box.rules({ 'r.md': banned({ action: 'remind' }, 'Old advice.') })
    const session = await (await box.start()).create()
    const offendTwice = async () => {
      await session.command('/rules reload')
      await turn(box, session, write('a.ts', 'banned'), write('a.ts', 'fine'), write('a.ts', 'banned'))
      await turn(box, session, write('a.ts', 'fine'))
      return lastFrames(box).length
    }
    expect([await offendTwice(), await offendTwice()]).toEqual([1, 1])
    box.rules({ 'r.md': banned({ ...header, action: 'remind' }, body) })
    expect(await offendTwice()).toBe(2)
    expect(lastRequest(box).messages.findLast(({ text }) => text.includes('rule="r"')).text).toContain(body)
  },
)

test('an approved call counts once everywhere, before and after a restart', async ({ solo: box }) => {
  box.rules({ 'r.md': banned({ action: 'ask' }) })
  const approving = meddling('approveOnlyYes')
  const options = { ...approving, env: { ...approving.env, DSH_PERMISSION_MODE: 'workspace-write' } }
  async function expectOneCount(session) {
    expect((await session.command('/rules show r')).text).toMatch(/^r: .*fired 1 time\./)
    expect((await session.command('/rules')).text).toMatch(/^1 rule active, fired 1 time,/)
    expect((await session.command('/rules stats')).text).toMatch(/\n {2}r +1 +0 /)
  }
  const before = await box.start(options)
  const session = await before.create()
  await turn(box, session, write('yes.ts', 'banned'))
  expect(fileIn(box, 'yes.ts')).toBe('banned')
  await expectOneCount(session)
  await before.stop()
  expect(runCli(box, ['stats', '--json']).json().rules[0]).toMatchObject({ name: 'r', fired: 1 })

  const resumed = await (await box.start(options)).resume(session.id)
  await expectOneCount(resumed)
  await turn(box, resumed)
  await expectOneCount(resumed)
})

test('a held commit and a failed turn name their ways out, and doing what they say gets through', async ({
  box,
}) => {
  const { git } = repositoryIn(box, { 'src/a.ts': 'let a\n' })
  const session = await (await box.start({ config: { ttsr: { maxInterrupts: 0 } } })).create()
  const commit = bash('git commit -m Next')
  box.model.script(bash(`${unseenAppend('src/a.ts', 'let b: any\n')} && git add src`), commit)
  expect(JSON.stringify(await session.say('Go'))).toMatch(/Turn failed.*You can .*`\/rules forgive r`/)
  expect(toolResults(lastRequest(box)).at(-1)).toMatch(
    /Remove only the match.*The user can .*`\/rules forgive r`/,
  )

  await turn(box, session, read('src/a.ts'), write('src/a.ts', 'let a\nlet b\n'), commit)
  expect(toolResults(lastRequest(box)).at(-1)).toMatch(/`git add`, and then commit\. The user can /)
  await turn(box, session, bash('git add src/a.ts'), commit)
  expect(git('show', 'HEAD:src/a.ts')).toMatch(/let b\s*$/)
})

test('a call that is denied for want of a verdict names the cap, to the model and on the card', async ({
  box,
}) => {
  box.rules({ 'r.md': ruleText({ question: 'Is it rude?', globs: '*.md', action: 'block' }) })
  const session = await (await box.start({ config: { judge: { maxPerTurn: 0 } } })).create()
  await turn(box, session, write('a.md', 'Hello'))
  expect(toolResults(lastRequest(box))).toEqual([expect.stringMatching(/judge\.maxPerTurn.*The user can /)])
  const [{ catches }] = cardsIn(lastRequest(box).messages.at(-1).text, 'Denied')
  expect(catches[0].note).toMatch(/^could not be judged: .* 0 requests \(judge\.maxPerTurn\)/)
  expect(cardsIn(lastRequest(box).messages.at(-1).text, 'Denied', 'zh')[0].catches[0].note).toMatch(
    /^无法判定：本轮.*judge\.maxPerTurn/,
  )
})

test('an exception that only a notice shows the model to have planted does not count after a restart', async ({
  restarting: box,
}) => {
  repositoryIn(box, { 'src/a.ts': 'let a\n' })
  const before = await box.start()
  const session = await before.create()
  await turn(
    box,
    session,
    bash(unseenAppend('src/a.ts', '// agents-rules-ignore r: untyped\nlet row: Order\n')),
  )
  expect(lastRequest(box).text).toContain('topic="exception"')
  await before.stop()

  const resumed = await (await box.start()).resume(session.id)
  await turn(box, resumed, read('src/a.ts'), edit('src/a.ts', 'Order', 'any'))
  expect(lastFrames(box)).toEqual(['interrupt:r'])
  expect(fileIn(box, 'src/a.ts')).toContain('row: Order')
})
