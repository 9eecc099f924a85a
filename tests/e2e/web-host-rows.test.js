// Where our words appear in the host's own prompts and rows.
import { describe, expect, inject } from 'vitest'
import { hasBrowser, test } from '../support/browser.js'
import { banned, bash, CODE_MODE, fileIn, ruleText, runCode, write } from '../support/enforcing.js'
import { initRepository } from '../support/git.js'
import { ASKING } from '../support/shell.js'

const ADVICE = '部署前先问一下值班的人。'
const deployRule = (advice) => ruleText({ command: 'echo deploy', action: 'ask' }, advice)
const MONEY = ruleText({ paths: 'money/**' }, 'Amounts are whole cents.')

const rowsOf = (app, kind) => app.page.locator(`[data-chat-flow-kind=${kind}]:visible`)

/** A later host folds a turn's steps, and each run of calls among them. */
async function unfold(app) {
  const folded = app.page.locator(
    '[data-chat-flow] button[aria-expanded=false]:not([aria-haspopup], [aria-label]):visible',
  )
  for (let left = 20; left > 0 && (await folded.count()) > 0; left--) await folded.first().click()
}

/** Opens each denied call's row, and gives the rows' text. No frame may then be on the screen. */
async function deniedCalls(app) {
  await unfold(app)
  const rows = await app.page.locator('.ar-call').all()
  for (const row of rows) {
    await row.locator('> summary').click()
    await row.locator('dl').waitFor()
  }
  expect(await app.text(/system-reminder|Error: Denied|at bindingFailure/).count()).toBe(0)
  return Promise.all(rows.map(async (row) => (await row.innerText()).replace(/\s+/g, ' ')))
}

