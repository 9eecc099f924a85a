import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'
import { expect } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { HOST, test as base } from './e2e.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']
const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync)

export const hasBrowser = Boolean(executablePath || process.env.CI)
if (!hasBrowser)
  console.warn('The web tests are skipped: put chromium on PATH, or set CHROMIUM to a browser.')

/** The host's web app, as a user works it. */
class WebApp {
  constructor(page, box) {
    this.page = page
    this.box = box
  }

  button = (name) => this.page.getByRole('button', { name, exact: true })
  text = (text) => this.page.getByText(text).filter({ visible: true })
  shows = (text) => this.text(text).last().waitFor()
  lacks = (text) => this.text(text).first().waitFor({ state: 'detached' })

  /** Waits until the chat says why a reply was cut off. Without rows for notices, it is inside the retry's row. */
  async showsInterrupt(summary) {
    if (!HOST.showsNotices) {
      const row = this.page.locator('details', { hasText: summary }).last()
      await row.waitFor({ state: 'attached' })
      // A finished turn folds its steps away.
      for (const fold of await this.page
        .getByRole('button', { name: /^(Completed|Failed|Stopped)/, expanded: false })
        .elementHandles())
        await fold.click()
      if ((await row.getAttribute('open')) === null) await row.locator('summary').click()
    }
    await this.shows(summary)
  }

  /** Waits for a message of ours: its summary in the chat or, where that has no such rows, its text in Trajectory. */
  async showsNotice(summary, text) {
    if (HOST.showsNotices) return this.shows(summary)
    await this.page.getByRole('tab', { name: 'Trajectory' }).click()
    await this.shows(text)
    await this.screenshot('trajectory')
    await this.page.getByRole('tab', { name: 'Chat' }).click()
  }

  /** Starts the host, and opens the project as the workspace. */
  async open() {
    const { page, box } = this
    box.write({ 'src/.keep': '' })
    await page.goto((await box.web()).url)
    for (const name of ['Continue', 'Choose workspace', 'Edit path']) await this.button(name).first().click()
    await page.keyboard.press('ControlOrMeta+A')
    await page.keyboard.type(box.project)
    await page.keyboard.press('Enter')
    await page.getByText('src', { exact: true }).waitFor()
    await this.button('Open').click()
    await page.getByRole('dialog').waitFor({ state: 'detached' })
  }

  async send(line) {
    await this.page.locator('textarea:not([readonly]):enabled, [contenteditable=true]').click()
    await this.page.keyboard.type(line)
    await this.page.keyboard.press('Enter')
  }

  /** Waits for the turn to end. */
  idle = () => this.button('Stop generating').waitFor({ state: 'detached' })

  screenshot = (name) =>
    this.page.screenshot({
      path: inRepo('.cache', 'screenshots', HOST.name, `${name}.png`),
      animations: 'disabled',
    })
}

/** `app` is a page in Chromium. It reaches only loopback, and any error in it fails the test. */
export const test = base.extend({
  async app({ box, task }, use) {
    const browser = await chromium.launch({
      executablePath,
      args: ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    })
    const page = await browser.newPage({ viewport: { width: 1180, height: 960 }, locale: 'en-US' })
    await page.context().route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => route.abort(),
    )
    const errors = []
    page.on('pageerror', (error) => errors.push(error.stack))
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`)
    })
    const app = new WebApp(page, box)
    await use(app)
    try {
      if (task.result?.state === 'fail') await app.screenshot(`failed ${task.name.replace(/\W+/g, ' ')}`)
    } finally {
      await browser.close()
    }
    expect(errors).toEqual([])
  },
})
