import { describe, expect } from 'vitest'
import { hasBrowser, test } from '../support/browser.js'
import { HOST } from '../support/e2e.js'
import { ANY, bash, fileIn, read, ruleText, write } from '../support/enforcing.js'
import { initRepository } from '../support/git.js'
import { ASKING } from '../support/shell.js'

const MARKUP = '<img src="http://example.invalid/a.png"> ![b](http://example.invalid/b.png) <b>bold</b>'

const RULES = {
  'no-any.md': ruleText({ condition: ': any\\b', globs: ['src/**'] }, 'Give the value its real type.'),
  'tests.md': ruleText(
    { requireCommand: 'npm test', globs: ['src/**'] },
    'Run the tests after you change the code.',
  ),
  'deploy.md': ruleText({ command: 'echo deploy', action: 'ask' }, 'Deployments need approval.'),
  '不要道歉.md': ruleText(
    { condition: 'Sorry', scope: 'text', action: 'remind' },
    '不用道歉，直接说改了什么。',
  ),
  'money.md': ruleText({ paths: 'money/**' }, 'Amounts are whole cents. '.repeat(20)),
  'style.md': 'Prefer small functions.',
  'broken.md': ruleText({ condition: '(' }),
}

/** Nothing of ours is wider than its place, in either theme and at either width. */
async function lookAt(app, name, locator) {
  for (const colorScheme of ['light', 'dark'])
    for (const width of [390, 1180]) {
      await app.page.emulateMedia({ colorScheme })
      await app.page.setViewportSize({ width, height: 960 })
      await locator.scrollIntoViewIfNeeded()
      await app.screenshot(`${name}-${colorScheme}-${width}`)
      const clipped = () =>
        app.page.$$eval('.ar, .ar-panel > div', (all) =>
          all
            .filter(
              (one) =>
                one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right > innerWidth,
            )
            .map((one) => one.className),
        )
      await expect.poll(clipped, { timeout: 10_000 }).toEqual([])
    }
}

