// The keys that narrow a rule or name a partner, as `check` reads them and runs their examples.
import { expect, test } from 'vitest'
import { compileRules, parseRule } from '../../src/engine.ts'
import { exampleProblems } from '../../src/core/report/examples.ts'
import { astParser as parser } from '../../src/node/ast-grep.ts'
import { ruleText } from '../support/rule-text.js'

const parse = (header) => parseRule('r', ruleText(header))
const change = (text, was, path = 'a.py') => ({ path, text, was })
const changes = (...paths) => ({ steps: paths.map((path) => ({ change: path })) })

const RULES = {
  branch: [
    { command: ['git commit', 'git push'], branch: ['main', 'release/*'] },
    [
      'git commit',
      'git push',
      { text: 'git push origin HEAD:main', branch: 'fix' },
      { steps: [{ run: 'git switch release/1' }, { run: 'git commit' }], branch: 'fix' },
    ],
    [
      'git switch -c fix && git commit',
      'git push origin fix',
      { text: 'git commit', branch: 'fix' },
      { steps: [{ run: 'git checkout -b fix' }, { run: 'git checkout a.ts' }, { run: 'git commit' }] },
    ],
  ],
  'branch, on files': [
    { protect: true, globs: 'src/**', branch: '!feat/*' },
    ['src/a.ts'],
    [
      { text: 'src/a.ts', branch: 'feat/a' },
      { steps: [{ run: 'git switch -c feat/a' }, { change: 'src/a.ts' }] },
    ],
  ],
  'cwd, the root': [
    { command: 'pytest', cwd: '.' },
    ['pytest', 'cd api && cd .. && pytest', '(cd api); pytest'],
    ['cd api && pytest', 'uv run --directory api pytest', 'cd .. && pytest', 'docker exec web pytest'],
  ],
  'cwd, all but the root': [
    { command: 'pnpm install', cwd: '!.' },
    ['cd web && pnpm install', 'pnpm -C packages/.a install'],
    ['pnpm install', 'cd ../other && pnpm install'],
  ],
  'cwd, with globs': [
    { command: 'make', cwd: ['packages/*', 'web/**', 'tools\\gen\\'] },
    ['cd packages/a && make', 'cd web && make', 'cd web/src/ && make', 'cd tools/gen && make'],
    ['make', 'cd packages && make', 'cd packages/a/src && make', 'cd old/web && make'],
  ],
  unless: [
    { condition: 'print\\(', unless: ['# noqa: T201$', 'keep'] },
    [
      'print(1)',
      '# noqa: T201\n\nprint(1)',
      'print(1)\n# keep',
      'print(1) # keep\nprint(2)',
      change('print(1)', 'print(1) # keep'),
    ],
    [
      'print(1) # noqa: T201',
      '# keep\nprint(1)',
      'a\r\nprint(1) # noqa: T201\r\n',
      change('print(1) # keep', 'print(1)'),
    ],
  ],
  'unless, on a tree': [
    { astCondition: 'unsafe { $$$ }', globs: '*.rs', unless: '// SAFETY:' },
    ['fn f() { unsafe { g() } }'],
    ['fn f() {\n  // SAFETY: g is pure.\n  unsafe {\n    g()\n  }\n}'],
  ],
  'unless, on a removal': [
    { removed: 'assert\\b', unless: '# flaky' },
    [change('', 'assert a\n')],
    [change('', 'assert a # flaky\n'), change('assert a # flaky\n', 'assert a\n')],
  ],
  'unless, on what sets off an obligation': [
    { condition: 'getenv', unless: '# internal', requireChange: '.env.example' },
    ['getenv(A)'],
    ['getenv(A) # internal'],
  ],
  allowCommand: [
    { condition: ': any', allowCommand: 'npm run generate' },
    ['let a: any', { text: 'let a: any', by: 'node edit.js' }],
    [{ text: 'let a: any', by: 'cd api && npm run generate' }],
  ],
  requireRead: [
    { globs: 'db/**', requireRead: 'docs/*.md' },
    ['db/a.sql', { steps: [{ change: 'db/a.sql' }, { read: 'docs/db.md' }] }],
    [
      'src/a.ts',
      { steps: [{ read: 'docs/db.md' }, { change: 'db/a.sql' }] },
      { steps: [{ run: 'cat docs/db.md' }, { change: 'db/a.sql' }] },
    ],
  ],
  'requireRead, before a command': [
    { requireRead: 'RELEASING.md', before: 'npm publish' },
    ['npm publish', { steps: [{ run: 'npm publish' }] }],
    ['npm test', changes('a.ts'), { steps: [{ read: 'RELEASING.md' }, { run: 'npm publish' }] }],
  ],
  requireFirst: [
    { requireFirst: 'git pull' },
    [{ steps: [{ change: 'a.ts' }, { run: 'git pull' }] }],
    [{ steps: [{ run: 'git pull' }, { change: 'a.ts' }] }],
  ],
  '{dir} and {name}': [
    { globs: '*.ts', requireChange: '{dir}/{name}.test.ts' },
    [
      changes('a.ts', 'x/a.test.ts'),
      changes('x/a.ts', 'x/b.ts', 'x/a.test.ts'),
      changes('[id].ts', 'i.test.ts'),
    ],
    [
      changes('a.ts', 'a.test.ts'),
      changes('x/a.test.ts'),
      changes('(a)/[id].b.ts', '(a)/[id].b.test.ts'),
      changes('!{a,b}.ts', '!{a,b}.test.ts'),
    ],
  ],
  'an inline test in place of a partner': [
    { globs: 'src/*.rs', requireChange: ['tests/**', { adds: '#\\[test\\]' }] },
    [{ steps: [{ change: 'src/a.rs', was: '#[test] a', text: '#[test] b' }] }],
    [
      {
        steps: [
          { change: 'src/b.rs' },
          { change: 'src/a.rs', was: '#[test] a', text: '#[test] a #[test] b' },
        ],
      },
      changes('src/a.rs', 'tests/a.rs'),
    ],
  ],
  "a tool's call as a command": [
    { command: 'tool:skill deploy' },
    [{ tool: 'skill', text: 'deploy' }, 'tool:skill deploy'],
    [
      { tool: 'skill', text: 'review' },
      { tool: 'web_search', text: 'deploy' },
    ],
  ],
  'requireFirst, with a command that only looks': [
    { requireFirst: ['pgrep', 'git pull'] },
    [{ steps: [{ run: 'git pull', fails: true }, { change: 'a.ts' }] }],
    [{ steps: [{ run: 'pgrep pytest', fails: true }, { change: 'a.ts' }] }],
  ],
  'branch, and a file outside the project': [
    { globs: '**', protect: true, branch: 'main' },
    [{ tool: 'bash', text: 'echo a > a.md' }],
    [{ tool: 'bash', text: 'echo a > ../a.md' }],
  ],
  'requireFirst, in the same line': [
    { requireFirst: 'git fetch', before: 'git push' },
    ['git push && git fetch'],
    ['git fetch && git push'],
  ],
  notUnder: [
    { command: { run: 'pytest', notUnder: 'uv run --frozen' } },
    ['pytest', 'uv run pytest', 'uv run --frozen ruff && python -m pytest'],
    ['uv run --frozen pytest -x', 'timeout 60 uv run --frozen python -m pytest'],
  ],
  'a title that is known in part': [
    {
      command: [
        { run: 'gh pr create', with: { '--title': '^fix:|\\d$|^wip\\b|#12' } },
        { run: 'git tag', with: { '--message': '^docs(?!.*#)' } },
        { run: 'git commit', without: { '--message': '#\\d' } },
      ],
    },
    ['gh pr create -t "fix: bump to $VERSION"', 'gh pr create -t "Why? See #12 on $HOST"'],
    [
      'gh pr create -t "$KIND fix: a"',
      'gh pr create -t "Bump 1$REST"',
      'gh pr create -t "wip$X"',
      'git tag -m "docs: $X #1"',
      'git commit -m "Close $ISSUE"',
    ],
  ],
  '{path}, for a Go package': [
    { globs: '*.go', requireCommand: 'go generate {path}' },
    [{ steps: [{ change: 'a/b/c.go' }, { run: 'go generate ./a' }] }],
    ['./a/b', './a/...', 'a/b/c.go', './a/*', 'all', '-C a ./b'].map((path) => ({
      steps: [{ change: 'a/b/c.go' }, { run: `go generate ${path}` }],
    })),
  ],
  'a command line, under globs': [
    { condition: '@latest', globs: '*.yml' },
    [{ tool: 'bash', text: 'echo a@latest > ci.yml' }],
    [{ tool: 'bash', text: 'git commit -m "Drop a@latest"' }],
  ],
  '{name}, both ways': [
    { globs: '*.{c,h}', requireChange: '{dir}/{name}.{c,h}' },
    [changes('a.c'), changes('a.h', 'b.c')],
    [changes('a.c', 'a.h')],
  ],
  'requireRead and requireFirst, before one command': [
    { requireRead: 'a.md', requireFirst: 'git fetch', before: 'git tag' },
    [{ steps: [{ read: 'a.md' }, { run: 'git tag v1' }] }, { steps: [{ run: 'git fetch && git tag v1' }] }],
    [{ steps: [{ read: 'a.md' }, { run: 'git fetch && git tag v1' }] }],
  ],
  'changed, in code': [
    { changed: { kind: 'interface_type' }, in: 'code', globs: '*.go' },
    [change('type A interface {\n\tF() int\n}', 'type A interface {\n\tF()\n}', 'a.go')],
    [change('type A interface {\n\t// F runs.\n\tF()\n}', 'type A interface {\n\tF()\n}', 'a.go')],
  ],
  '{path}, after an option': [
    { globs: '*.js', requireCommand: 'eslint {path}' },
    [{ steps: [{ change: 'a.js' }, { run: 'eslint --fix b.js' }] }],
    [{ steps: [{ change: 'a.js' }, { run: 'eslint -c eslint.config.js' }] }],
  ],
  '{dir}, and up from it': [
    { globs: '**/en/*.md', requireChange: '{dir}/../zh/{name}.md' },
    [changes('docs/en/a.md', 'zh/a.md')],
    [changes('docs/en/a.md', 'docs/zh/a.md')],
  ],
}

