import { cpSync } from 'node:fs'
import { expect } from 'vitest'
import { COMPLAINT, scriptDemo, TASK } from '../../scripts/demo/script.js'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { hasBrowser, test } from '../support/browser.js'
import { fileIn } from '../support/enforcing.js'

test.runIf(hasBrowser)('the demo in a real browser', async ({ box, app }) => {
  cpSync(inRepo('examples', 'home'), box.home, { recursive: true })
  cpSync(inRepo('examples', 'project'), box.project, { recursive: true })
  box.rules({
    'no-apology.md':
      '---\ndescription: No apologies\ncondition: sorry$\nscope: text\n---\nJust say what you changed.',
  })
  scriptDemo(box.model)
  const { shows, screenshot } = app
  const send = (line) => app.send(line)
  await app.open()

  await send(TASK)
  await shows('I added total()')
  await app.idle()
  expect((await app.cards())[0]).toMatch(/^Stopped no-any : any write · src\/total\.ts/)
  expect(await app.page.getByText('I will write the function.').count()).toBe(0)
  // These two are the READMEs' pictures.
  await app.status('6 rules').waitFor()
  await screenshot('web')
  await app.newPage('zh-CN')
  await app.button('规则：6 条规则').waitFor()
  await screenshot('web.zh-CN')
  await app.newPage()

  expect(await (await app.command('/rules')).innerText()).toMatch(
    /6 rules active, fired 3 times.*no-any\s+project\s+\d+ B.*fired 2 times/s,
  )
  await screenshot('rules')

  expect(await (await app.command(COMPLAINT)).innerText()).toMatch(
    /Saved \.agents\/rules\/no-reduce\.md.*It would have caught 1 output/s,
  )
  expect(fileIn(box, '.agents/rules/no-reduce.md')).toContain('plain loop')
  await screenshot('omfg')

  // This text is on the screen, and its match is certain only when the reply ends.
  let finish
  box.model.script(
    { text: 'Partial words, sorry', hold: new Promise((resolve) => (finish = resolve)) },
    'Second attempt.',
  )
  await send('Thanks')
  await shows('Partial words')
  finish()
  await shows('Second attempt.')
  await app.idle()
  await app.card('Stopped: no-apology').waitFor()
  expect(await app.page.getByText('Partial words').count()).toBe(0)
})
