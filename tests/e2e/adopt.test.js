import { join } from 'node:path'
import { expect, vi } from 'vitest'
import { hasBrowser, test as webTest } from '../support/browser.js'
import { sharingTest as test } from '../support/e2e.js'
import { bash, fileIn, lastFrames, ruleText, toolResults, turn, write } from '../support/enforcing.js'
import { initRepository } from '../support/git.js'

const INSTRUCTIONS = { 'AGENTS.md': '- Never force a push.\n' }
const RULE = ruleText(
  { command: 'git push --force', action: 'block', examples: { invalid: ['git push --force'] } },
  'Do not run `git push --force`.',
)

/** A reply that runs our command line in the way that the guide gave. */
const rules = (args) => (request) => bash(`${/RULES stands for.*\n\n {4}(.+)/.exec(request.text)[1]} ${args}`)

/** Waits until this many turns have ended. */
const turnsEnded = (session, count) =>
  vi.waitUntil(async () => (await session.log()).split('"turn/end"').length > count, { timeout: 60_000 })

test("under the default sandbox the agent writes and checks rules, with the session's config, and a reload brings them in", async ({
  box,
}) => {
  initRepository(box.home, box.project)
  box.write({ ...INSTRUCTIONS, 'CLAUDE.md': { link: 'AGENTS.md' } })
  const options = {
    env: { DSH_PERMISSION_MODE: 'workspace-write' },
    config: { rules: { 'sh-force-push': 'block' } },
  }
  const session = await (await box.start(options)).create()
  box.model.script(
    write('.agents/rules/no-force.md', RULE),
    write('.agents/rules.yml', 'rules: { no-secrets-in-files: block }'),
    rules('check'),
    rules("test --tool bash 'git push --force'"),
  )
  expect(await session.command('/rules adopt')).toEqual({
    kind: 'success',
    text: expect.stringMatching(/turn AGENTS\.md into rules.*\/rules reload/s),
  })
  await turnsEnded(session, 1)
  expect(toolResults(box.model.requests.at(-1)).slice(2)).toEqual([
    expect.stringContaining('0 errors'),
    expect.stringMatching(/(?=.*no-force blocks)(?=.*sh-force-push blocks)/s),
  ])
  expect([lastFrames(box), fileIn(box, '.agents/rules.yml')]).toEqual([[], expect.stringContaining('block')])

  await session.command('/rules reload')
  await turn(box, session, bash('git push --force'))
  expect(lastFrames(box)).toContain('interrupt:no-force')
})

test('a named file is adopted after the turn that is running', async ({ box }) => {
  box.write({ 'docs/house style.md': 'Use tabs.' })
  const session = await (await box.start()).create()
  let finish
  box.model.script({ text: 'Working.', hold: new Promise((resolve) => (finish = resolve)) })
  const running = session.say('Go')
  await vi.waitUntil(() => box.model.requests.length === 1, { timeout: 60_000 })
  expect((await session.command('/rules adopt "docs/house style.md"')).text).toContain('this turn has ended')
  finish()
  await running
  await turnsEnded(session, 2)
  expect(box.model.requests.map(({ text }) => text.includes('in docs/house style.md'))).toEqual([false, true])
})

test.for([
  ['no instructions', '', {}, 'no AGENTS.md or CLAUDE.md'],
  ['a missing file', 'gone.md', {}, 'no file gone.md'],
  ['a folder', 'docs', {}, 'no file docs'],
  ['stream rules off', 'docs/a.md', { config: { ttsr: { enabled: false } } }, 'turns stream rules off'],
  [
    'a sandbox below the root',
    'a.md',
    { env: { DSH_PERMISSION_MODE: 'workspace-write' } },
    'Start one in',
    'docs',
  ],
])('with %s, no turn starts', async ([, file, options, message, folder = ''], { box }) => {
  box.write({ 'docs/a.md': 'Use tabs.' })
  const session = await (await box.start(options)).create({ cwd: join(box.project, folder) })
  expect(await session.command(`/rules adopt ${file}`)).toEqual({
    kind: 'error',
    text: expect.stringContaining(message),
  })
  expect(await session.log()).not.toContain('turn/start')
})

webTest.runIf(hasBrowser)('as the first message in the web app, it is a short row', async ({ box, app }) => {
  box.write(INSTRUCTIONS)
  box.model.script(write('.agents/rules/no-force.md', RULE), rules('check'), 'I wrote one rule.')
  await app.open()
  await app.send('/rules adopt')
  await app.shows('I wrote one rule.')
  await app.idle()
  await app.screenshot('adopt')
  await app.shows('The agent has been asked to turn AGENTS.md into rules.')
  expect(await app.text('RULES stands for').count()).toBe(0)
  expect(toolResults(box.model.requests.at(-1))[1]).toContain('0 errors')
  await app.newPage('zh-CN')
  await app.shows('已请代理把 AGENTS.md 转成规则。')
  await app.screenshot('adopt.zh-CN')
})