test.for(Object.keys(RULES))('the examples of %s pass, and fail if they are swapped', async (name) => {
  const [header, invalid, valid] = RULES[name]
  async function problemsOf(examples) {
    const { rule, problems } = parse({ ...header, examples })
    return [...problems, ...(await exampleProblems(rule, { parser, root: process.cwd() }))]
  }
  for (const example of invalid)
    expect(await problemsOf({ invalid: [example] }), JSON.stringify(example)).toEqual([])
  for (const example of valid)
    expect(await problemsOf({ valid: [example] }), JSON.stringify(example)).toEqual([])
  expect(await problemsOf({ invalid: valid, valid: invalid })).toHaveLength(invalid.length + valid.length)
})

test.for([
  ['condition: x\ncwd: web', 'cwd does nothing without command'],
  ['requireCommand: make\ncwd: web', 'cwd does nothing without command'],
  ['command: ls\ncwd: /home/me/web', 'cwd takes globs for folders'],
  ["command: ls\ncwd: '${workspaceFolder}'", 'cwd takes globs for folders'],
  ['command: ls\nbranch: the one for releases', 'branch takes'],
  ['command: ls\nbranch: { not: main }', 'branch takes'],
  ['command: ls\nbranch: true', 'branch takes'],
  ['command: ls\nbranch:', 'branch takes'],
  ['command: ls\nbrnach: main', 'Did you mean branch?'],
  ['command: ls\nallowCommand: make', 'allowCommand does nothing without a condition on files'],
  ['condition: x\nscope: text, tool:bash\nallowCommand: make', 'allowCommand does nothing'],
  ['protect: true\nglobs: a\nunless: x', 'unless does nothing without'],
  ['require: x\nunless: y', 'unless does nothing without'],
  ["condition: x\nunless: '('", 'is broken'],
  ['condition: x\nunless: { path: a }', 'unless takes a pattern'],
  ["requireChange: 'tests/{filename}.py'", '{filename} stands for nothing'],
  ["requireChange: 'tests/${name}.py'", '${name} stands for nothing'],
  ["requireCommand: 'pytest test_{name}.py'", 'stands for nothing in requireCommand'],
  ["requireChange: a\nglobs: 'src/{name}.ts'", 'stands for nothing in globs'],
  ["command: ls\nrequireRead: '{dir}/README.md'", 'only a command sets this rule off'],
  ["requireCommand: 'ruff check {files}'", '{files} stands for nothing'],
  ['requireChange: [{ adds: test }]', 'requireChange takes globs'],
  ['requireRead: [a.md, { adds: test }]', 'requireRead takes globs'],
  ['condition: done\nscope: text\nrequireCommand: make', 'Prose sets off no obligation'],
  ['requireFirst: tool:WebFetch', 'tool:webfetch matches no call'],
  ['requireFirst: git status, git log', 'is one command'],
  ['command: git push\nbranch: origin/main', 'branch takes'],
  ['command: git push\nbranch: main|master', 'branch takes'],
  ['requireRead: a.md\nscope: tool:write(db/**)', 'scope does not narrow an obligation'],
  ['requireRead: a.md\nquestion: Is it about money?', 'is never asked'],
  ['requireFirst: git fetch\nbefore: git tag\nallowCommand: git tag -l', 'use "without"'],
  ["changed: 'v = \\d'\nunless: ok", 'unless does nothing'],
  ['requireRead: a.md\nbefore: edit', 'is taken for a program'],
  ['condition: x\nin: comments\nscope: tool:bash', 'in does nothing'],
])('%j is a warning', ([header, message]) => {
  const { rule, problems } = parse(header)
  expect(rule.kind).toBe('stream')
  expect(problems).toContainEqual(expect.objectContaining({ message: expect.stringContaining(message) }))
  expect(problems.filter(({ severity }) => severity !== 'warning')).toEqual([])
})

