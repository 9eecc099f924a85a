import { describe, expect, test } from 'vitest'
import { Config } from '../../src/core/config.ts'
import { decideEnding } from '../../src/core/judge/decide.ts'
import { judgeSteps } from '../../src/core/report/steps.ts'
import { bookOf, checkCall, editing, streamCall, workspaceWith, writing } from '../support/judging.js'
import { parse } from '../support/rules.js'

/** A step is a path that changes, `$ ` and a command that passes, `! ` and one that fails, or an object. */
const stepOf = (step) =>
  typeof step === 'object'
    ? step
    : /^[$!] /.test(step)
      ? { run: step.slice(2), fails: step[0] === '!' }
      : { change: step }

/** When something was owed, and for which files. */
async function owed(header, steps) {
  const violations = await judgeSteps(bookOf(header), steps.map(stepOf))
  return violations.map(
    ({ tool, owing }) => `${tool ? 'command' : 'finish'}: ${owing.files.join(' ') || 'a command'}`,
  )
}

describe('requireCommand, at the finish', () => {
  test.for([
    [['src/a', 'docs/b', 'src/c'], ['finish: src/a src/c']],
    [['docs/b', '$ ls'], []],
    [['src/a', '$ npm test'], []],
    [['src/a', '$ npx vitest run a | tail'], []],
    [['$ npm test', 'src/a'], ['finish: src/a']],
    [['src/a', '$ npm test', 'src/b'], ['finish: src/b']],
    [['src/a', '! npm test'], ['finish: src/a']],
    [['src/a', '$ npm test', '! npm test'], ['finish: src/a']],
    [['src/a', '! npm test', '$ npm test'], []],
    [['src/a', '$ echo npm test'], ['finish: src/a']],
    [['src/a', '$ npm test --help'], ['finish: src/a']],
    [['src/a', '$ npm test &'], ['finish: src/a']],
    [['$ rm src/a'], ['finish: src/a']],
    [['$ sed -i s/a/b/ src/a && npm test'], []],
    [['$ npm test && sed -i s/a/b/ src/a'], ['finish: src/a']],
    [
      [
        { change: 'src/a', was: 'one', text: 'two' },
        { change: 'src/a', text: 'one' },
      ],
      [],
    ],
    [['src/a', '$ rm src/a'], []],
    [[{ change: 'src/a', text: 'tested' }, '$ npm test', 'src/a', { change: 'src/a', text: 'tested' }], []],
  ])('%j', async ([steps, expected]) => {
    expect(await owed({ globs: 'src/**', requireCommand: ['npm test', 'vitest'] }, steps)).toEqual(expected)
  })
})

describe('requireCommand, before a commit', () => {
  const passing = [
    'npm test && git commit',
    'npm test 2>&1 && git add . && git commit',
    'CI=1 timeout 9 npm test && git commit',
    '(cd a && npm test) && git commit',
    'set -o pipefail; npm test | tail && git commit',
    'set -e\nnpm test\ngit commit',
    'set -o errexit; set +x; npm test; git commit',
    'npm test || exit 1; git commit',
    'npm test || { echo no; exit 1; }; git commit',
    'git -C ../other commit',
    'if npm test; then git commit; fi',
    'bash -c "npm test" && git commit',
    'git status',
  ]
  const stopped = [
    'git commit',
    'npm test | tail && git commit',
    'npm test; git commit',
    'npm test || git commit',
    'npm test || (exit 1); git commit',
    'set -e; set +e; npm test; git commit',
    'git -C src commit',
    'npm test || true && git commit',
    '! npm test && git commit',
    'git commit && npm test',
    'npm test & git commit',
    'npm test && echo x > src/a && git commit',
    'echo $(npm test) && git commit',
  ]
  test.for([...passing, ...stopped])('%j', async (run) => {
    const header = { globs: 'src/**', requireCommand: 'npm test', before: 'git commit' }
    expect((await owed(header, ['src/a', { run }])).length).toBe(Number(stopped.includes(run)))
  })
})

