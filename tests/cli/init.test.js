import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { parse, stringify } from 'yaml'
import { inRepo } from '../../scripts/toolchain/shell.js'
import { test } from '../support/cli.js'

const settingsOf = (user) => readFileSync(join(user.project, '.agents', 'rules.yml'), 'utf8')
const TESTS = ['run-tests', 'honest-results', 'keep-tests', 'piped-tests-before-commit', 'no-focused-tests']

test.for([
  ['an empty project', {}, []],
  [
    'a placeholder for tests',
    { 'package.json': JSON.stringify({ scripts: { test: 'echo "Error: no test"' } }) },
    [],
  ],
  ['a monorepo', { 'api/pom.xml': '', '.gitignore': '.env', 'api/.env': '' }, [...TESTS, 'no-env-reads']],
  ["others' code", { 'node_modules/a/test_a.py': '' }, []],
  [
    'Go',
    { 'a/a_test.go': '', 'go.mod': '', 'go.sum': '' },
    [...TESTS, 'no-new-suppressions', 'no-lockfile-edits'],
  ],
  [
    'Node with hooks',
    { 'package.json': '\uFEFF{"scripts":{"test":"vitest"}}', '.husky/pre-commit': '' },
    [...TESTS, 'run-git-hooks'],
  ],
  ['a linter', { 'pyproject.toml': '[tool.ruff.lint]\r\n' }, ['run-lint']],
  ['a script that lints', { 'web/package.json': '{"scripts":{"lint":"eslint ."}}' }, ['run-lint']],
  [
    'an ignored .env and a hook',
    { '.gitignore': '.env', '.env': '', '.git/hooks/pre-push': '' },
    ['run-git-hooks', 'no-env-reads'],
  ],
])('init turns on what fits %s, with a comment on each line', ([, files, names], { user }) => {
  user.write(files)
  expect(user.run('init').stdout).toContain('rules.yml')
  expect(Object.keys(parse(settingsOf(user)).rules)).toEqual([...names, 'no-secrets-in-files'])
  expect(
    settingsOf(user)
      .trimEnd()
      .split('\n')
      .filter((line) => !line.includes('# ')),
  ).toEqual([])
  expect(user.run('check --json').json()).toEqual({ problems: [] })
})

test("what init turns on is enforced, other tools' rules are read, and a second run keeps the file", ({
  user,
}) => {
  user.write({ '.cursor/rules/style.mdc': '---\nalwaysApply: true\n---\nUse tabs.', 'yarn.lock': '' })
  const fired = () =>
    user
      .run('test -p yarn.lock --was a b --json')
      .json()
      .triggered.map(({ name }) => name)
  expect(fired()).toEqual([])
  user.run('init')
  expect([fired(), user.run('show').stdout]).toEqual([
    ['no-lockfile-edits'],
    expect.stringContaining('Use tabs.'),
  ])
  user.write({ '.agents/rules.yml': '# Mine' })
  user.run('init')
  expect(settingsOf(user)).toBe('# Mine')
})

const manifest = (scripts, more) => JSON.stringify({ scripts, ...more })
const SCRIPTS = { test: 'vitest', lint: 'eslint .' }
const NODE = { 'package.json': manifest(SCRIPTS) }

/** A built-in rule's own condition, with the example that this command meets it and that `ls` does not. */
function metBy(name, command) {
  const { requireCommand } = parse(readFileSync(inRepo('rules', `${name}.md`), 'utf8').split('---\n')[1])
  const after = (run) => [{ steps: [{ change: 'a.go' }, { run }] }]
  const examples = { valid: after(command), invalid: after('ls') }
  return `---\n${stringify({ globs: ['*.go'], requireCommand, examples })}---\nRun it.`
}

