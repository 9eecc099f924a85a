// The entry point of `npm start`, `npm test` and `npm run bench`: fetch what is missing, build, then run.
import { spawnSync } from 'node:child_process'
import { ensureToolchain } from './toolchain/index.js'
import { inRepo, run } from './toolchain/shell.js'

const TASKS = {
  demo: [inRepo('scripts', 'demo', 'index.js')],
  test: [inRepo('node_modules', 'vitest', 'vitest.mjs'), 'run'],
  bench: [inRepo('bench', 'index.js')],
}

const [task, ...args] = process.argv.slice(2)
try {
  ensureToolchain()
  if (task !== 'setup') {
    run(process.execPath, [inRepo('scripts', 'build.js')])
    const { status } = spawnSync(process.execPath, [...TASKS[task], ...args], {
      cwd: inRepo(),
      stdio: 'inherit',
    })
    process.exitCode = status ?? 1
  }
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
