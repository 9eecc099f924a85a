import { cpSync, existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'
import { expect } from 'vitest'
import { COMPLAINT, scriptDemo, TASK } from '../../scripts/demo/script.js'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { test } from '../support/e2e.js'
import { fileIn } from '../support/enforcing.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']
const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync)
const canRun = Boolean(executablePath || process.env.CI)
if (!canRun) console.warn('The web test is skipped: put chromium on PATH, or set CHROMIUM to a browser.')

async function openWorkspace(page, folder) {
  for (const name of ['Continue', 'Choose workspace', 'Edit path'])
    await page.getByRole('button', { name }).first().click()
  await page.keyboard.press('ControlOrMeta+A')
  await page.keyboard.type(folder)
  await page.keyboard.press('Enter')
  await page.getByText('src', { exact: true }).waitFor()
  await page.getByRole('button', { name: 'Open', exact: true }).click()
  await page.getByRole('dialog').waitFor({ state: 'detached' })
}

test.runIf(canRun)('the demo in a real browser', async ({ box, onTestFinished }) => {
  cpSync(inRepo('examples', 'home'), box.home, { recursive: true })
  cpSync(inRepo('examples', 'project'), box.project, { recursive: true })
  box.rules({
    'no-apology.md':
      '---\ndescription: No apologies\ncondition: sorry$\nscope: text\n---\nJust say what you changed.',
  })
  scriptDemo(box.model)
  const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] })
  onTestFinished(() => browser.close())
  const page = await browser.newPage({ viewport: { width: 1180, height: 960 }, locale: 'en-US' })
  const shows = (text) => page.getByText(text).last().waitFor()
  const screenshot = (name) =>
    page.screenshot({ path: inRepo('.cache', 'screenshots', `${name}.png`), animations: 'disabled' })
  async function send(line) {
    await page.locator('textarea:not([readonly]):enabled').click()
    await page.keyboard.type(line)
    await page.keyboard.press('Enter')
  }
  await page.goto((await box.web()).url)
  await openWorkspace(page, box.project)

  await send(TASK)
  await shows(/^5 rules loaded, \d+ B, no problems$/)
  await shows('Interrupted by no-any on ": any" in the write of src/total.ts')
  await shows('I added total()')
  expect(await page.getByText('I will write the function.').count()).toBe(0)
  await screenshot('interrupt')

  await send('/rules ')
  await page.getByText('5 rules active, fired 1 time').click()
  await shows(/no-any +project +\d+ B +\[fired 1 time\]/)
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
  await shows('Interrupted by no-apology')
  expect(await page.getByText('Partial words').count()).toBe(0)
})
