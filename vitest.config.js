import { defineConfig } from 'vitest/config'
import { hasAgents } from './scripts/toolchain/agents.js'
import { withPowerShell } from './scripts/toolchain/powershell.js'
import { hasWheel } from './scripts/toolchain/wheel.js'
import { ALL } from './tests/support/all.js'

if (ALL) Object.assign(process.env, withPowerShell(process.env))

/** This file mocks a module, so it cannot share the modules that other files have loaded. */
const MOCKING = 'patterns.test.js'

const unit = (name, options) => ({
  extends: true,
  test: { name, dir: 'tests/unit', setupFiles: 'tests/support/seed.js', ...options },
})

const onHost = (host) => ({ globalSetup: 'tests/support/install-once.js', provide: { host } })

const endToEnd = (name, host) => ({
  extends: true,
  test: {
    name,
    dir: 'tests/e2e',
    ...onHost(host),
    // A worker goes on to the next file, and so keeps its shared host.
    isolate: false,
  },
})

/** The scenarios in dsh are a project of their own, so that the other agents need not wait for an install into dsh. */
const IN_DSH = 'dsh.test.js'

const agents = (name, options) => ({ extends: true, test: { name, dir: 'tests/agents', ...options } })

export default defineConfig({
  test: {
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // A worker has its shared hosts to stop and remove.
    teardownTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'cli', dir: 'tests/cli', isolate: false } },
      unit('unit', { exclude: [MOCKING], isolate: false }),
      unit('unit-mocked', { include: [MOCKING] }),
      { extends: true, test: { name: 'session', dir: 'tests/session', isolate: false } },
      endToEnd('e2e', 'npm'),
      // `npm test -- --all` installs the wheel and the agents first, and says so if it cannot.
      ...(ALL && hasWheel() ? [endToEnd('e2e-wheel', 'wheel')] : []),
      ...(ALL && hasAgents() ? [agents('agents', { include: ['*.test.js'], exclude: [IN_DSH] })] : []),
      ...(ALL ? [agents('agents-dsh', { ...onHost('npm'), include: [IN_DSH] })] : []),
    ],
  },
})