test.for(['{dir}/README.md', '{name}.md', '[{dir}/a.md, b.md]'])('%s is read without its quotes', (glob) => {
  const { rule } = parse(`requireRead: ${glob}`)
  expect(rule.stream.conditions.map(({ text }) => text)).toEqual([
    `requireRead: ${glob.replace(/^\[|\]$/g, '')}`,
  ])
})

const REMARKS = [
  'branch: main',
  'branch: [main, develop]',
  'in: review',
  'in: code',
  'cwd: packages/web',
  'unless: the user asks',
  'allowCommand: make',
  'removed: false',
  'removed: 2025-03-01',
  "removed: '2025-03-01'",
  'removed: v2',
  'removed: soon',
  'changed: yesterday',
  'removed: 2025-03-01 (see the old guide)',
  'removed: 已删除旧的章节。',
  'changed: by @platform (again)',
  'removed: 1.4.0',
  'removed: the old section on jQuery, see 12',
  'removed: [old name, older name]',
]

test.for(REMARKS)('a file that has %j for something else keeps its kind', (remark) => {
  const headers = ['description: A', 'globs: src/**', 'trigger: manual', 'description: A\nalwaysApply: false']
  const parsed = headers.map((header) => parse(`${header}\n${remark}`))
  expect(parsed.map(({ rule }) => rule.kind)).toEqual(['always', 'path', 'manual', 'on-demand'])
  const severities = parsed.flatMap(({ problems }) => problems.map(({ severity }) => severity))
  expect(severities).toEqual(remark === 'removed: false' ? [] : headers.map(() => 'warning'))
})

test.for([
  "removed: 'assert'\nglobs: tests/**",
  'removed: Copyright Acme\naction: block',
  "removed: 'it\\('",
])('%j is enforced', (header) =>
  expect(parse(header)).toMatchObject({ rule: { kind: 'stream' }, problems: [] }),
)

test.for(['removed: 2025-03-01', 'changed: by the platform team'])(
  '%j does not change what sets an obligation off',
  (remark) => {
    const { rule } = parse(`globs: src/**\nrequireCommand: npm test\naction: block\n${remark}`)
    expect(rule.stream.conditions.map(({ kind }) => kind)).toEqual(['requireCommand'])
  },
)

test('the engine reports a rule whose branch or folder it cannot know', async () => {
  const rules = ['branch: main', 'cwd: web'].map((limit) => parse(`command: ls\n${limit}`).rule)
  const watcher = compileRules(rules).watchCall('bash')
  expect([...watcher.push('{"command":"cd $A; ls"}'), ...(await watcher.end())]).toEqual([])
  expect(watcher.problems.map(({ message }) => message).sort()).toEqual([
    expect.stringContaining('the branch is not known'),
    expect.stringContaining('the folder that the command runs in'),
  ])
})
