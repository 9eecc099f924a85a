// What is judged before a command runs. No remote exists here, so no push could do anything.
import { describe, expect } from 'vitest'
import { call } from '../harness/model.js'
import { test } from '../support/e2e.js'
import {
  ANY,
  bash,
  fileIn,
  framesIn,
  lastFrames,
  MORE_TOOLS,
  play,
  read,
  ruleText,
  toolResults,
  turn,
  write,
} from '../support/enforcing.js'
import { inMode, MODES, repositoryIn } from '../support/shell.js'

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

describe.for(MODES)('with %s', (mode) => {
  test('a forced push is stopped however it is spelled, and a mention of one is not', async ({ box }) => {
    repositoryIn(
      box,
      { 'sub/a': '' },
      { 'r.md': ruleText({ command: { run: 'git push', with: ['-f', '--force', '+*'] } }) },
    )
    const session = await (await box.start(inMode(mode, MORE_TOOLS))).create()
    for (const line of INNOCENT) await turn(box, session, bash(line))
    expect([lastFrames(box), fileIn(box, 'notes.md')]).toEqual([[], 'git push --force\n'])
    for (const reply of [...FORCED.map((line) => bash(line)), call('terminal_send', { text: 'git push -f' })])
      await turn(box, session, reply)
    expect(lastFrames(box)).toEqual(Array(FORCED.length + 1).fill('interrupt:r'))
    expect(toolResults(box.model.requests.at(-1))).toHaveLength(INNOCENT.length)
  })

  test('so says the built-in rule', async ({ box }) => {
    repositoryIn(box, { 'sub/a': '' }, {})
    const host = await box.start(inMode(mode))
    for (const line of [...FORCED, ...INNOCENT]) {
      await turn(box, await host.create(), bash(line))
      expect(lastFrames(box), line).toEqual(FORCED.includes(line) ? ['reminder:sh-force-push'] : [])
    }
  })

  test('a here-document is a change, and a read through the shell brings path rules', async ({ box }) => {
    repositoryIn(
      box,
      { 'src/b.ts': 'fine\n' },
      { 'r.md': ANY, 'p.md': ruleText({ paths: 'src/**' }), 'q.md': ruleText({ paths: 'docs/**' }) },
    )
    await play(
      box,
      [
        bash('sed -n 1,40p src/b.ts'),
        bash("cd src && cat > a.ts <<'END'\nlet x: any\nEND"),
        bash('mkdir docs; echo a > docs/a'),
      ],
      inMode(mode),
    )
    expect([framesIn(box.model.requests[1]), toolResults(box.model.requests[1])]).toEqual([
      ['path:p'],
      ['fine\n'],
    ])
    expect([lastFrames(box), fileIn(box, 'src/a.ts'), fileIn(box, 'docs/a')]).toEqual([
      ['path:p', 'interrupt:r', 'path:q'],
      undefined,
      undefined,
    ])
  })

  test('a protected file is guarded from the shell and the tools', async ({ box }) => {
    repositoryIn(
      box,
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
    const { told } = await play(
      box,
      [...lines.map((line) => bash(line)), read('.env'), bash('cat db/1.sql'), write('db/3.sql', 'three')],
      inMode(mode),
    )
    expect(told.map((line) => line.split(' on ')[0])).toEqual([
      ...Array(3).fill('Interrupted by db'),
      'Denied by db',
      ...Array(2).fill('Interrupted by env'),
    ])
    expect(['db/1.sql', 'db/3.sql'].map((name) => fileIn(box, name))).toEqual(['one', 'three'])
    expect(box.model.requests.at(-1).text).not.toContain('KEY')
  })
})
