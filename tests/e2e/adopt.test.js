import { chmodSync, mkdtempSync, readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, inject, onTestFinished, vi } from 'vitest'
import { removeFolder } from '../harness/files.js'
import { ALL } from '../support/all.js'
import { hasBrowser, test as webTest } from '../support/browser.js'
import { HOST, sharingTest as test, summariesOf } from '../support/e2e.js'
import {
  call,
  CODE_MODE,
  fileIn,
  lastFrames,
  ruleText,
  toolResults,
  turn,
  write,
} from '../support/enforcing.js'
import { initRepository } from '../support/git.js'
import { hasPowerShell, POWERSHELL } from '../support/powershell.js'
import { MODES } from '../support/shell.js'

const INSTRUCTIONS = { 'AGENTS.md': '- Never force a push.\n' }
const RULE = ruleText(
  { command: 'git push --force', action: 'block', examples: { invalid: ['git push --force'] } },
  'Do not run `git push --force`.',
)

/** A reply that runs our command line in the way that the guide gave. */
const rules = (args, tool) => (request) => {
  const [, program] = /RULES stands for.*\n\n {4}(.+)/.exec(request.text)
  return call(tool, { command: `${program} ${args}`, description: 'Check the rules' })
}

const inMode = (mode) => ({ env: { DSH_PERMISSION_MODE: mode } })

/** Waits until this many turns have ended. */
const turnsEnded = (session, count) =>
  vi.waitUntil(async () => (await session.log()).split('"turn/end"').length > count, { timeout: 60_000 })

/** The agent writes a rule and settings, and tries them with the session's config. A reload brings them in. */
async function expectAdoption(box, tool, options) {
  initRepository(box.home, box.project)
  box.write({ ...INSTRUCTIONS, 'CLAUDE.md': { link: 'AGENTS.md' } })
  const config = { rules: { 'sh-force-push': 'ask' } }
  const session = await (await box.start({ ...options, config })).create()
  box.model.script(
    write('.agents/rules/no-force.md', RULE),
    write('.agents/rules.yml', 'rules: { no-secrets-in-files: block }'),
    rules('check', tool),
    rules("test --tool bash 'git push --force'", tool),
  )
  expect(await session.command('/rules adopt')).toEqual({
    kind: 'success',
    text: expect.stringMatching(/turn AGENTS\.md into rules.*\/rules reload/s),
  })
  await turnsEnded(session, 1)
  // Nested files are adopted too, so the task names no single file.
  expect(box.model.requests[0].text).toContain("in this project's AGENTS.md and CLAUDE.md files")
  expect(toolResults(box.model.requests.at(-1)).slice(2)).toEqual([
    expect.stringContaining('0 errors'),
    expect.stringMatching(/(?=.*no-force blocks)(?=.*sh-force-push asks)/s),
  ])
  expect([lastFrames(box), fileIn(box, '.agents/rules.yml')]).toEqual([[], expect.stringContaining('block')])

  await session.command('/rules reload')
  await turn(box, session, call(tool, { command: 'git push --force', description: 'Push' }))
  expect(lastFrames(box)).toContain('interrupt:no-force')
}

test('the agent adopts AGENTS.md, and the rules act after a reload', ({ box }) => expectAdoption(box, 'bash'))

test
  .runIf(ALL)
  .for([['bash', inMode(MODES.at(-1))], ...(hasPowerShell ? [['pwsh', { patch: POWERSHELL }]] : [])])(
  'so too in %s, installed in a folder with a space, a quote and a $',
  async ([tool, options], { bare }) => {
    // Bubblewrap hides /tmp, where no user keeps a profile.
    const folder = mkdtempSync(join(process.platform === 'linux' ? '/var/tmp' : bare.home, "O'Neil $HOME "))
    onTestFinished(() => removeFolder(folder))
    Object.assign(bare.env, { DSH_HOME: join(folder, 'dsh'), XDG_DATA_HOME: join(folder, 'data') })
    await bare.install(inject('tarball'), 'headless', ['--ignore-scripts'])
    await expectAdoption(bare, tool, options)
  },
)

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
  ['a file outside the project', '../mine.md', {}, 'outside the project'],
  ['a folder', 'docs', {}, 'no file docs'],
  ['enforced rules off', 'docs/a.md', { config: { ttsr: { enabled: false } } }, 'turns enforced rules off'],
  // Each mode needs a host of its own.
  ...(ALL
    ? [
        ['a read-only sandbox', 'docs/a.md', inMode('read-only'), 'is read-only'],
        ['a sandbox below the root', 'a.md', inMode('workspace-write'), 'Start one in', 'docs'],
      ]
    : []),
])('with %s, no turn starts', async ([, file, options, message, folder = ''], { box }) => {
  box.write({ 'docs/a.md': 'Use tabs.', '../mine.md': 'Use tabs.' })
  const session = await (await box.start(options)).create({ cwd: join(box.project, folder) })
  expect(await session.command(`/rules adopt ${file}`)).toEqual({
    kind: 'error',
    text: expect.stringContaining(message),
  })
  expect(await session.log()).not.toContain('turn/start')
})

test.runIf(ALL).for([
  ['Code Mode', CODE_MODE, {}],
  ['the minimal preset', { profile: 'web' }, { preset: 'minimal' }],
])('it starts a turn in %s, and that session can be resumed', async ([, options, settings], { solo }) => {
  solo.write(INSTRUCTIONS)
  const before = await solo.start(options)
  const session = await before.create(settings)
  expect(await session.command('/rules adopt')).toMatchObject({ kind: 'success' })
  await turnsEnded(session, 1)
  await session.dispose()
  await before.stop()
  const resumed = await (await solo.start(options)).resume(session.id)
  expect(solo.model.requests[0].text).toContain('RULES stands for')
  expect(await summariesOf(resumed)).toEqual(['/rules adopt AGENTS.md'])
})

test.runIf(HOST.name === 'wheel')(
  'a host that is no Node says so when PATH has none that works',
  async ({ solo }) => {
    solo.write({
      ...INSTRUCTIONS,
      'bin/node': '#!/bin/sh\necho Too old >&2; exit 1',
      'bin/dsh-agents-rules': '#!/bin/sh\nexit 2',
    })
    const bin = join(solo.project, 'bin')
    for (const name of readdirSync(bin)) chmodSync(join(bin, name), 0o755)
    const session = await (await solo.start({ env: { PATH: `${bin}${delimiter}${solo.env.PATH}` } })).create()
    expect(await session.command('/rules adopt')).toEqual({
      kind: 'error',
      text: expect.stringMatching(/Too old.*Put Node/s),
    })
    expect(await session.log()).not.toContain('turn/start')
  },
)

webTest.runIf(hasBrowser)('as the first message in the web app, it is a short row', async ({ box, app }) => {
  box.write(INSTRUCTIONS)
  box.model.script(write('.agents/rules/no-force.md', RULE), rules('check', 'bash'), 'I wrote one rule.')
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
