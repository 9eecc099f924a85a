import { expect } from 'vitest'
import { bash, play, repositoryIn, ruleText, test, unseenAppend, write } from '../support/agent.js'

const [YES, NO] = ['{"answers":[true]}', '{"answers":[false]}']
const asking = (header) =>
  ruleText({ question: 'Is an error hidden?', scope: 'tool:write', ...header }, 'Report errors.')

test('with another action the call waits for the verdict', async ({ project }) => {
  project.rules({ 'a.md': asking({ action: 'block' }), 'b.md': asking({ question: 'Is it rude?' }) })
  const agent = await play(project, [write('a.ts', 'one'), write('b.ts', 'two')], {
    answers: ['{"answers":[true,false]}', '{"answers":[false,true]}'],
  })
  expect([project.file('a.ts'), project.file('b.ts'), agent.questions.length]).toEqual([undefined, 'two', 2])
  expect(agent.told).toEqual(['Denied by a on the write of a.ts', 'Reminded of b on the write of b.ts'])
})

test('prose is asked about once it is finished, and can be interrupted', async ({ project }) => {
  project.rules({ 'r.md': asking({ scope: 'text', action: 'block' }) })
  const { messages, frames } = await play(project, ['All is well.', 'One test fails.'], {
    answers: [YES, NO],
  })
  expect(messages.filter(({ role }) => role === 'assistant')).toMatchObject([{ text: 'One test fails.' }])
  expect(frames).toEqual(['interrupt:r'])
})

test.for([
  ['an error', () => Promise.reject(new Error('No credit'))],
  ['nonsense', async () => 'I like turtles.'],
])('%s from the judge fails no turn, and only a block denies the call', async ([, askModel], { project }) => {
  for (const action of ['remind', 'interrupt', 'block']) {
    project.rules({ 'r.md': asking({ action }) })
    const { told } = await play(project, [write(`${action}.ts`, 'one')], { world: { askModel } })
    expect([told[0], project.file(`${action}.ts`)]).toEqual([
      expect.stringContaining('could not be judged'),
      action === 'block' ? undefined : 'one',
    ])
  }
})

test('the cap is kept and reported once, and judge.enabled turns questions off', async ({ project }) => {
  project.rules({ 'r.md': asking({ action: 'interrupt' }) })
  const writes = (prefix) => [1, 2, 3, 4].map((n) => write(`${prefix}${n}.ts`, 'a'))
  const capped = await play(project, writes('a'), { config: { judge: { maxPerTurn: 2 } } })
  expect([capped.questions.length, capped.told]).toEqual([2, [expect.stringContaining('judge.maxPerTurn')]])
  const off = await play(project, writes('b'), { config: { judge: { enabled: false } } })
  expect([off.questions, off.told]).toEqual([[], []])
})

test('a change that is found afterwards is asked about, and again only when it changes', async ({
  project,
}) => {
  repositoryIn(project, { 'a.ts': 'a\n' }, { 'r.md': asking({ action: 'block' }) })
  const agent = await play(
    project,
    [bash(unseenAppend('a.ts', 'hide()\n')), 'Done.', bash('echo report > a.ts')],
    { answers: [YES] },
  )
  expect(agent.told).toEqual(['Found on disk by r on a.ts', 'Sent back by r on a.ts'])
  expect(agent.questions.filter((text) => text.includes('+hide()'))).toHaveLength(1)
})
