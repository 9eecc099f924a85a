import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { ALL } from './all.js'
import { HOST, test as base } from './e2e.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']
const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync)

/** Only `npm test -- --all` uses the browser. In CI a missing one fails the tests, so that none is skipped unseen. */
export const hasBrowser = ALL && Boolean(executablePath || process.env.CI)
if (ALL && !hasBrowser)
  console.warn('The web tests are skipped: put chromium on PATH, or set CHROMIUM to a browser.')

/** The host's web app, as a user works it. */
class WebApp {
  constructor(browser, box) {
    this.browser = browser
    this.box = box
  }

  errors = []

  /** Goes on in a new window, which remembers what the last one did. It reaches only loopback. */
  async newPage(locale = 'en-US') {
    const [address, storageState] = [this.page?.url(), await this.page?.context().storageState()]
    await this.page?.context().close()
    const page = await this.browser.newPage({ viewport: { width: 1180, height: 960 }, locale, storageState })
    await page.context().route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => route.abort(),
    )
    // The second host's page is slow to load on a busy machine.
    page.setDefaultTimeout(90_000)
    page.on('pageerror', (error) => this.errors.push(error.stack))
    page.on('console', (message) => {
      // The second host asks itself what an inherited turn changed in git, and has no answer.
      const isHostsOwn = message.location().url.includes('/api/changes.summary')
      if (message.type() === 'error' && !isHostsOwn)
        this.errors.push(`${message.text()} (${message.location().url})`)
    })
    this.page = page
    if (address) await page.goto(address)
  }

  button = (name) => this.page.getByRole('button', { name, exact: true })
  text = (text) => this.page.getByText(text).filter({ visible: true })
  shows = (text) => this.text(text).last().waitFor()
  lacks = (text) => this.text(text).first().waitFor({ state: 'detached' })

  card = (name) => this.page.getByRole('note', { name, exact: true })
  /** The text of each card, on one line. */
  cards = async () =>
    (await this.page.getByRole('note').allInnerTexts()).map((text) => text.replace(/\s+/g, ' '))
  status = (label) => this.button(`Rules: ${label}`)

  /** Sends a command, and gives its row once the reply is there. */
  async command(line) {
    // Without a space, Enter would only choose the command from the menu.
    await this.send(line.includes(' ') ? line : `${line} `)
    const row = this.page.getByRole('region', { name: line, exact: true }).last()
    await row.locator('.ar-reply').waitFor()
    return row
  }

  /** Stops dsh and starts it again, with the page out of the way. */
  async restart() {
    await this.page.goto('about:blank')
    await this.server.stop()
    this.server = await this.box.web()
    await this.page.goto(this.server.url)
  }

  /** Starts the host, and opens the project as the workspace. */
  async open(options) {
    const { page, box } = this
    box.write({ 'src/.keep': '' })
    this.server = await box.web(options)
    await page.goto(this.server.url)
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
    const { chromium } = await import('playwright-core')
    const browser = await chromium.launch({
      executablePath,
      args: ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    })
    const app = new WebApp(browser, box)
    await app.newPage()
    await use(app)
    try {
      if (task.result?.state === 'fail') await app.screenshot(`failed ${task.name.replace(/\W+/g, ' ')}`)
    } finally {
      await browser.close()
    }
    // A hard failure here would keep the host from being stopped.
    expect.soft(app.errors).toEqual([])
  },
})
