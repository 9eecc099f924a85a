import { execFile } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from 'vitest'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { ALL } from '../support/all.js'
import { blocksIn, HOST, test as base } from '../support/e2e.js'

// The demo uses the first host, whichever one is under test.
const test = base.runIf(HOST.name === 'npm')

/** Runs the demo for a user whose home folder is the sandbox's. */
function demo(box, env, args = []) {
  const user = { HOME: box.home, USERPROFILE: box.home, npm_config_userconfig: join(homedir(), '.npmrc') }
  return promisify(execFile)(process.execPath, [inRepo('scripts', 'demo', 'index.js'), ...args], {
    env: { ...process.env, ...user, ...env },
  })
}

test("the demo says that its model is scripted, and leaves the user's own folders alone", async ({
  bare,
}) => {
  bare.globalRules({ 'mine.md': 'Private.' })
  const { stdout } = await demo(bare, { DEEPSEEK_API_KEY: '' })
  expect(stdout).toContain('scripted')
  expect(stdout).toContain('<rule origin="project" path=".agents/rules/testing.md">')
  expect(stdout).toMatch(
    /cut off.*<system-interrupt reason="rule_violation" rule="no-any".*bash call on src.*reason="unfinished" rule="run-tests".*node --test.*on disk.*items: \{ cents/s,
  )
  expect(stdout.match(/^=== Sent to the model: Sent back/gm)).toHaveLength(1)
  expect(stdout).not.toContain('Private.')
  expect(readdirSync(bare.home)).not.toContain('.dsh')
})

// The demo installs the plugin each time, which is slow.
base.runIf(ALL && HOST.name === 'npm')("with a key, the demo uses the user's endpoint", async ({ bare }) => {
  const { url } = bare.model
  const { stdout } = await demo(bare, {
    DEEPSEEK_API_KEY: 'key',
    DEEPSEEK_BASE_URL: url,
    DEEPSEEK_SEARCH_BASE_URL: url,
  })
  expect(stdout).toContain('normal sandbox')
  expect(stdout).toContain(blocksIn(bare.model.requests[0])[0])
})

base.runIf(ALL && HOST.name === 'npm' && process.platform !== 'win32')(
  'with --web the demo serves the web app, with the plugin, until it is stopped',
  async ({ bare }) => {
    const running = demo(bare, { DEEPSEEK_API_KEY: '' }, ['--web', '--no-open'])
    const address = new Promise((resolve) =>
      running.child.stdout.on('data', (text) => {
        const [, url] = /Open (http:\S+), then/.exec(text) ?? []
        if (url) resolve(url)
      }),
    )
    try {
      const page = await fetch(await Promise.race([address, running]))
      expect(await page.text()).toContain('dsh-agents-rules')
    } finally {
      running.child.kill()
    }
    expect((await running).stdout).toContain('Send: /rules')
  },
)
