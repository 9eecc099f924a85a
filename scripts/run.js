// The entry point of `npm start`, `npm test` and `npm run bench`: fetch what is missing, build, then run.
import { spawnSync } from 'node:child_process'
import { ensureAgents } from './toolchain/agents.js'
import { ensureInstalled, ensureToolchain } from './toolchain/index.js'
import { ensurePowerShell } from './toolchain/powershell.js'
import { inRepo, progress, run } from './toolchain/shell.js'
import { ensureWheel } from './toolchain/wheel.js'

const TASKS = {
  demo: [inRepo('scripts', 'demo', 'index.js')],
  test: [inRepo('node_modules', 'vitest', 'vitest.mjs'), 'run'],
  bench: [inRepo('bench', 'index.js')],
}

/** What only the full suite needs. `without` is what to tell the user, before the reason, if it cannot be had. */
const EXTRAS = [
  {
    name: 'The second host',
    ensure: ensureWheel,
    without: 'Only the first host is tested. The second comes from PyPI, and',
  },
  {
    name: 'The other agents',
    ensure: ensureAgents,
    without: 'Claude Code, Codex and Gemini CLI are not tested. They come from npm, and',
  },
  {
    name: 'PowerShell',
    ensure: ensurePowerShell,
    without: 'Nothing is tested in the real PowerShell. It comes from conda-forge, and',
  },
]

/** @returns what to tell the user of each extra that cannot be had. */
const fetchExtras = () =>
  EXTRAS.flatMap(({ name, ensure, without }) => {
    try {
      ensure()
      return []
    } catch (error) {
      if (process.env.CI) throw new Error(`${name} cannot be had: ${error.message}`, { cause: error })
      return [`${without} ${error.message}`]
    }
  })

const [task, ...given] = process.argv.slice(2)
// `--all` adds the second host, the other agents, PowerShell and the browser to the tests, and to what `setup` fetches.
const all = ['test', 'setup'].includes(task) && given.includes('--all')
const args = given.filter((arg) => !all || arg !== '--all')
try {
  ensureInstalled(inRepo(), "this package's dependencies")
  ensureToolchain()
  const shortfalls = all ? fetchExtras() : []
  if (task !== 'setup') {
    run(process.execPath, [inRepo('scripts', 'build.js')])
    const { status } = spawnSync(process.execPath, [...TASKS[task], ...args], {
      cwd: inRepo(),
      stdio: 'inherit',
      env: { ...process.env, TEST_ALL: all ? '1' : undefined },
    })
    process.exitCode = status ?? 1
  }
  // Last, where the results do not bury it.
  for (const shortfall of shortfalls) progress(shortfall)
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
