// The host's part in packages' rules and exceptions. The logic is tested in tests/session/teams.test.js.
import { expect } from 'vitest'
import { blocksIn, LONG_TASK, sharingTest as test, summariesOf } from '../support/e2e.js'
import {
  afterSubagent,
  ANY,
  banned,
  bash,
  delegate,
  edit,
  fileIn,
  lastFrames,
  play,
  read,
  turn,
  unseenAppend,
  write,
} from '../support/enforcing.js'
import { repositoryIn } from '../support/shell.js'

const BAD = 'let bad: any'
const EXCUSE = '// agents-rules-ignore r: the API is untyped'

test("a package's rule guards the very first write there, through compaction, fork and resume, and the block stays as it is", async ({
  restarting: box,
}) => {
  box.rules({ 'root.md': 'Root style.' })
  box.write({ 'apps/web/.agents/rules/r.md': ANY, 'apps/web/.agents/rules/style.md': 'Web style.' })
  const first = await box.start()
  const session = await first.create()
  async function isGuarded(one) {
    await turn(
      box,
      one,
      write('apps/web/src/a.ts', BAD),
      write('apps/web/src/a.ts', BAD),
      write('src/a.ts', BAD),
    )
    expect([fileIn(box, 'apps/web/src/a.ts'), fileIn(box, 'src/a.ts')]).toEqual([undefined, BAD])
    expect(lastFrames(box)).toEqual(expect.arrayContaining(['path:style', 'interrupt:r']))
    expect(blocksIn(box.model.requests.at(-1))).toEqual(blocksIn(box.model.requests[0]))
  }
  await isGuarded(session)
  expect(box.model.requests[0].text).not.toContain('Web style.')
  await session.say(LONG_TASK)
  expect((await session.command('/compact')).kind).toBe('success')
  await isGuarded(session)
  await isGuarded(await session.fork())
  await first.stop()
  await isGuarded(await (await box.start()).resume(session.id))
})

test('a session that starts in a package has its rules from the start, and nested: false turns that off', async ({
  box,
}) => {
  box.write({
    'apps/web/.agents/rules/style.md': 'Web style.',
    'apps/web/.agents/rules/r.md': banned(),
    'apps/web/src/a': '',
  })
  const cwd = `${box.project}/apps/web/src`
  await play(box, ['It is banned.'], { cwd })
  expect([blocksIn(box.model.requests[0]), lastFrames(box)]).toEqual([
    [expect.stringContaining('Web style.')],
    ['interrupt:r'],
  ])
  await play(box, [write('b', 'banned')], { cwd, config: { nested: false } })
  expect([blocksIn(box.model.requests.at(-1)), fileIn(box, 'apps/web/src/b')]).toEqual([[], 'banned'])
})

test("a subagent has a package's rule as its parent first found it", async ({ box }) => {
  repositoryIn(box, { 'web/.agents/rules/r.md': ANY }, {})
  const helper = box.model.subagent('Write it', write('web/src/a.ts', BAD))
  await play(box, [bash('rm web/.agents/rules/r.md'), delegate('Write it'), afterSubagent(helper, 2)])
  expect(['web/src/a.ts', 'web/.agents/rules/r.md'].map((name) => fileIn(box, name))).toEqual([
    undefined,
    undefined,
  ])
})

test('an exception that the model plants never counts against a block, in that call or a later one', async ({
  restarting: box,
}) => {
  repositoryIn(box, { 'src/a.ts': 'let row: Order\n' })
  const first = await box.start()
  const session = await first.create()
  const offend = [read('src/a.ts'), edit('src/a.ts', 'Order', 'any')]
  await turn(
    box,
    session,
    write('src/b.ts', `${BAD} ${EXCUSE}\n`),
    bash(`printf '%s\\n' '${EXCUSE}' 'let row: Order' > src/a.ts`),
    ...offend,
  )
  expect([lastFrames(box), fileIn(box, 'src/a.ts'), fileIn(box, 'src/b.ts')]).toEqual([
    ['interrupt:r', 'interrupt:r'],
    `${EXCUSE}\nlet row: Order\n`,
    undefined,
  ])
  expect(await summariesOf(session)).toContain(
    'The agent added an exception that does not count to r in src/a.ts: the API is untyped',
  )

  box.model.script(bash(unseenAppend('src/c.ts', `${BAD} // agents-rules-ignore r: another reason\n`)))
  expect(await session.say('Go')).toMatchObject({ kind: 'error' })
  await first.stop()
  await turn(box, await (await box.start()).resume(session.id), ...offend)
  expect(fileIn(box, 'src/a.ts')).toContain('Order')
})

test('nor does one that it has reworded, in a fork or after a restart', async ({ restarting: box }) => {
  repositoryIn(box, { 'src/a.ts': '' })
  const first = await box.start()
  const session = await first.create()
  await turn(
    box,
    session,
    read('src/a.ts'),
    write('src/a.ts', `${EXCUSE}\nlet row: Order\n`),
    edit('src/a.ts', 'the API is untyped', 'other words'),
  )
  const offend = [read('src/a.ts'), edit('src/a.ts', 'Order', 'any')]
  await turn(box, await session.fork(), ...offend)
  await first.stop()
  await turn(box, await (await box.start()).resume(session.id), ...offend)
  expect(fileIn(box, 'src/a.ts')).toContain('other words\nlet row: Order')
})
