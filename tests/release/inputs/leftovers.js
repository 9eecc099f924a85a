import { AGENTS, stepsOf } from './hooks.js'

const claude = stepsOf('claude')

/**
 * Projects as the release leaves them. The recording runs `commands` on `fixture`, and keeps the outcome as a fixture
 * of its own, so that later commits open what the release itself wrote.
 */
export const LEFTOVERS = {
  owing: {
    fixture: 'hooked',
    commands: [
      {
        // The session stores its rules, and the built-in ones would be most of the recording.
        args: ['hook', 'claude', '--config', '../own-rules.yml'],
        events: [
          ...claude.start('startup'),
          ...claude.prompt('Generate it.'),
          ...claude.run('sh generate.sh', { 'out/report.txt': 'An old DRAFT\nA new DRAFT\n' }),
        ],
      },
    ],
  },
  installed: {
    fixture: 'own settings',
    commands: [{ args: ['install', ...AGENTS] }, { args: ['install', ...AGENTS, '--global'] }],
  },
}
