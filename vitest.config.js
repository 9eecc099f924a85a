import { defineConfig } from 'vitest/config'
import { hasWheel } from './scripts/toolchain/wheel.js'

// `npm test -- --all` sets this, to add the second host and the browser.
const all = Boolean(process.env.TEST_ALL)

const endToEnd = (name, host) => ({
  extends: true,
  test: {
    name,
    dir: 'tests/e2e',
    globalSetup: 'tests/support/install-once.js',
    provide: { host, all },
    // A worker goes on to the next file, and so keeps its shared host.
    isolate: false,
  },
})

export default defineConfig({
  test: {
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'cli', dir: 'tests/cli', isolate: false } },
      { extends: true, test: { name: 'unit', dir: 'tests/unit', setupFiles: 'tests/support/seed.js' } },
      { extends: true, test: { name: 'session', dir: 'tests/session', isolate: false } },
      endToEnd('e2e', 'npm'),
      // `npm test -- --all` installs the wheel first, and says so if it cannot.
      ...(all && hasWheel() ? [endToEnd('e2e-wheel', 'wheel')] : []),
    ],
  },
})
