import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { hasBrowser, test } from '../support/browser.js'
import { bash, fileIn, ruleText, write } from '../support/enforcing.js'
import { initRepository } from '../support/git.js'

// The rules' own words are Chinese, so three English words in a row can only be ours.
const ENGLISH = /(?<![/\w])[A-Za-z]+ [a-z]+ [a-z]+\b/
const RULES = {
  'no-any.md': ruleText({ condition: ': any\\b', action: 'remind', globs: ['src/**'] }, '请写出真实的类型。'),
  'reviewers-never-apologize-in-their-replies.md': ruleText(
    {
      description: '不用道歉，直接说改了什么，以及为什么这样改。'.repeat(3),
      condition: 'Sorry',
      interruptMode: 'prose-only',
      agents: ['main', 'code-reviewer', 'security-reviewer', 'documentation-writer'],
    },
    '不用道歉。',
  ),
  'no-push.md': ruleText({ command: 'git push' }, '不要推送。'),
  'off.md': ruleText({ condition: 'x', enabled: false }, '已关闭。'),
}
const DRAFT = ruleText({ name: 'no-let', condition: '\\blet\\b', globs: ['src/**'] }, '请用 const。')

const repliesFolder = (box) => join(box.home, '.local', 'share', 'dsh-agents-rules', 'replies')

/** Of each table on the page: the cells that stick out of the reply, or that are too narrow to read. */
const badCells = (page) =>
  page.$$eval('.ar-reply :is(th, td)', (cells) =>
    cells
      .filter((cell) => {
        const { width, right } = cell.getBoundingClientRect()
        const range = document.createRange()
        range.selectNodeContents(cell)
        const isSqueezed = range.getClientRects().length > 1 && width < 90
        return isSqueezed || right > cell.closest('.ar-reply').getBoundingClientRect().right + 1
      })
      .map((cell) => cell.textContent),
  )

test.runIf(hasBrowser)(
  'replies are drawn in the language and time zone of the page, and /omfg can be cancelled',
  { timeout: 400_000 },
  async ({ box, app }) => {
    const { git } = initRepository(box.home, box.project)
    box.rules(RULES)
    box.write({ 'src/old.ts': 'let old = 1' })
    git('add', 'src')
    git('commit', '--quiet', '--message', 'old')
    // At any hour, one of these has another date than UTC, in which the server runs.
    const timeZone = new Date().getUTCHours() < 11 ? 'Etc/GMT+12' : 'Etc/GMT-14'
    const today = () => new Date().toLocaleDateString('sv', { timeZone })
    const firstDay = today()
    box.model.script(write('src/a.ts', 'let a: any'), 'Written.')
    await app.open({ env: { TZ: 'UTC' } })
    await app.send('Begin')
    await app.shows('Written.')
    await app.idle()
    const row = (name) => app.page.getByRole('region', { name, exact: true }).last()
    const reply = async (line) => (await app.command(line)).locator('.ar-reply').innerText()

    box.model.scriptDrafts({ text: DRAFT, hold: true })
    await app.send('/omfg slowly')
    const drafts = () => box.model.sideRequests.filter(({ kind }) => kind === 'draft')
    await expect.poll(() => drafts().length, { timeout: 30_000 }).toBe(1)
    await app.screenshot('omfg-working')
    await row('/omfg slowly').getByRole('button', { name: 'Cancel' }).click()
    await row('/omfg slowly').getByText('No rule was saved. You cancelled.').waitFor()
    expect([await drafts()[0].closed, fileIn(box, '.agents/rules/no-let.md')]).toEqual([true, undefined])
    expect(await reply('/rules show no-any')).toMatch(/^no-any: enforced, project, \d+ B, fired 1 time\./)

    await app.newPage('zh-CN')
    const devtools = await app.page.context().newCDPSession(app.page)
    await devtools.send('Emulation.setTimezoneOverride', { timezoneId: timeZone })
    await app.page.addInitScript(() => {
      const drawn = (window.drawn = new Set())
      new MutationObserver(() => {
        for (const one of document.querySelectorAll('.ar-reply')) drawn.add(one.textContent)
      }).observe(document, { subtree: true, childList: true, characterData: true })
    })
    await app.page.reload()
    await row('/omfg slowly').getByText('没有保存任何规则。你已取消。').waitFor()
    await row('/rules show no-any')
      .getByText(/^no-any：强制，项目/)
      .waitFor()

    box.model.scriptDrafts(
      DRAFT,
      '不。',
      '不。',
      ruleText({ name: 'wide', condition: '.', scope: 'text, tool' }),
    )
    for (const [line, expected] of [
      ['/rules test -p src/a.ts a: any', /^会触发：no-any。.*1:2 匹配.*未触发.*针对 shell 命令/s],
      ['/rules use no-push', /^模型会随你的下一条消息收到 no-push。$/],
      ['/rules shw', /^没有 \/rules shw 这个命令。.*show.*用法/s],
      ['/rules show nope', /^没有名为 nope 的规则。/],
      ['/rules restart nope', /^没有名为“nope”的组件。现有的组件：loader、/],
      ['/omfg 不要用 let', /^已保存 .*本会话.*2 个已经匹配.*最近的 1 个提交/s],
      ['/omfg 不要用 let。', /^没有保存任何规则。这句抱怨已经有对应的规则/],
      ['/omfg 别乱写', /3 份草稿都没有通过。最后一份：它过于宽泛/],
    ])
      expect(await reply(line)).toMatch(expected)
    // The conversation has followed the replies, though each is drawn a moment after its row.
    const lastReplyEnd = () => row('/omfg 别乱写').evaluate((one) => one.getBoundingClientRect().bottom)
    await expect.poll(lastReplyEnd, { timeout: 10_000 }).toBeLessThan(app.page.viewportSize().height)
    for (const line of ['/rules stats', '/rules replay no-any'])
      expect([firstDay, today()]).toContain(/\d{4}-\d\d-\d\d/.exec(await reply(line))?.[0])
    expect((await app.page.evaluate(() => [...window.drawn])).filter((text) => ENGLISH.test(text))).toEqual(
      [],
    )

    await app.command('/rules')
    await row('/rules')
      .getByRole('cell', { name: /security-reviewer/ })
      .waitFor()
    for (const width of [390, 1024, 1280]) {
      await app.page.setViewportSize({ width, height: 960 })
      await expect.poll(() => badCells(app.page), { timeout: 10_000 }).toEqual([])
    }

    const folder = repliesFolder(box)
    await app.restart()
    await app.page.getByRole('treeitem').getByText('A title', { exact: true }).click()
    await row('/omfg 不要用 let')
      .getByText(/^已保存/)
      .waitFor()
    box.model.script('Again.')
    await app.send('Go on')
    await app.shows('Again.')
    await app.button('在新对话中分支').last().click()
    await app.shows(/\(1\)$/)
    await app.page.reload()
    await row('/omfg 不要用 let')
      .getByText(/^已保存/)
      .waitFor()

    // Half of the stored replies are lost, and the rest are a later release's.
    for (const [at, name] of readdirSync(folder).entries())
      if (at % 2) rmSync(join(folder, name), { recursive: true })
      else writeFileSync(join(folder, name, 'parts.json'), '[{ "type": "text", "text": { "id": "later" } }]')
    await app.page.reload()
    await row('/omfg 不要用 let')
      .getByText(/^Saved \.agents/)
      .waitFor()
    await expect
      .poll(() => app.page.locator('.ar-command:not(:has(.ar-reply > pre:only-child))').count(), {
        timeout: 30_000,
      })
      .toBe(0)
    await app.screenshot('replies-as-stored')
    expect(await reply('/omfg undo')).toBe('已删除 .agents/rules/no-let.md。')
    expect(existsSync(join(box.project, '.agents', 'rules', 'no-let.md'))).toBe(false)
  },
)