describe.runIf(hasBrowser)('in the web app', () => {
  test(
    'each thing that a rule does has a card, in a reload, a branch and a restart too',
    { timeout: 300_000 },
    async ({ box, app }) => {
      initRepository(box.home, box.project)
      box.rules(RULES)
      box.write({ 'money/a.txt': 'a' })
      box.model.script(
        write('src/a.ts', 'let a: any'),
        write('src/a.ts', 'let a: any'),
        bash("node -e \"fs.writeFileSync('src/b.ts', 'let b:' + ' any')\""),
        bash('rm src/b.ts; echo deploy'),
        bash('rm src/b.ts'),
        read('money/a.txt'),
        'It is done.',
        'Sorry, that is all.',
        'In the branch.',
      )
      await app.open()
      await app.send('Add a type')
      await app.card('Left undone: tests').waitFor()
      await app.status('6 rules, 1 broken, 1 owed').waitFor()
      const cards = [
        'Stopped no-any : any write · src/a.ts Give the value its real type.',
        'Let through no-any : any write · src/a.ts Give the value its real type.',
        'Found on disk no-any Put right : any src/b.ts:1 Give the value its real type.',
        expect.stringMatching(
          /^Denied deploy echo deploy bash Deployments need approval\. .*nobody can be asked in Full access/,
        ),
        'Put right no-any',
        expect.stringMatching(/^Rule given money money\/a\.txt Amounts .* The whole rule$/),
        'Sent back tests src/a.ts npm test has not run Run the tests after you change the code.',
        'Reminded 不要道歉 Sorry the reply 不用道歉，直接说改了什么。',
        'Left undone tests src/a.ts npm test has not run Run the tests after you change the code.',
      ]
      const showsCards = () => expect.poll(app.cards, { timeout: 30_000 }).toEqual(cards)
      await showsCards()
      // Our rows make way for the cards. The rules block keeps its row, as other plugins do.
      const rows = await app.page.locator('[data-chat-flow-kind=context]:visible').allInnerTexts()
      expect(rows.filter((row) => row.includes('agents-rules')).length).toBe(HOST.showsNotices ? 1 : 0)
      expect(rows.length > 1).toBe(HOST.showsNotices)
      await lookAt(app, 'cards-en', app.card('Stopped: no-any'))

      await app.page.reload()
      await showsCards()
      await app.button('Branch into a new conversation').click()
      await app.shows(/\(1\)$/)
      expect(await (await app.command('/rules')).innerText()).toMatch(
        /6 rules active, 1 broken, fired \d times/,
      )
      await lookAt(app, 'reply-en', app.page.getByRole('region', { name: '/rules' }))

      await app.restart()
      await app.page.getByRole('treeitem').getByText('A title', { exact: true }).last().click()
      await showsCards()
      await app.status('6 rules, 1 broken, 1 owed').click()
      // As in `stats`, what was let through or left undone has not fired.
      expect(await app.page.getByRole('dialog').innerText()).toMatch(
        /6 rules active, 1 broken, fired 5 times.*no-any.*fired 2 times/s,
      )
      await lookAt(app, 'panel-en', app.page.getByRole('dialog'))

      await app.newPage('zh-CN')
      await app.card('已打断: no-any').waitFor()
      await lookAt(app, 'cards-zh', app.card('已打断: no-any'))
      await app.button('规则：6 条规则，1 条损坏，1 项待办').click()
      const panel = await app.page.getByRole('dialog').innerText()
      expect(panel).toMatch(/6 条规则生效中，1 条损坏.*这个条件有误.*常驻/s)
      expect(panel.match(/[A-Za-z]+ [a-z]+ [a-z]+/g)).toEqual(null)
      await lookAt(app, 'panel-zh', app.page.getByRole('dialog'))
      expect(box.model.requests).toHaveLength(8)
    },
  )

  test('a refusal, a commit that is held back and a turn that fails have cards', async ({ box, app }) => {
    initRepository(box.home, box.project)
    box.rules({ 'any.md': ANY, 'deploy.md': RULES['deploy.md'] })
    box.model.script(
      bash('echo deploy'),
      bash('echo "let b: x" | sed s/x/any/ > src/b.ts'),
      bash('git commit -am Done'),
      write('.agents/rules/new.md', 'Mine.'),
    )
    await app.open({ config: { ttsr: { maxInterrupts: 1 } }, ...ASKING })
    await app.send('Begin')
    await app.button('Reject').click()
    for (const name of ['Not approved: deploy', 'Commit held back: any', 'Notice: Rules', 'Turn failed: any'])
      await app.card(name).waitFor()
    expect(await app.cards()).toContain('Notice Rules The agent created the rule file .agents/rules/new.md')
  })

  test('before the first message, the status and the commands answer, and markup stays text', async ({
    box,
    app,
  }) => {
    box.rules({ 'broken.md': ruleText({ condition: '(' }) })
    await app.open({ config: { mode: 'system-prompt' } })
    const { page } = app
    await app.status('0 rules, 1 broken').focus()
    await page.keyboard.press('Enter')
    expect(await page.getByRole('dialog').innerText()).toMatch(
      /broken\.md:2\s+error\s+This condition is broken.*Fix the pattern/s,
    )
    await page.keyboard.press('Escape')
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    expect(
      await app.status('0 rules, 1 broken').evaluate((button) => button === document.activeElement),
    ).toBe(true)

    expect(await (await app.command('/rules')).innerText()).toContain(
      '0 rules will load with your first message, 1 broken',
    )
    box.model.scriptDrafts(ruleText({ name: 'markup', description: MARKUP, condition: '<img.*?>' }, MARKUP))
    const saved = await app.command('/omfg no images')
    expect(await saved.innerText()).toMatch(/Saved \.agents\/rules\/markup\.md.*<b>bold<\/b>/s)
    await app.status('1 rule, 1 broken').waitFor()
    await lookAt(app, 'early', saved)
    const failed = await app.command(`/rules show ${'long'.repeat(40)}`)
    await lookAt(app, 'error', failed)

    box.model.script(`Here: ${MARKUP}`, 'Done now.')
    await app.send('Begin')
    await app.shows('Done now.')
    expect(await app.cards()).toEqual([
      `Stopped markup <img src="http://example.invalid/a.png"> the reply ${MARKUP}`,
    ])
    await app.command('/rules show markup')
    expect(await page.locator('.ar :is(img, b, a)').count()).toBe(0)

    await app.restart()
    await page.getByRole('treeitem').getByText('A title', { exact: true }).click()
    await app.shows('Done now.')
    expect(await (await app.command('/omfg undo')).innerText()).toContain('Removed')
    expect(fileIn(box, '.agents/rules/markup.md')).toBeUndefined()
  })

  test.for([
    ['fails as it loads', (script) => script.replace('const CHANNEL =', 'throw new Error("Broken"); $&')],
    ['finds none of its slots', (script) => script.replaceAll('"conversation.', '"missing.')],
  ])('if our part %s, the app works with its plain rows', async ([, spoil], { box, app }) => {
    await app.page.route(/agents-rules/, async (route) => {
      const response = await route.fetch()
      const body = (await response.text()).replace(
        /id: 'dsh-agents-rules'[^]*?return exports \} catch/,
        spoil,
      )
      await route.fulfill({ response, body })
    })
    box.rules(RULES)
    box.model.script(write('src/a.ts', 'let a: any'), 'Nothing to do.')
    await app.open()
    await app.send('Begin')
    await app.shows('Nothing to do.')
    await app.idle()
    await app.page.getByText('Interrupted by no-any on ": any"').last().waitFor({ state: 'attached' })
    await app.send('/rules ')
    await app.text('6 rules active, 1 broken').click()
    await app.shows(/no-any +project/)
    expect(await app.page.locator('.ar').count()).toBe(0)
  })
})