test.for([
  [{ requireChange: 'LOG' }, ['src/a'], ['finish: src/a']],
  [{ requireChange: 'LOG' }, ['LOG', 'src/a'], []],
  [{ requireChange: 'LOG' }, ['src/a', 'LOG'], []],
  [{ requireChange: 'LOG' }, ['src/a', '$ rm LOG'], ['finish: src/a']],
  [
    { requireChange: 'LOG', before: ['finish', 'git push'] },
    ['src/a', '$ git push'],
    ['command: src/a', 'finish: src/a'],
  ],
  [{ requireChange: 'LOG', before: 'git push' }, ['src/a', '$ echo a >> LOG; git push'], []],
  [{ requireChange: 'LOG', before: 'git push' }, ['src/a', '$ git push; echo a >> LOG'], ['command: src/a']],
  [{ requireChange: 'LOG', requireCommand: 'make' }, ['src/a', 'LOG'], ['finish: src/a']],
  [
    { requireChange: 'LOG', condition: 'export' },
    [{ change: 'src/a', was: 'export a', text: 'export a\nb' }],
    [],
  ],
  [
    { requireChange: 'LOG', condition: 'export' },
    [
      { change: 'src/a', text: 'export a' },
      { change: 'src/b', text: 'b' },
    ],
    ['finish: src/a'],
  ],
  [
    { requireChange: 'LOG', condition: 'export' },
    [
      { change: 'src/a', text: 'export a' },
      { change: 'src/a', text: 'a' },
    ],
    [],
  ],
  [{ requireChange: 'LOG', protect: 'create' }, ['src/a', { change: 'src/b', was: 'b' }], ['finish: src/a']],
  [{ requireCommand: 'npm audit', command: 'npm install' }, ['src/a', '$ npm i b'], ['finish: a command']],
  [{ requireCommand: 'npm audit', command: 'npm install' }, ['$ npm i b && npm audit'], []],
])('%j after %j', async ([header, steps, expected]) => {
  expect(await owed({ globs: 'src/**', ...header }, steps)).toEqual(expected)
})

describe('set off by a command', () => {
  const owedBy = (header, run) =>
    owed({ requireCommand: 'npm test', before: ['finish', 'git commit'], ...header }, [{ run }])

  test.for([
    ['npm test && npm install', ['finish: a command']],
    ['npm install && npm test && echo done', []],
    ['npm install && npm test && npm install b', ['finish: a command']],
    ['npm install && git commit', ['command: a command', 'finish: a command']],
    ['npm install && npm test && git commit', []],
    ['npm test && sudo npm install && git commit && npm test', ['command: a command']],
    ['git commit && npm install && npm test', []],
    ['sh -c "npm install && npm test && echo done"', []],
  ])('the order counts within %j', async ([run, expected]) => {
    expect(await owedBy({ command: 'npm install' }, run)).toEqual(expected)
  })

  test.for([
    [{ command: 'npm' }, 'npm ci && npm test'],
    [{ command: 'pytest', requireCommand: 'uv run pytest' }, 'uv run pytest'],
    [{ command: 'tee' }, 'npm test | tee log'],
    [{ command: 'git commit', before: 'git commit' }, 'npm test && git commit'],
    [{ command: 'git commit', before: 'git commit' }, 'npm test && sudo git commit'],
  ])('under %j, %j does not set off what it settles', async ([header, run]) => {
    expect(await owedBy(header, run)).toEqual([])
  })

  test.for([
    'git add . && git commit -m "Run npm install"',
    'env A=1 git commit -m "Run npm install"',
    'sh -c \'git commit -m "Run npm install"\'',
    'git commit -m "$(cat <<EOF\nRun npm install\nEOF\n)"',
  ])('a regex holds back no commit in the line that it matches: %j', async (run) => {
    const header = { condition: 'npm install', requireCommand: 'npm test', before: 'git commit' }
    expect(await owed(header, [{ run }])).toEqual([])
    expect(await owed(header, ['$ npm install', { run }])).toEqual(['command: a command'])
  })
})

