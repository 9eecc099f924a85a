import { expect } from 'vitest'
import { repositoryIn, ruleText, test, write } from '../support/agent.js'
import { call } from '../support/script.js'

test('a commit in PowerShell is told a join that 5.1 has, and that join gets through', async ({
  project,
}) => {
  const header = { globs: 'src/**', requireCommand: 'npm test', action: 'block', before: 'git commit' }
  repositoryIn(project, { 'src/a.js': '' }, { 'tests.md': ruleText(header, 'Test your work.') })
  const ran = []
  const pwsh = ({ command }) => (ran.push(command), { outcome: 'passed', text: '' })
  const agent = await project.start({ tools: { pwsh } })
  const joined = 'npm test; if ($?) { git commit -am A }'
  const { end, notices } = await agent.turn(
    write('src/a.js', 'a'),
    call('pwsh', { command: 'npm test; git commit -am A' }),
    call('pwsh', { command: joined }),
    'Done.',
  )
  expect(notices.map(({ violations }) => violations[0].owing.remedy)).toEqual([
    expect.stringContaining('`FIRST; if ($?) { SECOND }`'),
  ])
  expect([end, ran]).toEqual(['completed', [joined]])
})
