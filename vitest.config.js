import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'cli', dir: 'tests/cli' } },
      { extends: true, test: { name: 'unit', dir: 'tests/unit', setupFiles: 'tests/support/seed.js' } },
      {
        extends: true,
        test: { name: 'e2e', dir: 'tests/e2e', globalSetup: 'tests/support/install-once.js' },
      },
    ],
  },
})
