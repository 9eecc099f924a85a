/** The settings that `init` writes: each recommended rule, turned on where the project's files call for it. */
import type { Action } from '../rules/rule.ts'
import { printable } from '../text.ts'
import { type CommandPurpose, projectCommand, type ProjectFiles } from './project-commands.ts'

export interface ProjectFacts extends ProjectFiles {
  /** The tools whose rule folders are there. */
  tools: string[]
}

const LINTED = /\.(?:[cm]?[jt]sx?|vue|svelte|py|go|rs|java|rb)$/
const LOCKFILE =
  /(?:^|\/)(?:package-lock\.json|pnpm-lock\.yaml|go\.sum|(?:yarn|bun|Cargo|uv|poetry|Gemfile|composer)\.lock)$/
const HOOKS =
  /^(?:\.husky\/|\.githooks\/|\.pre-commit-config\.ya?ml$|\.?lefthook\.ya?ml$|\.git\/hooks\/[^.]+$)/
const ENV_FILE = /(?:^|\/)\.env(?:\.[^/]+)?$/

function commandShown(files: ProjectFiles, purpose: CommandPurpose): string | undefined {
  const found = projectCommand(files, purpose)
  return found && `\`${found.command}\`${found.folder && ` in ${printable(found.folder)}`}`
}

export function recommendedSettings({ tools, ...files }: ProjectFacts): string {
  const [tests, linter] = [commandShown(files, 'test'), commandShown(files, 'lint')]
  const having = (pattern: RegExp) => files.paths.some((path) => pattern.test(path))
  const rules: [name: string, action: Action, fits: boolean, does: string, lack?: string][] = [
    [
      'run-tests',
      'interrupt',
      !!tests,
      `Sends the agent back if it changed logic and ran no tests${tests ? `, such as ${tests}` : ''}`,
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
      `Sends the agent back if it changed code and ran no linter${linter ? `, such as ${linter}` : ''}`,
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
