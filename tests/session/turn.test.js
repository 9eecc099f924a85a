import { expect } from 'vitest'
import { ANY, bash, call, test, unseenAppend, write } from '../support/agent.js'

test('a write is cut off, a job is found out, and the debt outlasts saving the state', async ({
  project,
}) => {
  const agent = await project.start({ rules: { 'r.md': ANY }, files: { 'src/a.ts': '' } })
  const job = bash(unseenAppend('src/a.ts', 'let b: any\n'), { run_in_background: true })
  const { end, notices } = await agent.turn(write('src/a.ts', 'let a: any\n'), job, call('job_output', {}))
  expect([end, notices.map(({ outcome }) => outcome)]).toEqual([
    'failed',
    ['interrupt', 'owe', 'send-back', 'send-back', 'send-back', 'fail'],
  ])
  await agent.saveAndLoad()
  expect(await agent.call(bash('git commit -am Work'))).toMatchObject({ verdict: 'deny', outcome: 'refused' })
  project.sh('git checkout src')
  expect(await agent.owed()).toEqual([])
})