test.for([
  ['remind', 'left-undone left-undone left-undone left-undone'],
  ['interrupt', 'send-back left-undone send-back left-undone'],
  ['ask', 'send-back left-undone send-back left-undone'],
  ['block', 'send-back send-back send-back fail'],
])('the end of a turn under %s', ([action, expected]) => {
  const { ttsr } = Config['~standard'].validate({}).value
  const [rule] = bookOf({ requireCommand: 'make', action }).rules
  const cases = [
    [0, false],
    [1, false],
    [2, true],
    [3, true],
  ]
  expect(
    cases.map(([times, hasChangedSince]) => decideEnding(rule, { times, hasChangedSince }, ttsr)).join(' '),
  ).toBe(expected)
})

describe('require', () => {
  const files = { 'had.ts': "'use strict'\nfetch(a)\n", 'never.ts': 'fetch(a)\n', 'huge.ts': null }
  test.for([
    [{ require: 'use strict' }, writing('new.ts', 'a'), 1],
    [{ require: 'use strict' }, writing('new.ts', "a\n'use strict'"), 0],
    [{ require: 'use strict' }, editing('had.ts', "'use strict'", ''), 1],
    [{ require: 'use strict' }, editing('had.ts', 'fetch', 'get'), 0],
    [{ require: 'use strict' }, editing('never.ts', 'fetch', 'get'), 0],
    [{ require: 'use strict' }, editing('huge.ts', 'fetch', 'get'), 0],
    [{ require: 'use strict' }, { name: 'bash', args: { command: 'rm had.ts' } }, 0],
    [{ require: ['use strict', { kind: 'export_statement' }] }, writing('new.ts', 'export {}'), 0],
    [{ require: { kind: 'export_statement' } }, writing('new.ts', '// export {}'), 1],
    [{ require: { kind: 'export_statement' } }, writing('new.md', 'a'), 0],
    [{ require: 'use strict', condition: 'fetch' }, writing('new.ts', "fetch(a)\n'use strict'"), 0],
    [{ require: 'use strict', condition: 'fetch' }, writing('new.ts', 'a'), 0],
    [{ require: 'use strict', condition: 'fetch' }, writing('new.ts', 'fetch(a)'), 1],
    [{ require: 'use strict', condition: 'fetch' }, editing('had.ts', "'use strict'", ''), 1],
    [{ require: 'use strict', condition: 'fetch' }, editing('never.ts', '(a)', '(b)'), 0],
    [{ require: ['use strict', '('] }, writing('new.ts', '('), 0],
  ])('%j on %j', async ([header, call, expected]) => {
    const { early, end } = await streamCall(bookOf(header), workspaceWith(files), call)
    const checked = await checkCall(bookOf(header), workspaceWith(files), call)
    expect([early.length, end.length, checked.length]).toEqual([0, expected, expected])
  })
})

test.for([
  [{ command: 'gh pr create' }, ['error']],
  [{ command: 'gh pr create', condition: 'a' }, ['warning']],
  [{ condition: 'a', scope: 'tool:bash' }, ['error']],
  [{ scope: 'text' }, ['error']],
  [{ condition: 'a' }, []],
  [{ protect: 'create', globs: 'src/**' }, []],
  [{ requireCommand: 'make' }, []],
])('require beside %j is reported if it leaves something out of reach', ([header, expected]) => {
  const { problems } = parse({ require: 'b', ...header })
  expect(problems.map(({ severity }) => severity)).toEqual(expected)
  for (const { message } of problems) expect(message).toContain('require is about a changed file')
})

test.for([
  'require: true',
  'require: { node: 20 }',
  'requireCommand: true',
  'requireChange: true',
  'question: true',
  'question: [a, b]',
])('%j is a warning, and the file keeps its kind', (header) => {
  const { rule, problems } = parse(header)
  expect([rule.kind, problems.map(({ severity }) => severity)]).toEqual(['always', ['warning']])
})
