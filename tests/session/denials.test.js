import { expect } from 'vitest'
import { banned, play, runCode, test, write } from '../support/agent.js'
import { COSTLY, COSTLY_TEXT } from '../support/costly.js'

const HARD = { repeatMode: 'always' }

test('calls from Code Mode are denied until the model has seen the rule, though the program hides it', async ({
  project,
}) => {
  project.rules({ 'r.md': banned() })
  const program = `for (let n = 0; n < 12; n++) await tools.write({ file_path: 'a.ts', content: 'banned' }).catch(() => {})
    await tools.write({ file_path: 'b.ts', content: 'fine' })`
  const agent = await play(project, [runCode(program)])
  expect([project.file('a.ts'), project.file('b.ts'), agent.frames]).toEqual([
    undefined,
    'fine',
    ['reminder:r'],
  ])
})

test('a pattern that cannot be judged is reported for each text, and judges the next', async ({
  project,
}) => {
  project.rules({ 'r.md': banned({ condition: [COSTLY.condition, 'banned'] }) })
  const agent = await play(project, [write('a', COSTLY_TEXT), write('b', COSTLY_TEXT), write('c', 'banned')])
  expect(['a', 'b', 'c'].map((name) => project.file(name))).toEqual([COSTLY_TEXT, COSTLY_TEXT, undefined])
  expect(agent.told).toEqual([
    expect.stringMatching(/r\.md:2: .*could not be judged.*write of a\./),
    expect.stringMatching(/r\.md:2: .*could not be judged.*write of b\./),
    expect.stringContaining('Interrupted'),
  ])
})

test('under a hard block, the call that cannot be judged is denied', async ({ project }) => {
  project.rules({ 'r.md': banned({ ...COSTLY, ...HARD }) })
  await play(project, [write('a', COSTLY_TEXT), write('b', COSTLY_TEXT), write('c', 'fine')])
  expect(['a', 'b', 'c'].map((name) => project.file(name))).toEqual([undefined, undefined, 'fine'])
})

test('prose that cannot be judged does not switch off a hard block on calls', async ({ project }) => {
  project.rules({ 'r.md': banned({ ...COSTLY, ...HARD, interruptMode: 'tool-only' }) })
  await play(project, [{ text: COSTLY_TEXT, ...write('a', 'fine') }, write('b', 'aba')])
  expect([project.file('a'), project.file('b')]).toEqual(['fine', undefined])
})
