// `changed`: a change adds, removes or alters a match.
import { describe, expect } from 'vitest'
import { parseRule } from '../../src/core/rules/parse.ts'
import { edit, ruleText, test, write } from '../support/agent.js'

const STORE = 'type Store interface {\n\tF() int\n\tG(\n\t\ta int,\n\t\tb string,\n\t)\n}\n'
const CLOCK = 'type Clock interface {\n\tNow() int\n}\n'
const fileOf = (...parts) => `package a\n\n${parts.join('\n')}\nfunc run() { one() }\n`
const FILES = { 'a.go': fileOf(STORE, CLOCK), 'b.go': fileOf() }
const COMMIT = 'git add -A && git commit --allow-empty -qm Work'
const POINTER = edit('a.go', 'F() int', 'F() *int')
const ELSEWHERE = edit('a.go', 'one()', 'two()')
const SED = "sed -i.old 's/F() int/F() *int/; s/b string/b bool/' a.go && rm a.go.old"

const CHANGES = Object.entries({
  'a sign': POINTER,
  'swapped parameters': edit('a.go', 'a int,\n\t\tb string,', 'b string,\n\t\ta int,'),
  'a new match': write('b.go', fileOf(CLOCK)),
  'a lost match': edit('a.go', CLOCK, ''),
  'a new file': write('c.go', fileOf(CLOCK)),
  'a deleted file': 'rm a.go',
})
const NO_CHANGES = Object.entries({
  'an edit elsewhere': [ELSEWHERE],
  'a rename and an edit elsewhere': ['git mv a.go c.go', edit('c.go', 'one()', 'two()')],
  'another order': [write('a.go', fileOf(CLOCK, STORE))],
  'joined lines beside an edit': [
    write('a.go', fileOf('type Store interface {\n  F() int\n  G(a int, b string)\n}\n', CLOCK, 'var x int')),
  ],
  'files without a match': ['rm b.go', write('c.go', 'package a\n')],
})

const INTERFACE = { kind: 'type_spec', has: { field: 'type', kind: 'interface_type' } }
const start = (project, header) =>
  project.start({
    rules: { 'r.md': ruleText({ changed: INTERFACE, globs: ['*.go'], action: 'block', ...header }) },
    files: FILES,
  })

describe('alone', () => {
  test('denies each change to a match, and says what it would do', async ({ project }) => {
    const agent = await start(project)
    expect(await agent.fates(...CHANGES.map(([, call]) => call))).toEqual(CHANGES.map(() => 'deny'))
    expect(agent.results[0]).toContain('would be altered or removed in a.go.')
    expect(agent.results[0]).not.toContain('moving')
    expect(agent.results[2]).toContain('It matched `Clock interface')
    expect(agent.results[5]).toContain('would be removed along with the file a.go.')
  })

  test.for(NO_CHANGES)('lets by %s', async ([, calls], { project }) => {
    const agent = await start(project)
    await agent.does(...calls, COMMIT)
    expect(await agent.debts()).toEqual([])
  })

  test('still holds in a renamed file', async ({ project }) => {
    const agent = await start(project)
    await agent.does('git mv a.go c.go', edit('c.go', 'one()', 'two()'))
    expect(await agent.fates(edit('c.go', CLOCK, ''))).toEqual(['deny'])
  })

  test('is owed until the match is put back, in any number of steps', async ({ project }) => {
    const agent = await start(project)
    expect(await agent.fates(ELSEWHERE, SED, COMMIT)).toEqual(['passed', 'owe', 'hold'])
    expect(agent.text).toContain('Put that part of the file back')
    await agent.fates(edit('a.go', 'F() *int', 'F() int'))
    expect(await agent.debts()).toEqual(['r a.go'])
    await agent.does(edit('a.go', 'b bool', 'b string'), COMMIT)
    expect(await agent.fates(POINTER)).toEqual(['deny'])
  })

  test('does not blame the agent for what git or the user changed', async ({ project }) => {
    const agent = await start(project)
    project.sh(`git switch -qc other && ${SED} && git commit -qam Other && git switch -q -`)
    await agent.does('git merge -q other', ELSEWHERE)
    project.write({ 'a.go': project.file('a.go').replace('Now()', 'Then()') })
    await agent.does(edit('a.go', 'two()', 'three()'), COMMIT)
  })

  test('looks only at the parts that in names', async ({ project }) => {
    const agent = await start(project, { changed: 'v\\d', in: 'strings' })
    const calls = [edit('b.go', 'one()', 'one(v1)'), edit('b.go', 'v1', '"v1"')]
    expect(await agent.fates(...calls)).toEqual(['passed', 'deny'])
  })
})

describe('before an obligation', () => {
  const HEADER = { requireCommand: 'echo generate', before: 'git commit' }

  test.for(CHANGES)('is set off by %s', async ([, call], { project }) => {
    const agent = await start(project, HEADER)
    expect(await agent.fates(call, COMMIT, 'echo generate', COMMIT)).toEqual([
      'passed',
      'deny',
      'passed',
      'passed',
    ])
  })

  test.for(NO_CHANGES)('is not set off by %s', async ([, calls], { project }) => {
    const agent = await start(project, HEADER)
    expect((await agent.fates(...calls, COMMIT)).at(-1)).toBe('passed')
  })

  test.for([
    ['passed', [ELSEWHERE]],
    ['deny', [ELSEWHERE, edit('a.go', 'Now()', 'Then()')]],
  ])('after the run, only a further change to a match counts: %s', async ([fate, calls], { project }) => {
    const agent = await start(project, HEADER)
    expect((await agent.fates(POINTER, 'echo generate', ...calls, COMMIT)).at(-1)).toBe(fate)
  })
})

const parse = (line) => parseRule('r', `---\nglobs: '*.go'\n${line}\n---\nBody.`)

test.for(['2024-05-01', 'v2.1', 'by the platform team'])('changed: %s is a remark', (remark) => {
  expect(parse(`changed: ${remark}`).rule.kind).toBe('path')
})

test.for(['change', 'changes'])('%s is not taken for a typo', (key) => {
  expect(parse(`${key}: x`).problems).toEqual([])
})