describe.runIf(hasBrowser)("in the host's own places", { timeout: 300_000 }, () => {
  test('an approval and a refusal are in Chinese, and the model reads English', async ({ box, app }) => {
    box.rules({ 'deploy.md': deployRule(ADVICE.repeat(45)), 'tone.md': '回答要简短。' })
    box.model.script(bash('echo deploy > yes.txt'), bash('echo deploy > no.txt'), '好了。')
    await app.open(ASKING)
    await app.send('Begin')
    const prompt = () => app.page.locator('[data-approval-scroll]').innerText()
    await expect
      .poll(prompt, { timeout: 60_000 })
      .toMatch(/^This call needs your approval\.\nThe rule deploy asks about "echo deploy/)

    // A later host has no row for the block of rules.
    const blockRows = (text) => app.page.getByText(text).filter({ visible: true }).count()
    const rowsInEnglish = await blockRows('2 rules loaded')
    expect(rowsInEnglish).toBe(inject('host') === 'npm' ? 1 : 0)

    // The language changes while the question is open.
    await app.newPage('zh-CN')
    const asks = (file) =>
      expect
        .poll(prompt, { timeout: 60_000 })
        .toMatch(
          new RegExp(
            `^这次调用需要你的批准。\n规则 deploy 请你确认：.*“echo deploy.*。\n(${ADVICE})+\n+echo deploy > ${file}$`,
          ),
        )
    await asks('yes.txt')
    expect([await blockRows('rules loaded'), await blockRows('已将规则告知模型')]).toEqual([0, rowsInEnglish])
    await app.screenshot('approval-zh')
    // However long the question is, the command is in sight.
    const body = app.page.locator('[data-approval-scroll]')
    const [outer, command] = [await body.boundingBox(), await body.locator('> :last-child').boundingBox()]
    expect(command.y + command.height).toBeLessThanOrEqual(outer.y + outer.height)
    await app.button('允许一次').click()
    await asks('no.txt')
    await app.button('拒绝').click()
    await app.shows('好了。')
    expect([fileIn(box, 'yes.txt'), fileIn(box, 'no.txt')]).toEqual(['deploy\n', undefined])
    expect(box.model.requests.at(-1).text).toContain('The user approved one call')
    expect(box.model.requests.at(-1).text).not.toContain('批准')

    await app.restart()
    await app.page.getByRole('treeitem').getByText('A title', { exact: true }).click()
    await app.shows('好了。')
    await expect
      .poll(app.cards, { timeout: 30_000 })
      .toEqual([
        expect.stringMatching(/^已批准 deploy echo deploy/),
        expect.stringMatching(/^未获批准 deploy echo deploy/),
      ])
    expect(await deniedCalls(app)).toEqual([
      expect.stringMatching(
        /^bash 未获批准（规则 deploy） command echo deploy > no\.txt .*部署前先问一下值班的人。/,
      ),
    ])
    await app.screenshot('refusal-zh')
  })

  test("a pause, a failed turn and a provider's error are each told once", async ({ box, app }) => {
    initRepository(box.home, box.project)
    box.rules({
      'r.md': banned({ scope: 'text', repeatMode: 'always' }),
      'money.md': MONEY,
      'tests.md': ruleText(
        { requireCommand: 'npm test', globs: ['money/**'], action: 'block' },
        'Run the tests.',
      ),
    })
    const long = `${'The upstream model could not take this request. '.repeat(8)}Quote request 4711.`
    box.model.script('banned', { status: 400, error: long }, 'banned', {
      status: 401,
      error: 'The key sk-1234 is wrong',
    })
    await app.open()
    await app.send('Begin')
    await app.shows(long)
    await app.idle()
    await app.send('Again')
    await app.shows('API key is invalid')
    await app.idle()
    await app.screenshot('provider-error')

    box.model.script(write('money/a.txt', '1'), write('money/a.txt', '1'))
    await app.send('Pay')
    await app.card('Turn failed: tests').waitFor()
    async function expectEachOnce() {
      await app.card('Turn failed: tests').waitFor()
      await unfold(app)
      const failures = app.page.getByRole('status').filter({ hasText: 'This turn failed', visible: true })
      expect(await failures.allInnerTexts()).toEqual([
        expect.stringContaining(long),
        expect.stringContaining('API key is invalid'),
      ])
      expect([
        await app.text('The upstream model').count(),
        await app.text('API key is invalid').count(),
      ]).toEqual([1, 1])
      expect(await app.text(/sk-1234|Failure reason|as a rule is not met/).count()).toBe(0)
      expect(await rowsOf(app, 'model-retry').count()).toBe(0)
      expect(await app.card('Rule given: money').count()).toBe(1)
    }
    await expectEachOnce()
    await app.screenshot('failed-turn')
    await app.page.reload()
    await expectEachOnce()
    expect(box.model.requests.at(-1).text).not.toMatch(/upstream model|sk-1234/)
  })

  test('in Code Mode and Full access, each denial has a row that says why', async ({ box, app }) => {
    box.rules({ 'deploy.md': deployRule(ADVICE), 'money.md': MONEY })
    box.model.script(
      runCode(`console.log(6 * 7)
await tools.write({ file_path: 'money/a.txt', content: '1' }).catch(() => {})
await tools.write({ file_path: 'fine.txt', content: '1' })
await tools.read({ file_path: 'missing.txt' }).catch(() => {})
await tools.bash({ command: 'echo deploy', description: 'Deploy' })`),
      'That is all.',
    )
    await app.open(CODE_MODE)
    await app.send('Begin')
    await app.shows('That is all.')
    await app.idle()
    expect(await deniedCalls(app)).toEqual([
      expect.stringMatching(
        /^run_code Ended, as the rule deploy denied one of its calls .*await tools\.write.*Captured output: 42/,
      ),
      expect.stringMatching(/^write Not run, as the model had yet to see the rule money .*money\/a\.txt/),
      expect.stringMatching(
        /^bash Denied, as the rule deploy needs approval and nobody can be asked .*echo deploy.*in a mode that asks/,
      ),
    ])
    expect(await app.page.locator('[data-subcalls] > :visible').allInnerTexts()).toEqual([
      expect.stringContaining('fine.txt'),
      expect.stringContaining('missing.txt'),
    ])
    expect((await app.cards()).at(-1)).toMatch(/^Denied deploy .*nobody can be asked in Full access/)
    await app.screenshot('code-mode')

    // A copy of the conversation without our rows stands for another one whose calls have the same ids.
    const hiddenInCopy = await app.page
      .locator('[data-chat-flow]')
      .first()
      .evaluate((flow) => {
        const copy = document.body.appendChild(flow.cloneNode(true))
        for (const ours of copy.querySelectorAll('[data-chat-flow-kind^=agents-rules]')) ours.remove()
        return [...copy.querySelectorAll('[data-chat-call-id]')].map(
          (call) => getComputedStyle(call).display === 'none',
        )
      })
    expect(hiddenInCopy).toEqual([false, false, false, false, false])
  })
})
