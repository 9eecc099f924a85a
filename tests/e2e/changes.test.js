// The host's part in judging changes, and in asking the user. The logic is tested in tests/session/changes.test.js.
import { expect } from 'vitest'
import { runCli } from '../support/cli.js'
import { meddling, sharingTest as test, summariesOf } from '../support/e2e.js'
import { ANY, banned, edit, fileIn, play, read, toolResults, turn, write } from '../support/enforcing.js'
import { ASKING, inMode } from '../support/shell.js'

const OLD = 'let old: any\nlet row: Order\n'

test('an edit that completes a match is stopped, and a write around an old match runs', async ({ box }) => {
  box.rules({ 'r.md': ANY })
  box.write({ 'src/a.ts': OLD })
  const { told } = await play(box, [
    read('src/a.ts'),
    edit('src/a.ts', 'Order', 'any'),
    write('src/a.ts', `${OLD}more()\n`),
  ])
  expect([told, fileIn(box, 'src/a.ts')]).toEqual([
    ['Interrupted by r on ": any" in the edit of src/a.ts'],
    `${OLD}more()\n`,
  ])
  expect(box.model.requests.at(-1).text).toContain('on line 2 of the file that it leaves')
})

test('under ask the call waits for the user, who reads the rule', async ({ solo: box }) => {
  box.rules({ 'r.md': banned({ action: 'ask' }, 'Check with the team.') })
  const options = meddling('approveOnlyYes')
  const host = await box.start({
    ...options,
    ...ASKING,
    env: { ...options.env, ...ASKING.env },
  })
  const session = await host.create()
  await turn(
    box,
    session,
    write('yes.ts', 'banned'),
    write('no.ts', 'banned'),
    write('yes.ts', 'banned banned'),
  )
  expect([fileIn(box, 'yes.ts'), fileIn(box, 'no.ts')]).toEqual(['banned banned', undefined])
  expect(
    host.output.stderr.match(
      /^Asked: This call needs your approval\.\nThe rule r .*Check with the team\.$/gm,
    ),
  ).toHaveLength(3)
  expect(toolResults(box.model.requests.at(-1))[1]).toMatch(/did not give it.*Check with the team/s)
  expect(await summariesOf(session)).toEqual([
    'Approved under r on "banned" in the write of yes.ts',
    'Not approved under r on "banned" in the write of no.ts',
    'Approved under r on "banned" in the write of yes.ts',
  ])
  expect(runCli(box, ['stats', '--json']).json().rules[0]).toMatchObject({ name: 'r', fired: 3 })
})

test.for(['danger-full-access', 'workspace-write'])(
  'headless with %s, ask denies and says why',
  async (mode, { box }) => {
    box.rules({ 'r.md': banned({ action: 'ask' }) })
    await play(box, [write('a.ts', 'banned'), 'Done.'], inMode(mode))
    expect(fileIn(box, 'a.ts')).toBeUndefined()
    expect(toolResults(box.model.requests.at(-1))[0]).toMatch(/nobody can be asked.*Do not say it/s)
  },
)
