import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { changeParts, ruleChangesBetween } from '../../src/core/report/changes.ts'
import { linesOf } from '../../src/core/report/parts.ts'
import { PLAIN } from '../../src/core/report/style.ts'
import { read, ruleText, test } from '../support/agent.js'

const BROKEN = ruleText({ condition: '(' })
const rule = (header) => ruleText({ condition: 'xyz', action: 'block', ...header })

async function changesFor(project, { frozen, cwd }) {
  const onDisk = await frozen.reread(await project.snapshot(cwd, frozen.config))
  return ruleChangesBetween(frozen, onDisk, ['main'])
}

const rowsOf = (changes) =>
  linesOf(changeParts(changes), PLAIN).map((line) => line.trim().replace(/ {2,}/g, ' | '))

test('each kind of change to a rule file is told, with what the rule would do', async ({ project }) => {
  project.rules({
    'same.md': BROKEN,
    'mend.md': BROKEN,
    'break.md': rule(),
    'soften.md': rule(),
    'gone.md': rule(),
  })
  const agent = await project.start()
  expect(await changesFor(project, agent)).toBeUndefined()
  project.rules({
    'mend.md': rule(),
    'break.md': BROKEN,
    'soften.md': rule({ action: 'ask' }),
    'style.md': 'Be brief.',
  })
  rmSync(join(agent.cwd, '.agents/rules/gone.md'))
  expect(rowsOf(await changesFor(project, agent))).toEqual([
    'RULE | CHANGE | ACTION | ABOUT',
    'break | changed | broken (was block) | -',
    'mend | mended | block | xyz',
    'soften | changed | ask (was block) | xyz',
    'style | new | always given | -',
    'gone | deleted | off (was block) | xyz',
    '',
    'Problems on disk',
    'PLACE | SEVERITY | PROBLEM',
    expect.stringMatching(/^\.agents\/rules\/break\.md:2 \| error \| This condition is broken/),
  ])
})

test('a new rule names its instructions, and one that the file lacks is a problem', async ({ project }) => {
  project.write({ 'AGENTS.md': '- Never write xyz.\n- Run the tests first.\n' })
  const agent = await project.start()
  const claim = (says) => ({ file: 'AGENTS.md', says })
  project.rules({
    'a.md': rule({ enforces: [claim('Never write xyz'), claim('Something else entirely')] }),
    'b.md': ruleText({ enforces: claim('Run the tests first') }),
  })
  expect(rowsOf(await changesFor(project, agent))).toEqual(
    expect.arrayContaining([
      'a | new | block | Enforces AGENTS.md: "Never write xyz"',
      expect.stringMatching(/Cannot be traced to AGENTS\.md: "Something else entirely"$/),
      expect.stringMatching(/^b \| new \| .* \| Does not enforce AGENTS\.md: "Run the tests first"$/),
      expect.stringMatching(/a\.md:\d \| warning \| AGENTS\.md no longer says "Something else entirely"/),
    ]),
  )
})

test('a change to the settings shows each setting, and each rule that it affects', async ({ project }) => {
  project.write({ 'AGENTS.md': '- Run the tests first.\n' })
  project.rules({ 'a.md': rule() })
  const agent = await project.start()
  project.write({
    '.agents/rules.yml': `rules: { a: off, run-tests: block }\nenforces: { run-tests: { file: AGENTS.md, says: Run the tests first } }`,
  })
  expect(rowsOf(await changesFor(project, agent))).toEqual([
    'RULE | CHANGE | ACTION | ABOUT',
    'a | by another file | off (was block) | -',
    'run-tests | by another file | block (was off) | Enforces AGENTS.md: "Run the tests first"',
    '',
    '.agents/rules.yml',
    'SETTING | NOW',
    'rules.a | off (was not set)',
    'rules.run-tests | block (was not set)',
  ])
})

test('settings that cannot be read are a change with an error', async ({ project }) => {
  const agent = await project.start()
  project.write({ '.agents/rules.yml': 'rules: [' })
  expect(await changesFor(project, agent)).toMatchObject({ files: 1, problems: [{ severity: 'error' }] })
})

test('a package that the agent has been in is compared too, and the version follows it', async ({
  project,
}) => {
  project.write({ 'web/a.txt': 'a' })
  const agent = await project.start()
  await agent.does(read('web/a.txt'))
  project.write({ 'web/.agents/rules/a.md': rule() })
  const first = await changesFor(project, agent)
  expect(rowsOf(first)).toContain('web/.agents/rules/a.md | new | block | xyz')
  expect((await changesFor(project, agent)).version).toBe(first.version)
  project.write({ 'web/.agents/rules/a.md': rule({ condition: 'abc' }) })
  expect((await changesFor(project, agent)).version).not.toBe(first.version)
  await agent.reload()
  expect(await changesFor(project, agent)).toBeUndefined()
})
