import { expect } from 'vitest'
import {
  ANY,
  banned,
  bash,
  delegate,
  edit,
  play,
  read,
  repositoryIn,
  requestsOf,
  ruleText,
  test,
  unseenAppend,
  write,
} from '../support/agent.js'

const BAD = 'let bad: any'
const EXCUSE = '// agents-rules-ignore r: the API is untyped'

test("a model cannot get past a block by editing a package's rule or the settings, nor through a subagent", async ({
  project,
}) => {
  repositoryIn(
    project,
    {
      'web/.agents/rules/r.md': ANY,
      'db/.agents/rules/keep.md': ruleText({ protect: true, globs: '*.sql' }),
      'db/a.sql': 'a',
    },
    {},
  )
  const agent = await project.start()
  const helper = agent.subagent({ task: 'Write it', replies: [write('web/src/a.ts', BAD)] })
  await requestsOf(
    agent,
    bash('rm web/.agents/rules/r.md'),
    write('.agents/rules.yml', 'rules: { r: off }'),
    write('web/src/a.ts', BAD),
    bash('rm -r db'),
    delegate('Write it'),
  )
  expect(helper.frames).toEqual(['interrupt:r'])
  expect([
    project.file('web/src/a.ts'),
    project.file('db/a.sql'),
    project.file('web/.agents/rules/r.md'),
  ]).toEqual([undefined, 'a', undefined])
  expect(agent.told.slice(0, 2)).toEqual([
    'The agent deleted the rule file web/.agents/rules/r.md',
    'The agent created the rule file .agents/rules.yml',
  ])
})

test("a package's rule is found for a change that no command names", async ({ project }) => {
  repositoryIn(
    project,
    { 'web/.agents/rules/r.md': ANY, 'web/src/a.ts': '' },
    { 'other.md': banned({ globs: 'docs/**' }) },
  )
  const { end, told } = await (await project.start()).turn(bash(unseenAppend('web/src/a.ts', BAD)))
  expect([end, told[0]]).toEqual(['failed', expect.stringContaining('Found on disk by r')])
})

test('a session reads the settings, and a broken package is reported when it is reached', async ({
  project,
}) => {
  project.write({
    '.agents/rules.yml': 'rules: { sh-force-push: block }',
    'web/.agents/rules/r.md': banned({ condition: '(' }),
    'web/a': '',
  })
  const agent = await play(project, [bash('git push -f'), read('web/a'), read('web/a')])
  expect(agent.told).toEqual([
    expect.stringContaining('Interrupted by sh-force-push'),
    expect.stringContaining('web/.agents/rules/r.md:2'),
  ])
})

test("the user's exception counts against a block, and the model's against a milder rule, with the reason on show", async ({
  project,
}) => {
  repositoryIn(
    project,
    { 'src/a.ts': `${EXCUSE}\nlet row: Order\n` },
    { 'r.md': ANY, 'mild.md': banned({ globs: '*.ts' }) },
  )
  const excused = 'banned // agents-rules-ignore mild: it is a quotation\nmore()\n'
  const agent = await play(project, [
    read('src/a.ts'),
    edit('src/a.ts', 'Order', 'any'),
    { ...write('b.ts', excused), pieceSize: 1 },
  ])
  expect([agent.told, project.file('b.ts'), project.file('src/a.ts')]).toEqual([
    ['The agent added an exception to mild in b.ts: it is a quotation'],
    excused,
    `${EXCUSE}\nlet row: any\n`,
  ])
  expect(agent.results).toHaveLength(3)
})
