import { describe, expect } from 'vitest'
import { hasBrowser, test } from '../support/browser.js'
import { HOST } from '../support/e2e.js'
import { bash, lastFrames, ruleText, write } from '../support/enforcing.js'
import { initRepository } from '../support/git.js'

const OBLIGATIONS = Object.fromEntries(
  ['tests', 'lint', 'types'].map((name) => [
    `${name}.md`,
    ruleText({ requireCommand: `npm run ${name}`, globs: ['src/**'] }, 'Check your change.'),
  ]),
)

const panelOf = (app) => app.page.getByRole('dialog')
const offerOf = (app) => app.page.getByRole('region', { name: 'Rule changes that are not yet in force' })
const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ')
const comeBack = (app) => app.page.evaluate(() => dispatchEvent(new Event('focus')))

async function press(app, name) {
  await panelOf(app).getByRole('button', { name, exact: true }).focus()
  await app.page.keyboard.press('Enter')
}

/** Starts a turn that stays open until the function that this gives is called. */
async function holdTurn(box, app) {
  let finish
  box.model.script({ text: 'Still at work.', hold: new Promise((resolve) => (finish = resolve)) })
  await app.send('Go on')
  await app.shows('Still at work')
  return finish
}

describe.runIf(hasBrowser)('the status in the web app', { timeout: 300_000 }, () => {
  test('forgives while idle, in mid-turn and after a restart, and outlasts a lost server', async ({
    box,
    app,
  }) => {
    initRepository(box.home, box.project)
    box.rules(OBLIGATIONS)
    box.model.script(write('src/a.ts', 'let a'), 'Done.', 'Done, I say.')
    await app.open()
    const { page } = app
    const asked = page.waitForRequest(/agents-rules\/status/)
    await app.send('Begin')
    await app.card('Left undone: tests').waitFor()
    await app.idle()

    await page.setViewportSize({ width: 390, height: 800 })
    await expect.poll(() => textOf(app.status('3 rules, 3 owed')), { timeout: 30_000 }).toBe('3 owed')
    await page.setViewportSize({ width: 1180, height: 960 })

    await app.status('3 rules, 3 owed').click()
    await press(app, 'Forgive lint')
    await panelOf(app).getByRole('status').getByText('Forgiven: lint.').waitFor()
    await app.button('Forgive lint').waitFor({ state: 'detached' })
    await page.keyboard.press('Escape')
    await app.status('3 rules, 2 owed').waitFor()
    await page.getByRole('region', { name: '/rules forgive lint' }).waitFor()

    await app.status('3 rules, 2 owed').click()
    await page.route(/commands\W+execute/, (route) => route.abort(), { times: 1 })
    await press(app, 'Forgive all')
    await panelOf(app).getByRole('alert').getByText('dsh did not take the command').waitFor()
    await app.server.stop()
    await panelOf(app).getByText('The status cannot be read: dsh does not answer.').waitFor()
    expect(await textOf(panelOf(app))).not.toMatch(/TypeError|fetch/)
    await page.keyboard.press('Escape')
    await app.status('Status unknown').waitFor()
    if (HOST.pageOutlastsRestart) {
      app.server = await box.web({}, ['--no-open', '--port', new URL(app.server.url).port])
      await app.status('3 rules, 2 owed').waitFor({ timeout: 90_000 })
    }

    // No page has the session open now, so the host has not resumed it.
    await app.restart()
    const request = await asked
    const stored = await page.request.post(new URL(new URL(request.url()).pathname, page.url()).href, {
      data: request.postDataJSON(),
    })
    expect((await stored.json()).result.value.answer.owed.map(({ rule }) => rule)).toEqual(['tests', 'types'])
    // The page tries again while dsh is down, and while dsh listens but has yet to set up its routes.
    app.errors = app.errors.filter((error) => !/net::ERR_|WebSocket|status of 404/.test(error))

    await page.getByRole('treeitem').getByText('A title', { exact: true }).click()
    await app.status('3 rules, 2 owed').click()
    await press(app, 'Forgive all')
    await panelOf(app).getByText('Forgiven: tests, types.').waitFor()
    await page.keyboard.press('Escape')
    await app.status('3 rules').waitFor()

    box.model.script(write('src/b.ts', 'let b'))
    const finish = await holdTurn(box, app)
    await page.getByRole('button', { name: /^Rules: / }).click()
    await press(app, 'Forgive all')
    await panelOf(app).getByText('Forgiven: lint, tests, types.').waitFor()
    await page.keyboard.press('Escape')
    finish()
    await app.idle()
    await app.status('3 rules').waitFor()
    expect(box.model.requests).toHaveLength(5)
  })

  test('offers the rules that /rules adopt made, and reloads only what it has shown', async ({
    box,
    app,
  }) => {
    initRepository(box.home, box.project)
    box.write({ 'AGENTS.md': '- Never deploy by hand.\n- Keep secrets out of files.\n' })
    const rule = (action) =>
      ruleText({
        command: 'echo deploy',
        action,
        enforces: { file: 'AGENTS.md', says: 'Never deploy by hand' },
      })
    box.model.script(
      write('.agents/rules/no-deploy.md', rule('block')),
      write('.agents/rules.yml', 'rules: { sh-force-push: ask }'),
      'I wrote one rule.',
    )
    await app.open()
    await app.send('/rules adopt')
    await app.shows('I wrote one rule.')
    await offerOf(app).getByText('rules.sh-force-push').waitFor()
    expect(await textOf(offerOf(app))).toMatch(
      /no-deploy new block Enforces AGENTS\.md: "Never deploy by hand".*sh-force-push.* ask \(was /,
    )

    box.rules({ 'no-deploy.md': rule('interrupt') })
    await app.button('Reload the rules').click()
    await offerOf(app).getByRole('alert').getByText('have changed again').waitFor()
    await offerOf(app).getByText('interrupt', { exact: true }).waitFor()
    await app.status('0 rules, 2 to reload').waitFor()
    await app.button('Reload the rules').click()
    await offerOf(app).waitFor({ state: 'detached' })
    await app.shows('Reloaded, 2 files changed')
    box.model.script(bash('echo deploy'), 'I will not.')
    await app.send('Deploy')
    await app.shows('I will not.')
    await app.idle()
    expect(lastFrames(box)).toContain('interrupt:no-deploy')

    box.rules({ 'late.md': ruleText({ condition: '(' }) })
    await comeBack(app)
    await offerOf(app).getByText('1 problem', { exact: true }).waitFor()
    await app.button('Not now').click()
    await offerOf(app).waitFor({ state: 'detached' })
    await app.status('2 rules, 1 error on disk, 1 to reload').click()
    expect(await textOf(panelOf(app))).toMatch(/late new broken.*late\.md:2 error This condition is broken/)
    await press(app, 'Reload the rules')
    await panelOf(app).getByText('Reloaded, 1 file changed').waitFor()
    await app.page.keyboard.press('Escape')
    await app.status('2 rules, 1 broken').waitFor()

    const finish = await holdTurn(box, app)
    box.rules({ 'late.md': ruleText({ condition: 'x{9}' }) })
    await comeBack(app)
    await app.status('2 rules, 1 broken, 1 to reload').click()
    expect([await textOf(panelOf(app)), await offerOf(app).count()]).toEqual([
      expect.stringContaining('late mended'),
      0,
    ])
    await press(app, 'Reload the rules')
    await panelOf(app).getByText('Reloaded, 1 file changed').waitFor()
    await app.page.keyboard.press('Escape')
    finish()
    await app.status('3 rules').waitFor()
  })
})
