// The entry point of `npm start`, `npm test` and `npm run bench`: fetch what is missing, build, then run.
import { spawnSync } from 'node:child_process'
import { ensureInstalled, ensureToolchain } from './toolchain/index.js'
import { inRepo, progress, run } from './toolchain/shell.js'
import { ensureWheel } from './toolchain/wheel.js'

const TASKS = {
  demo: [inRepo('scripts', 'demo', 'index.js')],
  test: [inRepo('node_modules', 'vitest', 'vitest.mjs'), 'run'],
  bench: [inRepo('bench', 'index.js')],
}

/** @returns what to tell the user if the second host cannot be had. */
function fetchSecondHost() {
  try {
    return ensureWheel()
  } catch (error) {
    if (process.env.CI) throw new Error(`The second host cannot be had: ${error.message}`, { cause: error })
    return `Only the first host is tested. The second comes from PyPI, and ${error.message}`
  }
}

const [task, ...given] = process.argv.slice(2)
// `--all` adds the second host and the browser to the tests, and to what `setup` fetches.
const all = ['test', 'setup'].includes(task) && given.includes('--all')
const args = given.filter((arg) => !all || arg !== '--all')
try {
  ensureInstalled(inRepo(), "this package's dependencies")
  ensureToolchain()
  const shortfall = all ? fetchSecondHost() : undefined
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
  if (shortfall) progress(shortfall)
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
