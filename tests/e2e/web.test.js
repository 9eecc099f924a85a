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
  const { page, shows, screenshot } = app
  const send = (line) => app.send(line)
  await app.open()

  await send(TASK)
  await shows('I added total()')
  await app.idle()
  await app.showsInterrupt('Interrupted by no-any on ": any" in the write of src/total.ts')
  await app.showsNotice(/6 rules loaded, \d+ B, no problems/, 'rules below were loaded')
  expect(await page.getByText('I will write the function.').count()).toBe(0)
  await screenshot('interrupt')

  await send('/rules ')
  await page.getByText('6 rules active, fired 3 times').click()
  await shows(/no-any +project +\d+ B +\[fired 2 times\]/)
  await screenshot('rules')

  await send(COMPLAINT)
  await page.getByText('Saved .agents/rules/no-reduce.md').click()
  await shows('It would have caught 1 output')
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
  await app.showsInterrupt('Interrupted by no-apology')
  expect(await page.getByText('Partial words').count()).toBe(0)
})
