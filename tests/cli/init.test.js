import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { parse } from 'yaml'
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
  ['Go', { 'a/a_test.go': '', 'go.sum': '' }, [...TESTS, 'no-new-suppressions', 'no-lockfile-edits']],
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