test.runIf(hasBrowser)(
  'neither the kept replies nor the channel give out a secret, or anything that is not ours',
  { timeout: 300_000 },
  async ({ box, app }) => {
    const { git } = initRepository(box.home, box.project)
    box.rules({
      'keys.md': ruleText({ condition: 'sk-\\d+', redact: true, action: 'remind' }),
      'no-any.md': RULES['no-any.md'],
      'tests.md': ruleText({ requireCommand: 'npm test', globs: ['src/**'] }),
    })
    box.write({ 'src/sk-97531.ts': 'let key = "sk-97531"' })
    git('add', 'src')
    git('commit', '--quiet', '--message', 'Add sk-97531')
    box.model.script(
      write('src/sk-975310.ts', 'let a: any = "sk-97531"'),
      bash('echo sk-97531'),
      'No.',
      'Done.',
    )
    await app.open()
    const asked = app.page.waitForRequest(/agents-rules\/status/)
    await app.send('Begin')
    const request = await asked
    await app.shows('Done.')
    await app.idle()
    box.model.scriptDrafts(DRAFT)
    for (const line of [
      '/rules',
      '/rules replay keys',
      '/rules replay no-any',
      '/rules replay tests',
      '/rules test -p src/sk-97531.ts a: any = "sk-97531"',
      '/omfg no let',
    ])
      await app.command(line)

    const kept = readdirSync(repliesFolder(box)).map((name) =>
      readFileSync(join(repliesFolder(box), name, 'parts.json'), 'utf8'),
    )
    expect(kept).toHaveLength(6)
    expect(kept.join()).toMatch(/^(?=.*omfg\.saved)(?=.*withheldFile)/)
    // The second would be English in a Chinese page.
    expect(kept.join()).not.toMatch(/97531|name is withheld/)

    const body = request.postDataJSON()
    async function ask(endpoint, payload) {
      const data = { ...body, method: body.method.replace('status', endpoint), payload }
      const response = await app.page.request.post(request.url().replace('status', endpoint), { data })
      return (await response.json()).result.value
    }
    const status = await ask('status', body.payload)
    expect(status.answer.owed.map(({ rule }) => rule)).toContain('tests')
    expect(JSON.stringify(status)).not.toContain('97531')
    box.write({ 'parts.json': '["Not ours"]' })
    expect([
      await ask('reply', { commandId: box.project }),
      await ask('reply', { commandId: 1 }),
      await ask('cancel', { commandId: 'none' }),
      await ask('toString', {}),
    ]).toEqual([
      { answer: null },
      { failure: 'The request lacks an id.' },
      { answer: false },
      { failure: 'There is no endpoint toString.' },
    ])
  },
)
