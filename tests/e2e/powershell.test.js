import { expect } from 'vitest'
import { test } from '../support/e2e.js'
import { call, ruleText, toolResults, turn } from '../support/enforcing.js'
import { hasPowerShell, POWERSHELL } from '../support/powershell.js'

const pwsh = (command) => call('pwsh', { command, description: 'Read a file' })

test.runIf(hasPowerShell)('in PowerShell, `type` reads a file, but not a protected one', async ({ box }) => {
  box.write({
    '.agents/rules/env.md': ruleText({ globs: '.env', protect: ['read'] }, 'Never read the secrets.'),
    '.env': 'TOKEN=hush\n',
    'notes.txt': 'Open to all.\n',
  })
  const session = await (await box.start({ patch: POWERSHELL })).create()
  await turn(box, session, pwsh('type notes.txt'), pwsh('type .env'))
  const last = box.model.requests.at(-1)
  expect(toolResults(last)[0]).toContain('Open to all.')
  expect(last.text).toContain('Never read the secrets.')
  expect(last.text).not.toContain('hush')
})
