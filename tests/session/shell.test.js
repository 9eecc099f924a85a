// What is judged before a command runs. No remote exists here, so no push could do anything.
import { expect } from 'vitest'
import {
  ANY,
  bash,
  call,
  framesIn,
  play,
  read,
  repositoryIn,
  requestsOf,
  ruleText,
  test,
  toolResults,
  write,
} from '../support/agent.js'

const FORCED = [
  'git -C sub push --force',
  'git push -uf origin x',
  'git push origin +main',
  'HUSKY=0 timeout 60 git push --force',
  "bash -c 'git push -f'",
  'git push \\\n  --force',
]
const INNOCENT = [
  'git commit -m "never git push --force"',
  "cat > notes.md <<'END'\ngit push --force\nEND",
  'git push && git clean --force -n',
  'git push --force-with-lease --force-if-includes',
]

test('a forced push is stopped however it is spelled, and a mention of one is not', async ({ project }) => {
  repositoryIn(
    project,
    { 'sub/a': '' },
    { 'r.md': ruleText({ command: { run: 'git push', with: ['-f', '--force', '+*'] } }) },
  )
  const agent = await project.start()
  for (const line of INNOCENT) await requestsOf(agent, bash(line))
  expect([agent.frames, project.file('notes.md')]).toEqual([[], 'git push --force\n'])
  for (const reply of [...FORCED.map((line) => bash(line)), call('terminal_send', { text: 'git push -f' })])
    await requestsOf(agent, reply)
  expect(agent.frames).toEqual(Array(FORCED.length + 1).fill('interrupt:r'))
  expect(agent.results).toHaveLength(INNOCENT.length)
})

test('so says the built-in rule', async ({ project }) => {
  repositoryIn(project, { 'sub/a': '' }, {})
  for (const line of [...FORCED, ...INNOCENT]) {
    const agent = await play(project, [bash(line)])
    expect(agent.frames, line).toEqual(FORCED.includes(line) ? ['reminder:sh-force-push'] : [])
  }
})

test('a here-document is a change, and a read through the shell brings path rules', async ({ project }) => {
  repositoryIn(
    project,
    { 'src/b.ts': 'fine\n' },
    { 'r.md': ANY, 'p.md': ruleText({ paths: 'src/**' }), 'q.md': ruleText({ paths: 'docs/**' }) },
  )
  const agent = await play(project, [
    bash('sed -n 1,40p src/b.ts'),
    bash("cd src && cat > a.ts <<'END'\nlet x: any\nEND"),
    bash('mkdir docs; echo a > docs/a'),
  ])
  expect([framesIn(agent.requests[1]), toolResults(agent.requests[1])]).toEqual([['path:p'], ['fine\n']])
  expect([agent.frames, project.file('src/a.ts'), project.file('docs/a')]).toEqual([
    ['path:p', 'interrupt:r', 'path:q'],
    undefined,
    undefined,
  ])
})

test('a protected file is guarded from the shell and the tools', async ({ project }) => {
  repositoryIn(
    project,
    { 'db/1.sql': 'one', '.env': 'KEY' },
    {
      'db.md': ruleText({ protect: ['modify', 'delete'], globs: 'db/**' }),
      'env.md': ruleText({ protect: ['read'], globs: '.env' }),
    },
  )
  const lines = [
    'rm db/1.sql',
    'git mv db/1.sql db/2.sql',
    'sed -i s/one/two/ db/*.sql',
    'rm -r db',
    'cat .env',
  ]
  const agent = await play(project, [
    ...lines.map((line) => bash(line)),
    read('.env'),
    bash('cat db/1.sql'),
    write('db/3.sql', 'three'),
  ])
  expect(agent.told.map((line) => line.split(' on ')[0])).toEqual([
    ...Array(3).fill('Interrupted by db'),
    'Denied by db',
    ...Array(2).fill('Interrupted by env'),
  ])
  expect(['db/1.sql', 'db/3.sql'].map((name) => project.file(name))).toEqual(['one', 'three'])
  expect(agent.text).not.toContain('KEY')
})