test.for([
  ['npm test, npm run lint', NODE],
  ['pnpm test, pnpm run lint', { ...NODE, 'pnpm-lock.yaml': '', 'package-lock.json': '' }],
  [
    'yarn test, yarn run lint',
    { 'package.json': manifest(SCRIPTS, { packageManager: 'yarn@4.1.0' }), 'pnpm-lock.yaml': '' },
  ],
  ['bun run test, bun run lint', { ...NODE, 'bun.lockb': '' }],
  ['bun test, bunx biome lint', { 'bun.lock': '', 'src/a.test.ts': '', 'biome.json': '' }],
  [
    'npm run test:node, npx eslint .',
    { 'package.json': manifest({ 'test:types': 'tsc', 'test:node': 'ava' }), 'eslint.config.js': '' },
  ],
  [
    'pnpm test in apps/web, pnpm exec oxlint',
    { 'apps/web/package.json': manifest(SCRIPTS), 'pnpm-lock.yaml': '', '.oxlintrc.json': '' },
  ],
  [
    'uv run pytest, uv run ruff check',
    { ...NODE, 'uv.lock': '', 'pyproject.toml': '[tool.ruff]', 'src/a/test_a.py': '' },
  ],
  [
    'poetry run python manage.py test, poetry run flake8',
    { 'pyproject.toml': '[tool.poetry]', 'manage.py': '', '.flake8': '' },
  ],
  ['python -m unittest, pylint .', { 'test_a.py': 'class A(unittest.TestCase):', pylintrc: '' }],
  ['go test ./..., golangci-lint run', { 'go.mod': '', 'a/a_test.go': '', '.golangci.yml': '' }],
  ['cargo test, cargo clippy', { 'Cargo.toml': '[lints.clippy]' }],
  ['./gradlew test', { 'build.gradle.kts': '', gradlew: '' }],
  ['./mvnw test', { 'pom.xml': '', mvnw: '' }],
  ['dotnet test', { 'tests/A.Tests/A.Tests.csproj': '' }],
  ['bundle exec rspec, bundle exec rubocop', { 'spec/a_spec.rb': '', '.rubocop.yml': '' }],
  ['bundle exec rake test', { Rakefile: 'Rake::TestTask.new' }],
  ['vendor/bin/phpunit, vendor/bin/phpstan', { 'phpunit.xml': '', 'phpstan.neon': '' }],
  ['make test, just lint', { Makefile: 'test:\n\tx', justfile: 'lint *args:\n  x' }],
  [
    '',
    {
      'package.json': '{ "scripts": ',
      'examples/package.json': manifest(SCRIPTS),
      'tests/fixtures/a/Cargo.toml': '',
      'src/one/two/package.json': manifest(SCRIPTS),
    },
  ],
])('init names "%s", and what it names meets the rule', ([expected, files], { user }) => {
  user.write(files)
  user.run('init')
  const named = [...settingsOf(user).matchAll(/^ {2}(run-\w+): .*`(.+)`(.*)\.$/gm)]
  expect(named.map(([, , command, place]) => command + place).join(', ')).toBe(expected)
  user.rules(Object.fromEntries(named.map(([, name, command]) => [`my-${name}.md`, metBy(name, command)])))
  expect(user.run('check --json').json()).toEqual({ problems: [] })
})

test.for([
  [{}, 'write what you ask of an agent in AGENTS.md', 'dsh-agents-rules'],
  [{ 'CLAUDE.md': '' }, 'turn CLAUDE.md into', 'dsh-agents-rules'],
  [
    { 'CLAUDE.md': '', 'AGENTS.md': '', 'node_modules/.bin/dsh-agents-rules': '' },
    'turn AGENTS.md into',
    'npx --no-install dsh-agents-rules',
  ],
])('init ends by saying how to adopt, with %j', ([files, first, program], { user }) => {
  user.write(files)
  expect(user.run('init').stderr.trimEnd().split('\n').slice(-3)).toEqual([
    expect.stringContaining(first),
    expect.stringContaining('/rules adopt'),
    expect.stringContaining(`Run \`${program} guide\``),
  ])
})

test('init says so if git ignores what it wrote, and how to share that', ({ user }) => {
  expect(user.run('init').stderr).not.toContain('Git ignores')
  user.write({ '.gitignore': '.agents/\n', 'src/a.ts': '' })
  user.git(
    '-C',
    'src',
    .../Git ignores .* run: git (.*)/.exec(user.run('init --cwd src').stderr)[1].split(' '),
  )
  expect(user.git('ls-files')).toContain('.agents/rules.yml')
})

test('init adds no second example of an enforced rule beside the one that an earlier release wrote', ({
  user,
}) => {
  user.rules({ 'example-stream.md': 'Mine.' })
  const { stdout, stderr } = user.run('init')
  expect(stderr).toMatch(/Kept .*example-stream\.md/)
  expect(stdout).not.toContain('example-enforced.md')
  rmSync(join(user.project, '.agents', 'rules', 'example-stream.md'))
  expect(user.run('init').stdout).toMatch(/^Created .*example-enforced\.md\n$/)
})
