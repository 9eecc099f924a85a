import { createRequire } from 'node:module'
import { expect } from 'vitest'
import { ANY, bash, edit, ruleText, test, write } from '../support/agent.js'

const PRETTIER = `node "${createRequire(import.meta.url).resolve('prettier/bin/prettier.cjs')}"`

test('a formatter that changes 30 files asks no question, so the next write gets its verdict', async ({
  project,
}) => {
  const agent = await project.start({
    rules: { 'r.md': ruleText({ question: 'Is it rude?', globs: ['src/**'], action: 'block' }) },
    files: Object.fromEntries(
      Array.from({ length: 30 }, (_, n) => [
        `src/${n}.ts`,
        `export const f = x => ({'n': ${n}.50, s: 'a'})\n`,
      ]),
    ),
  })
  expect(await agent.call(bash(`${PRETTIER} --write src`))).toMatchObject({ outcome: 'passed', notices: [] })
  expect(project.file('src/7.ts')).toBe('export const f = (x) => ({ n: 7.5, s: "a" });\n')
  expect(agent.questions).toEqual([])
  expect(await agent.call(write('src/new.ts', 'let a\n'))).toMatchObject({ verdict: 'allow' })
  expect(agent.questions).toHaveLength(1)
})

test('an AST block gives a 1.2 MB file the same verdicts by edit and by sed', async ({ project }) => {
  const agent = await project.start({
    rules: { 'r.md': ruleText({ astCondition: 'eval($A)', globs: ['src/**'], action: 'block' }) },
    files: { 'src/a.ts': `eval(old)\none(a)\ntwo(b)\n${`note("${'x'.repeat(1200)}")\n`.repeat(1000)}` },
  })
  expect(await agent.call(edit('src/a.ts', 'one(', 'first('))).toMatchObject({
    verdict: 'allow',
    notices: [],
  })
  expect(await agent.call(bash('sed -i.old s/two/second/ src/a.ts'))).toMatchObject({
    outcome: 'passed',
    notices: [],
  })

  expect(await agent.call(edit('src/a.ts', 'first(', 'eval('))).toMatchObject({ verdict: 'deny' })
  await agent.call(bash('sed -i.old s/first/eval/ src/a.ts'))
  expect(await agent.owed()).toMatchObject([{ file: 'src/a.ts', quote: 'eval(a)' }])
})

test('that git cannot be used is said only once a comparison has needed it', async ({ project }) => {
  const git = () => {
    throw new Error('no sandbox')
  }
  const agent = await project.start({ rules: { 'r.md': ANY }, files: { 'src/a.ts': 'a\n' }, world: { git } })
  expect((await agent.turn(edit('src/a.ts', 'a', 'b'))).told).toEqual([])
  expect((await agent.turn(edit('src/a.ts', 'b', 'c'), bash('node -e 0'))).told).toEqual([
    expect.stringContaining('git cannot be used: no sandbox'),
  ])
})
