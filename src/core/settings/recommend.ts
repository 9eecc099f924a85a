/** The settings that `init` writes: each recommended rule, turned on where the project's files call for it. */
import type { Action } from '../rules/rule.ts'

export interface ProjectFacts {
  /** From the root, with `/`. */
  paths: string[]
  /** The text of one of those. */
  textOf(name: string): string | undefined
  /** The tools whose rule folders are there. */
  tools: string[]
}

/** A command, with a file that shows it and what that file has to say. */
type Sign = [command: string, path: RegExp, says?: RegExp]

const TEST_COMMANDS: Sign[] = [
  ['npm test', /(?:^|\/)package\.json$/, /"test(?::[^"]*)?"\s*:\s*"(?!echo \\"Error)/],
  ['make test', /^Makefile$/, /^test\s*:/m],
  ['go test', /_test\.go$/],
  ['cargo test', /(?:^|\/)Cargo\.toml$/],
  ['manage.py test', /(?:^|\/)manage\.py$/],
  ['pytest', /(?:^|\/)(?:test_[^/]*|[^/]*_test|conftest)\.py$/],
  ['mvn test', /(?:^|\/)pom\.xml$/],
  ['gradle test', /(?:^|\/)(?:build|settings)\.gradle(?:\.kts)?$/],
  ['dotnet test', /Tests?\.csproj$/],
  ['rspec', /_spec\.rb$/],
  ['phpunit', /^phpunit\.xml/],
]

const LINTERS: Sign[] = [
  ['npm run lint', /(?:^|\/)package\.json$/, /"lint(?::[^"]*)?"\s*:\s*"/],
  ['make lint', /^Makefile$/, /^lint\s*:/m],
  ['just lint', /^\.?[Jj]ustfile$/, /^@?lint\b.*:/m],
  ['eslint', /(?:^|\/)(?:eslint\.config\.\w+|\.eslintrc(?:\.\w+)?)$/],
  ['biome', /(?:^|\/)biome\.jsonc?$/],
  ['oxlint', /(?:^|\/)\.oxlintrc\.json$/],
  ['ruff', /(?:^|\/)\.?ruff\.toml$/],
  ['ruff', /(?:^|\/)pyproject\.toml$/, /^\[tool\.ruff\b/m],
  ['flake8', /^\.flake8$/],
  ['pylint', /^\.?pylintrc$/],
  ['golangci-lint', /(?:^|\/)\.golangci\.(?:ya?ml|toml|json)$/],
  ['cargo clippy', /(?:^|\/)\.?clippy\.toml$/],
  ['cargo clippy', /(?:^|\/)Cargo\.toml$|^\.github\/workflows\//, /\bclippy\b/],
  ['rubocop', /^\.rubocop\.yml$/],
  ['phpstan', /^phpstan\.neon/],
]

const LINTED = /\.(?:[cm]?[jt]sx?|vue|svelte|py|go|rs|java|rb)$/
const LOCKFILE =
  /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|go\.sum|(?:yarn|bun|Cargo|uv|poetry|Gemfile|composer)\.lock)$/
const HOOKS =
  /^(?:\.husky\/|\.githooks\/|\.pre-commit-config\.ya?ml$|\.?lefthook\.ya?ml$|\.git\/hooks\/[^.]+$)/
const ENV_FILE = /(?:^|\/)\.env(?:\.[^/]+)?$/

export function recommendedSettings({ paths, textOf, tools }: ProjectFacts): string {
  const isShown = ([, name, says]: Sign) =>
    paths.some((path) => name.test(path) && says?.test(textOf(path) ?? '') !== false)
  const [tests, linter] = [TEST_COMMANDS, LINTERS].map((signs) => signs.find(isShown)?.[0])
  const having = (pattern: RegExp) => paths.some((path) => pattern.test(path))
  const rules: [name: string, action: Action, fits: boolean, does: string, lack?: string][] = [
    [
      'run-tests',
      'interrupt',
      !!tests,
      `Sends the agent back if it changed logic and ran no ${tests ?? 'tests'}`,
      'test command',
    ],
    [
      'honest-results',
      'interrupt',
      !!tests,
      'Sends the agent back if it wrongly says that the tests pass',
      'test command',
    ],
    ['keep-tests', 'interrupt', !!tests, 'Sends the agent back if a test is gone', 'test command'],
    [
      'run-lint',
      'interrupt',
      !!linter,
      `Sends the agent back if it changed code and ran no ${linter ?? 'linter'}`,
      'linter',
    ],
    [
      'piped-tests-before-commit',
      'interrupt',
      !!tests,
      'Stops `tests | tail && git commit`, which hides a failure',
      'test command',
    ],
    ['no-focused-tests', 'interrupt', !!tests, 'Stops a new .only or an outright skip', 'test command'],
    [
      'no-new-suppressions',
      'remind',
      having(LINTED),
      'Speaks up when a linter or type checker is silenced with no reason given',
      'language that it knows',
    ],
    ['run-git-hooks', 'interrupt', having(HOOKS), 'Stops --no-verify', 'git hook'],
    [
      'no-lockfile-edits',
      'interrupt',
      having(LOCKFILE),
      'Stops a lockfile from being edited by hand',
      'lockfile',
    ],
    ['no-env-reads', 'ask', having(ENV_FILE), 'Asks you before the agent reads a .env file', '.env file'],
    ['no-secrets-in-files', 'interrupt', true, 'Stops a key or token from being written into a file'],
  ]
  const sources = tools.map((tool) => `  - ${tool} # This project has its rule files.`)
  return [
    '# Settings for dsh-agents-rules. A rule takes off, remind, interrupt, ask or block.',
    '# To see what they would have done in past sessions, run: dsh-agents-rules replay --from claude,codex',
    ...(sources.length > 0 ? ['sources: # Other tools whose rules are read too.', ...sources] : []),
    'rules: # Built-in rules that are off until they are named here.',
    ...rules.map(([name, action, fits, does, lack]) =>
      fits ? `  ${name}: ${action} # ${does}.` : `  # ${name}: ${action} # ${does}. No ${lack} was found.`,
    ),
    '',
  ].join('\n')
}
