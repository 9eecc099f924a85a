// `removed`: a change may not leave a file with fewer matches, unless they have moved.
import { describe, expect } from 'vitest'
import { bash, edit, ruleText, test, together, write } from '../support/agent.js'

const testOf = (name) => `it('${name}', () => {\n  expect(run('${name}')).toBe(true)\n})\n`
const [ADDS, ROUNDS, TAXES, SCRATCH] = ['adds', 'rounds', 'taxes', 'scratch'].map(testOf)
const [A, B] = ['tests/a.test.js', 'tests/b.test.js']
const FILES = { [A]: ADDS + ROUNDS, [B]: TAXES, '.gitignore': 'dist\n' }
const HEADER = { removed: String.raw`\bit\(`, globs: ['*.test.js'], action: 'block' }
const COMMIT = 'git add -A && git commit --allow-empty -qm Work'

const CUT = edit(A, ROUNDS, '')
const CUT_BY_SED = `sed -i.old '4,6d' ${A} && rm ${A}.old`
const PASTE = edit(B, TAXES, TAXES + ROUNDS)
const PUT_BACK = edit(A, ADDS, ADDS + ROUNDS)
const ADD = edit(A, ADDS, SCRATCH + ADDS)

const start = (project, header, files) =>
  project.start({ rules: { 'keep.md': ruleText({ ...HEADER, ...header }) }, files: { ...FILES, ...files } })

describe('a rule that blocks', () => {
  test('denies each way that shows before the call', async ({ project }) => {
    const agent = await start(project)
    const ways = [CUT, write(A, ADDS), `rm ${A}`, `git rm -q ${A}`, 'rm -r tests', `echo > ${A}`]
    expect(await agent.fates(...ways)).toEqual(ways.map(() => 'deny'))
    expect(await agent.fates(`mv ${A} tests/a.off`, `mv ${A} ../a.test.js`)).toEqual(['deny', 'deny'])
    expect(agent.results[0]).toContain(`\`it('rounds', () => {\` would be removed from ${A}.`)
    expect(agent.results[0]).toContain('write it there first, or in the same call')
    expect(agent.results[2]).toContain(`would be removed along with the file ${A}.`)
  })

  test.for(
    Object.entries({
      'a test that is reworded': [edit(A, "it('rounds'", "it('rounds up'")],
      'a file that is renamed and then reworded': [
        `git mv ${A} tests/c.test.js`,
        edit('tests/c.test.js', "it('rounds'", "it('rounds up'"),
      ],
      'a folder that is renamed': ['mv tests spec'],
      'a test that is pasted and then cut': [PASTE, CUT],
      'a test that moves up in its file': [edit(A, ADDS, ROUNDS + ADDS), write(A, ROUNDS + ADDS)],
      'a test that one command moves': [`tail -n 3 ${A} >> ${B} && ${CUT_BY_SED}`],
      'a file that is merged into another': [`cat ${A} >> ${B} && rm ${A}`],
      'a file that is renamed and partly written again': [
        `mv ${A} tests/c.test.js`,
        write(A, ADDS),
        edit('tests/c.test.js', ADDS, ''),
      ],
      'a scratch test': [ADD, edit(A, SCRATCH, '')],
      'a scratch test that is taken back by git': [ADD, `git checkout ${A}`],
      'a scratch file': [write('x.test.js', SCRATCH + ADDS), write('x.test.js', ADDS), 'rm x.test.js'],
    }),
  )('lets by %s', async ([, calls], { project }) => {
    const agent = await start(project)
    await agent.does(...calls, COMMIT)
    expect(await agent.debts()).toEqual([])
  })

  test('takes no notice of what git ignores', async ({ project }) => {
    const agent = await start(project, {}, { 'dist/a.test.js': ADDS })
    await agent.does('rm -r dist', write('dist/a.test.js', ROUNDS))
    expect(await agent.debts()).toEqual([])
    expect(await agent.fates(CUT)).toEqual(['deny'])
  })

  test('takes one paste to account for one cut', async ({ project }) => {
    const agent = await start(project)
    expect(await agent.fates(PASTE, CUT, edit(B, ROUNDS, ''))).toEqual(['passed', 'passed', 'deny'])
  })

  test('tells a reworded test from the one that has moved', async ({ project }) => {
    const agent = await start(project)
    await agent.does(PASTE, write(A, ADDS.replace('adds', 'sums')))
  })

  test('interrupts a reply that cuts first, but not one that pastes first', async ({ project }) => {
    const agent = await start(project)
    const { end, notices } = await agent.turn(together(CUT, PASTE), together(PASTE, CUT))
    expect([end, ...notices.map(({ outcome }) => outcome)]).toEqual(['completed', 'interrupt'])
    expect(project.file(A)).toBe(ADDS)
  })

  test.for([
    ['putting it back', PUT_BACK],
    ['adding it to another file', PASTE],
  ])('is owed what a command removed, until %s', async ([, mend], { project }) => {
    const agent = await start(project)
    expect(await agent.fates(CUT, CUT_BY_SED, COMMIT)).toEqual(['deny', 'owe', 'hold'])
    expect(agent.text).toContain(`\`it('rounds', () => {\` was removed from ${A}.`)
    expect(agent.text).toContain('Put back what was removed')
    await agent.saveAndLoad()
    expect(await agent.debts()).toEqual([`keep ${A}`])
    await agent.does(mend, COMMIT)
  })

  test('is owed a file that a script deleted, until the user forgives it', async ({ project }) => {
    const agent = await start(project)
    expect((await agent.turn(bash(project.script(`rm ${B}`)))).end).toBe('failed')
    expect(await agent.debts()).toEqual([`keep ${B}`])
    await agent.forgive()
    await agent.does(COMMIT)
  })

  test('is not misled by tests that were added earlier', async ({ project }) => {
    const agent = await start(project)
    await agent.does(ADD)
    expect(await agent.fates(CUT, project.script(`sed -i.old '7,9d' ${A}`))).toEqual(['deny', 'owe'])
    expect(await agent.debts()).toEqual([`keep ${A}`])
  })

  test('does not blame the agent for what git or the user removed', async ({ project }) => {
    const agent = await start(project)
    project.sh(`git switch -qc other && git rm -q ${B} && git commit -qm Drop && git switch -q -`)
    await agent.does('git merge -q other', ADD)
    project.write({ [A]: SCRATCH + ADDS })
    await agent.does(edit(A, "it('adds'", "it('sums'"), COMMIT)
  })

  test('lets a scratch test go after the user has edited its file', async ({ project }) => {
    const agent = await start(project)
    await agent.does(ADD)
    project.write({ [A]: `// Mine\n${project.file(A)}` })
    await agent.does(edit(A, SCRATCH, ''), COMMIT)
    expect(await agent.debts()).toEqual([])
  })

  test('is owed a test that was reworded in order to be cut', async ({ project }) => {
    const agent = await start(project)
    await agent.does(edit(A, "it('rounds'", "it('other'"), write(A, ADDS))
    expect(await agent.fates(COMMIT)).toEqual(['hold'])
  })

  test('keeps a test that the user has added to a file of the session', async ({ project }) => {
    const agent = await start(project)
    await agent.does(write('x.test.js', SCRATCH))
    project.write({ 'x.test.js': SCRATCH + testOf('theirs') })
    expect(await agent.fates(write('x.test.js', SCRATCH))).toEqual(['deny'])
  })

  test('reads CRLF as LF', async ({ project }) => {
    const crlf = (text) => text.replaceAll('\n', '\r\n')
    const agent = await start(project, { removed: String.raw`\bit\(.*\{\n` })
    expect(await agent.fates(write(A, crlf(ADDS + ROUNDS)), write(A, crlf(ADDS)))).toEqual(['passed', 'deny'])
  })
})

