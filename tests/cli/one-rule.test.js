import { expect } from 'vitest'
import { test } from '../support/cli.js'
import { ruleText } from '../support/rule-text.js'

const SECRET = 'sk-live-12345'

test.for([
  'scan -r other.md',
  'scan -r other.md --json',
  'scan -r other.md --changed',
  'test -r other.md --file a.ts',
  'test -r other.md --file a.ts --json',
])(
  "%s withholds what the project's rules call secret, and reports only its own rule",
  (command, { user }) => {
    user.rules({ 'keys.md': ruleText({ condition: 'sk-live-\\d+', redact: true }) })
    user.git('add', '.')
    user.git('commit', '-m', 'Rules')
    user.write({ 'other.md': ruleText({ condition: 'let token.*' }), 'a.ts': `let token = '${SECRET}'\n` })
    const { stdout, stderr } = user.run(command)
    expect(stdout).toContain('other')
    expect(stdout + stderr).not.toMatch(new RegExp(`${SECRET}|keys`))
  },
)

test('a line with no secret is still quoted', ({ user }) => {
  user.rules({ 'keys.md': ruleText({ condition: 'sk-live-\\d+', redact: true }) })
  user.write({ 'other.md': ruleText({ condition: 'let token.*' }), 'a.ts': 'let token = fromVault()\n' })
  for (const command of ['scan -r other.md a.ts', 'test -r other.md --file a.ts'])
    expect(user.run(command).stdout).toContain('fromVault')
})
