// The host's part in judging commands. The logic is tested in tests/session/shell.test.js.
import { describe, expect } from 'vitest'
import { sharingTest as test } from '../support/e2e.js'
import {
  bash,
  call,
  fileIn,
  lastFrames,
  MORE_TOOLS,
  play,
  read,
  ruleText,
  toolResults,
  write,
} from '../support/enforcing.js'
import { inMode, MODES, repositoryIn } from '../support/shell.js'

test("a forced push is stopped in the shell and in another plugin's terminal, and a mention of one is not", async ({
  box,
}) => {
  // No remote exists here, so no push could do anything.
  repositoryIn(box, {}, { 'r.md': ruleText({ command: { run: 'git push', with: '-f' }, action: 'block' }) })
  await play(
    box,
    [bash('git push -f'), call('terminal_send', { text: 'git push -f' }), bash('echo git push -f')],
    MORE_TOOLS,
  )
  expect([lastFrames(box), toolResults(box.model.requests.at(-1))]).toEqual([
    ['interrupt:r', 'interrupt:r'],
    ['git push -f\n'],
  ])
})

describe.for(MODES)('with %s', (mode) => {
  test('a protected file is guarded from the shell and the tools', async ({ box }) => {
    repositoryIn(
      box,
      { 'db/1.sql': 'one', '.env': 'KEY' },
      {
        'db.md': ruleText({ protect: ['modify', 'delete'], globs: 'db/**' }),
        'env.md': ruleText({ protect: ['read'], globs: '.env' }),
      },
    )
    const lines = [
      'rm db/1.sql',
      'git mv db/1.sql db/2.sql',
      'sed -i s/one/two/ db/*.sql',
      'rm -r db',
      'cat .env',
    ]
    const { told } = await play(
      box,
      [...lines.map((line) => bash(line)), read('.env'), bash('cat db/1.sql'), write('db/3.sql', 'three')],
      inMode(mode),
    )
    expect(told.map((line) => line.split(' on ')[0])).toEqual([
      ...Array(3).fill('Interrupted by db'),
      'Denied by db',
      ...Array(2).fill('Interrupted by env'),
    ])
    expect(['db/1.sql', 'db/3.sql'].map((name) => fileIn(box, name))).toEqual(['one', 'three'])
    expect(box.model.requests.at(-1).text).not.toContain('KEY')
  })
})
