// A match is old if the session removed the same line from another file that the rule covers.
import { describe, expect } from 'vitest'
import { bash, edit, ruleText, test, together, write } from '../support/agent.js'
import { COMMIT, NO_ANY, OLD_FUNCTION, startWith } from '../support/team-rules.js'

const CUT = edit('src/legacy.ts', OLD_FUNCTION, '')
const PASTE = write('src/parse.ts', OLD_FUNCTION)
const PASTE_BY_EDIT = edit('src/a.ts', 'Order\n', `Order\n${OLD_FUNCTION}`)
const HEREDOC = `cat > src/parse.ts <<'END'\n${OLD_FUNCTION}END\n`
const CUT_BY_SED = "sed -i.old '5,$d' src/legacy.ts && rm src/legacy.ts.old"

describe.for([
  ['a pattern', NO_ANY],
  [
    'a syntax tree',
    { 'no-any.md': ruleText({ astCondition: 'JSON.parse($A)', globs: ['src/**'], action: 'block' }) },
  ],
])('under a ban by %s, an old function', ([, rules]) => {
  test.for(
    Object.entries({
      'cut, then written': [CUT, PASTE],
      'cut, then put in by an edit': [CUT, PASTE_BY_EDIT],
      'cut and written in one reply': [together(CUT, PASTE)],
      'cut and put in by two edits in one reply': [together(CUT, PASTE_BY_EDIT)],
      'cut by a command, then written': [bash(CUT_BY_SED), PASTE],
      'cut and committed, then written': [CUT, bash(COMMIT), PASTE],
      'deleted with its file, then written': [bash('git rm -q src/legacy.ts'), PASTE],
      'moved by one command': [bash(`tail -n 3 src/legacy.ts > src/parse.ts && ${CUT_BY_SED}`)],
      'written and its file deleted by one command': [bash(`${HEREDOC}rm src/legacy.ts`)],
      'cut and written by one command': [bash(`${CUT_BY_SED}\n${HEREDOC}`)],
      'indented and exported on the way': [
        CUT,
        write('src/parse.ts', `export ${OLD_FUNCTION.replace('  ', '\t')}`),
      ],
      'moved twice': [CUT, PASTE, write('src/parse.ts', ''), PASTE_BY_EDIT],
      'cut, then put back': [
        CUT,
        edit('src/legacy.ts', '= 4\n', `= 4\n${OLD_FUNCTION}`),
        write('src/b.ts', ''),
      ],
    }),
  )('may be %s', async ([, replies], { project }) => {
    const agent = await startWith(project, rules)
    expect(await agent.turn(...replies, bash(COMMIT))).toMatchObject({ end: 'completed', told: [] })
    expect(project.git('grep', '-h', 'parseOrder', 'HEAD').trim().split('\n')).toHaveLength(1)
  })

  test('that is written first is stopped, and gets through once the original is removed', async ({
    project,
  }) => {
    const agent = await startWith(project, rules)
    const advice = 'If you are moving this code from src/legacy.ts, remove it from there first'
    expect((await agent.call(PASTE)).text).toContain(advice)
    const { end, told } = await agent.turn(PASTE, CUT, PASTE, bash(COMMIT))
    expect([end, told.length, project.file('src/parse.ts')]).toEqual(['completed', 1, OLD_FUNCTION])
    expect(agent.requests[1].messages.at(-1).text).toContain(advice)
  })
})

test('a copy that is found on disk is released by removing the original', async ({ project }) => {
  const agent = await startWith(project, NO_ANY)
  expect(await agent.fates('tail -n 3 src/legacy.ts > src/parse.ts', COMMIT)).toEqual(['owe', 'hold'])
  expect(agent.text).toContain('If you are moving this code from src/legacy.ts, remove it from there.')
  await agent.does(CUT, COMMIT)
})

test('a line that removes something else gets no copy past', async ({ project }) => {
  const agent = await startWith(project, NO_ANY)
  const [fate] = await agent.fates(`${CUT_BY_SED.replace('5,$d', '1d')}\n${HEREDOC}`)
  expect([fate, await agent.fates(COMMIT)]).toEqual(['owe', ['hold']])
})

test.for([
  ['a move', [CUT, PASTE]],
  ['a rename', ['mv src/legacy.ts src/b.ts']],
])('%s may be stashed, and then committed by the line that pops it', async ([, calls], { project }) => {
  const agent = await startWith(project, NO_ANY)
  await agent.does(...calls, 'git stash -u', `git stash pop && ${COMMIT}`)
})

test('a move may be committed in halves', async ({ project }) => {
  const agent = await startWith(project, NO_ANY)
  await agent.does(CUT, PASTE, 'git add src/parse.ts', 'git commit -qm Paste', COMMIT)
})