test('a rule that interrupts lets the second try stand', async ({ project }) => {
  const agent = await start(project, { action: 'interrupt' })
  const { end, notices } = await agent.turn(CUT, CUT)
  expect([end, ...notices.map(({ outcome }) => outcome)]).toEqual(['completed', 'interrupt', 'let-through'])
  expect(await agent.debts()).toEqual([])
})

test('a removed secret is not quoted, whichever rule makes it one', async ({ project }) => {
  project.rules({ 'secret.md': ruleText({ condition: 'rounds', redact: true }) })
  const agent = await start(project)
  expect(await agent.fates(write(A, ADDS), `rm ${A}`, CUT_BY_SED)).toEqual(['deny', 'deny', 'owe'])
  expect(agent.text + agent.told).not.toContain('rounds')
  expect(agent.text).toContain('A match, whose text is withheld, was removed')
})

test('with in: code, a test that is commented out is removed', async ({ project }) => {
  const agent = await start(project, { in: 'code' }, { [B]: `${TAXES}// it('old')\n` })
  expect(await agent.fates(edit(A, ROUNDS, `/* ${ROUNDS} */`), write(B, TAXES))).toEqual(['deny', 'passed'])
})

test.for([
  ['an edit', CUT, 'send-back'],
  ['a deletion', `rm ${A}`, 'send-back'],
  ['a rename', `mv ${A} tests/c.test.js`, 'allow'],
  ['a move', `tail -n 3 ${A} >> ${B} && ${CUT_BY_SED}`, 'allow'],
  ['an addition', ADD, 'allow'],
])('%s under removed and requireChange', async ([, call, verdict], { project }) => {
  const agent = await start(project, { requireChange: 'CHANGELOG.md' })
  await agent.does(call)
  expect((await agent.finish()).verdict).toBe(verdict)
  await agent.does(write('CHANGELOG.md', 'A test is gone.'))
  expect((await agent.finish()).verdict).toBe('allow')
})

