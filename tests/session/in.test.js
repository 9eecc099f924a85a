// `in` narrows a rule to the code, the comments or the strings of a changed file.
import { expect } from 'vitest'
import { edit, ruleText, test, write } from '../support/agent.js'

const start = (project, header) =>
  project.start({
    rules: { 'r.md': ruleText({ condition: String.raw`eval\(`, in: 'code', action: 'block', ...header }) },
    files: { 'a.ts': '// eval(old)\n' },
  })

test('uncommenting a line makes a new match, by a tool or by a script', async ({ project }) => {
  const agent = await start(project)
  const calls = [
    edit('a.ts', '// ', ''),
    project.sneak('a.ts', '// eval(x)'),
    project.sneak('a.ts', 'eval(x)'),
  ]
  expect(await agent.fates(...calls)).toEqual(['deny', 'passed', 'owe'])
  await agent.does(edit('a.ts', '\neval(x)', '\n/* eval(x) */'))
  expect(await agent.debts()).toEqual([])
})

test('a streamed write is judged once it is whole', async ({ project }) => {
  const agent = await start(project)
  const harmless = '/* eval(x) */\nconst hint = "eval(x)"\n'
  const { notices } = await agent.turn(write('b.ts', harmless), write('c.ts', 'eval(x)\n'))
  expect(notices.map(({ outcome }) => outcome)).toEqual(['interrupt'])
  expect([project.file('b.ts'), project.file('c.ts')]).toEqual([harmless, undefined])
})

test('prose and commands are left alone, but not the file that a command writes', async ({ project }) => {
  const agent = await start(project)
  expect((await agent.turn('I will not use eval(x).')).notices).toEqual([])
  expect(await agent.fates("echo 'eval(x)'", "echo 'eval(x)' > b.ts")).toEqual(['passed', 'deny'])
})

test('a scope that names commands has them judged whole', async ({ project }) => {
  const agent = await start(project, { scope: 'tool' })
  expect(await agent.fates("echo 'eval(x)'", write('b.ts', '// eval(x)'))).toEqual(['deny', 'passed'])
})
