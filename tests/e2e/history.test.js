import { readdirSync, readFileSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { runCli } from '../support/cli.js'
import { sharingTest as test } from '../support/e2e.js'
import {
  bash,
  CODE_MODE,
  edit,
  lastFrames,
  play,
  read,
  ruleText,
  runCode,
  turn,
  write,
} from '../support/enforcing.js'
import { initRepository } from '../support/git.js'
import { DSH_FRAME_START } from '../support/recordings.js'

const cli = (box, line) => runCli(box, line.split(' '))
const tableOf = ({ rules }, ...keys) =>
  Object.fromEntries(
    rules
      .filter((rule) => keys.some((key) => rule[key]))
      .map((rule) => [rule.name, keys.map((key) => rule[key])]),
  )

const always = { action: 'remind', repeatMode: 'always' }
const RULES = {
  'any.md': ruleText({ condition: ': any\\b', globs: ['src/**'], ...always }),
  'echo.md': ruleText({ command: 'echo no', ...always }),
  'locked.md': ruleText({ protect: true, globs: ['locked/**'] }),
  'sorry.md': ruleText({ condition: 'Sorry', scope: 'text', action: 'interrupt' }),
  'tests.md': ruleText({ requireCommand: 'node --version', globs: ['src/**'], action: 'remind' }),
}

test('a session gives the same hits in replay as it did live, and stats counts them once for a fork', async ({
  solo: box,
}) => {
  box.rules(RULES)
  box.write({ 'src/old.ts': 'let old: any\nlet row: Order\n' })
  const host = await box.start()
  const session = await host.create()
  await turn(
    box,
    session,
    read('src/old.ts'),
    edit('src/old.ts', 'Order', 'any'),
    edit('src/old.ts', 'row', 'cell'),
    bash('node --version'),
  )
  await turn(
    box,
    session,
    bash("cat > src/new.ts <<'END'\nlet a: any\nEND"),
    bash('echo no'),
    bash('echo "echo no"'),
  )
  await turn(box, session, write('locked/a', 'a'), 'Sorry for that.', 'Sorry again.')
  await turn(box, await session.fork(), bash('echo no'))

  const replayed = cli(box, 'replay --json').json()
  expect(tableOf(replayed, 'hits', 'cutOff')).toEqual({
    any: [2, 0],
    echo: [2, 0],
    tests: [1, 0],
    locked: [0, 1],
    sorry: [1, 1],
  })
  const stats = cli(box, 'stats --json').json()
  expect(tableOf(stats, 'fired', 'letThrough')).toEqual({
    any: [2, 0],
    echo: [2, 0],
    tests: [0, 1],
    locked: [1, 0],
    sorry: [1, 1],
  })
  expect([replayed.summary, stats.summary]).toMatchObject([
    { sessions: 2, skipped: 0 },
    { sessions: 2, skipped: 0 },
  ])
  expect(
    stats.rules.map(({ lastFired }) => lastFired && Date.now() - Date.parse(lastFired) < 600_000),
  ).toEqual(stats.rules.map((_, at) => at < 5 || null))

  expect((await session.command('/rules replay any')).text).toMatch(
    /^2 hits in 2 sessions.*": any" in the edit of src\/old\.ts/s,
  )
  expect((await session.command('/rules replay no-env-reads')).text).toMatch(/^0 hits/)
  expect((await session.command('/rules stats')).text).toBe(cli(box, 'stats').stdout.trim())
})

test('calls in Code Mode are replayed, and a log that ends in half a frame is read up to there', async ({
  solo: box,
}) => {
  box.rules(RULES)
  await play(box, [runCode("await tools.bash({ command: 'echo no', description: 'Say' })")], CODE_MODE)
  const store = join(box.env.DSH_HOME, 'sessions')
  const log = join(
    store,
    readdirSync(store, { recursive: true }).find((name) => name.endsWith('.zstd')),
  )
  // The benchmark's session has frames of this kind.
  expect(readFileSync(log, 'hex').split(DSH_FRAME_START).length).toBeGreaterThan(3)
  truncateSync(log, statSync(log).size - 5)
  const replayed = cli(box, 'replay --json').json()
  expect([tableOf(replayed, 'hits'), replayed.summary.skipped]).toEqual([{ echo: [1] }, 1])
})

test('the recommended rules that init turns on act in a session', async ({ box }) => {
  initRepository(box.home, box.project)
  box.write({ 'package.json': '{ "scripts": { "test": "node --version" } }', 'a.js': '' })
  cli(box, 'init')
  const { told } = await play(box, [
    write('b.test.js', "it.skip('a')"),
    write('b.test.js', "it('a')"),
    'Done.',
    bash('npm test'),
  ])
  expect(lastFrames(box)).toEqual(['interrupt:no-focused-tests', 'unfinished:run-tests'])
  expect(told.at(-1)).toBe('Sent back by run-tests on b.test.js: the required command has not run')
})