describe('with before: finish', () => {
  const LATE = { before: 'finish', action: 'interrupt' }

  test.for(
    Object.entries({
      'cut and then pasted': [CUT, PASTE],
      'deleted with its file and then written': [bash(`rm ${B}`), write('c.test.js', TAXES)],
      'cut and then written anew': [CUT, edit(A, ADDS, ADDS + testOf('rounds up'))],
    }),
  )('a test may be %s', async ([, replies], { project }) => {
    const agent = await start(project, LATE)
    expect(await agent.turn(...replies)).toMatchObject({ end: 'completed', notices: [] })
  })

  test.for([
    ['interrupt', ['send-back', 'left-undone']],
    ['remind', ['left-undone']],
  ])('%s speaks at the end of that turn, and of no later one', async ([action, outcomes], { project }) => {
    const agent = await start(project, { ...LATE, action })
    const { notices } = await agent.turn(ADD, CUT, bash(COMMIT))
    expect(notices.map(({ outcome }) => outcome)).toEqual(outcomes)
    expect(agent.told.at(-1)).toContain(`the removal of "it('rounds', () => {" from ${A}`)
    expect((await agent.turn(edit(A, SCRATCH, SCRATCH + TAXES))).notices).toEqual([])
    expect((await agent.turn(edit(A, ADDS, ''))).notices.map(({ outcome }) => outcome)).toEqual(outcomes)
  })

  test.for([
    ['finish', 'passed'],
    [['finish', 'git commit'], 'hold'],
  ])('a rule that blocks before %s', async ([before, fate], { project }) => {
    const agent = await start(project, { before })
    expect(await agent.fates(CUT, COMMIT)).toEqual(['passed', fate])
    expect((await agent.finish()).verdict).toBe('send-back')
    await agent.does(PASTE)
    expect((await agent.finish()).verdict).toBe('allow')
  })
})

test('a rule that waits for a saying is due only after such a reply', async ({ project }) => {
  const agent = await start(project, { before: { saying: 'pass' } })
  await agent.does(CUT)
  expect((await agent.session.finish('One is gone.')).verdict).toBe('allow')
  expect((await agent.session.finish('All pass.')).verdict).toBe('send-back')
})

describe('keep-tests, when a Go test leaves its file', () => {
  const inSuite = (suite, name = 'Create', body = 'require.Equal(s.T(), 1, create("user"))') =>
    `func (s *${suite}) Test${name}() {\n\tsetUp()\n\n\t${body}\n}\n`
  const PLAIN = 'func TestCreate(t *testing.T) {\n\tsetUp()\n\trequire.Equal(t, 1, create("user"))\n}\n'
  const USERS = inSuite('Users')
  const withRawString = (suite, last) => inSuite(suite, 'Create', `run(\`\nselect\n\`, ${last})`)

  test.for([
    ['for another suite', USERS, '', inSuite('Accounts'), false],
    ['to become a method', PLAIN, '', USERS, false],
    [
      "to use the suite's assertions",
      PLAIN,
      '',
      inSuite('Users', 'Create', 's.Require().Equal(1, create("user"))'),
      false,
    ],
    ['to become a function', USERS, '', PLAIN, false],
    ['and a namesake tests something else', USERS, '', inSuite('Orders').replace('user', 'order'), true],
    ['and a namesake is empty', USERS, '', 'func (s *Orders) TestCreate() {\n}\n', true],
    ['and another test has its body', USERS, '', inSuite('Orders', 'Update'), true],
    ['and its twin only gets a new suite', USERS, inSuite('Orders'), inSuite('Sales'), true],
    ['and a namesake only starts alike', withRawString('Users', 1), '', withRawString('Orders', 2), true],
  ])('%s', async ([, gone, was, now, fires], { project }) => {
    const file = (text) => `package a\n\n${text}`
    const agent = await project.start({
      files: {
        'a_test.go': file(gone),
        'b_test.go': file(was),
        '.agents/rules.yml': 'rules: { keep-tests: interrupt }',
      },
    })
    await agent.turn(write('a_test.go', file('')), write('b_test.go', file(now)))
    expect(agent.frames[0]).toBe(fires ? 'unfinished:keep-tests' : undefined)
  })
})

test('a block that is no test has not moved if only its body is elsewhere', async ({ project }) => {
  const guard = (name) => `if (${name}) {\n  return null\n}\n`
  const agent = await start(project, { removed: String.raw`\bif \(` }, { [A]: guard('isBanned') })
  expect(await agent.fates(write(B, guard('isEmpty')), write(A, ''))).toEqual(['passed', 'deny'])
})