test("a move stays a move when the user commits more work on the original's file", async ({ project }) => {
  const agent = await startWith(project, NO_ANY)
  await agent.does(CUT, PASTE, COMMIT, edit('src/legacy.ts', 'first', 'one'))
  project.commit()
  project.sh('echo more >> src/legacy.ts')
  await agent.does(edit('src/legacy.ts', 'second', 'two'), COMMIT)
})

test('a line may be moved back to a file that the user has changed meanwhile, but not copied back', async ({
  project,
}) => {
  const agent = await startWith(project, NO_ANY)
  const back = edit('src/legacy.ts', 'more\n', OLD_FUNCTION)
  await agent.does(CUT, PASTE_BY_EDIT)
  project.sh('echo more >> src/legacy.ts')
  expect(await agent.fates(back)).toEqual(['deny'])
  await agent.does(edit('src/a.ts', OLD_FUNCTION, ''), back)
  expect(await agent.debts()).toEqual([])
})

test('a line that the user has not committed may be moved by a script', async ({ project }) => {
  const agent = await startWith(project, NO_ANY)
  project.write({ 'src/a.ts': 'let row: Order\nlet users: any\n' })
  await agent.does(project.script("tail -n 1 src/a.ts > src/b.ts; echo 'let row: Order' > src/a.ts"), COMMIT)
})

test("the agent's own line may be moved once the user has committed it", async ({ project }) => {
  const agent = await startWith(project, NO_ANY)
  await agent.fates(project.sneak('src/a.ts'))
  project.commit()
  await agent.does(
    edit('src/a.ts', 'let sneaked: any\n', ''),
    write('src/b.ts', 'let sneaked: any\n'),
    COMMIT,
  )
})

test('a new match is not said to have an original', async ({ project }) => {
  const agent = await startWith(project, NO_ANY)
  const { verdict, text } = await agent.call(write('src/b.ts', 'function other(value: any) {}\n'))
  expect([verdict, text.includes('moving')]).toEqual(['deny', false])
})

describe('a removed line excuses', () => {
  test('one new line, and no more', async ({ project }) => {
    const agent = await startWith(project, NO_ANY)
    expect(
      await agent.fates(
        CUT,
        write('src/b.ts', OLD_FUNCTION.repeat(2)),
        PASTE,
        PASTE_BY_EDIT,
        'cp src/parse.ts src/c.ts',
      ),
    ).toEqual(['passed', 'deny', 'passed', 'deny', 'owe'])
    expect(await agent.debts()).toEqual(['no-any src/c.ts'])
  })

  test('one new line in a reply that writes two', async ({ project }) => {
    const agent = await startWith(project, NO_ANY)
    await agent.turn(together(CUT, PASTE, PASTE_BY_EDIT))
    expect(project.sh('grep -r parseOrder src').trim().split('\n')).toHaveLength(1)
  })

  test('as many lines as were removed', async ({ project }) => {
    const agent = await startWith(project, NO_ANY, { files: { 'src/twin.ts': `let twin\n${OLD_FUNCTION}` } })
    await agent.does(CUT, edit('src/twin.ts', OLD_FUNCTION, ''), PASTE, PASTE_BY_EDIT)
    expect(await agent.fates(write('src/b.ts', OLD_FUNCTION))).toEqual(['deny'])
  })

  test('no other line, even one that starts alike', async ({ project }) => {
    const agent = await startWith(project, NO_ANY)
    const { told } = await agent.turn(
      CUT,
      write('src/b.ts', 'function other(input: any) {\n}\n'),
      write('src/b.ts', 'function parseOrder(input: any, strict) {\n}\n'),
    )
    expect([told.length, project.file('src/b.ts')]).toEqual([2, undefined])
  })

  test('nothing if its file is not covered, or if the agent wrote it', async ({ project }) => {
    const agent = await startWith(project, NO_ANY, { files: { 'test/t.ts': 'let fixture: any\n' } })
    await agent.fates('rm test/t.ts', project.sneak('src/a.ts'), 'git checkout src/a.ts')
    expect(
      await agent.fates(write('src/b.ts', 'let fixture: any\n'), write('src/b.ts', 'let sneaked: any\n')),
    ).toEqual(['deny', 'deny'])
  })

  test('nothing once it is back', async ({ project }) => {
    const agent = await startWith(project, NO_ANY)
    await agent.does(CUT, PASTE, 'git checkout src/legacy.ts')
    expect([await agent.debts(), await agent.fates(COMMIT)]).toEqual([['no-any src/parse.ts'], ['hold']])
  })

  test('its copy even if another old line has taken its place', async ({ project }) => {
    const agent = await startWith(project, NO_ANY, {
      files: { 'src/other.ts': 'let keep\nlet other: any\n' },
    })
    await agent.does(
      edit('src/other.ts', 'let other: any\n', ''),
      edit('src/legacy.ts', OLD_FUNCTION, 'let other: any\n'),
    )
    await agent.does(PASTE, COMMIT)
  })
})
