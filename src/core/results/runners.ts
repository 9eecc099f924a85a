export interface Runner {
  /** The commands that are this runner, as plain words. The first is its name. */
  commands: string[]
  /** A runner of `scripts` only says that a script failed, whatever the script ran. */
  checks: 'tests' | 'lint' | 'scripts'
  passed?: RegExp
  failed?: RegExp
  /** Says that no test ran. */
  empty?: RegExp
  /** It prints a summary for each package and none for the whole, so output that is cut may hide some. */
  isInParts?: boolean
}

export const RUNNERS: readonly Runner[] = [
  {
    commands: ['vitest'],
    checks: 'tests',
    failed: /(?:Test Files|Tests) {2}\d+ failed|Errors {2}\d+ errors?$/,
    passed: /Tests {2}\d+ passed/,
    empty: /Tests {2}(?:no tests|\d+ (?:skipped|todo))|No test files found, exiting/,
  },
  {
    commands: ['jest'],
    checks: 'tests',
    failed: /(?:Test Suites|Tests): +\d+ failed, /,
    passed: /Tests: +(?:\d+ \w+, )*\d+ passed, \d+ total$/,
    empty: /Tests: +(?:\d+ \w+, )*\d+ total$|No tests found, exiting/,
  },
  {
    commands: ['pytest'],
    checks: 'tests',
    failed: /(?:=+ )?(?:\d+ \w+, )*\d+ (?:failed|errors?)(?:, \d+ \w+)* in \d+\.\d\ds/,
    passed: /(?:=+ )?\d+ passed(?:, \d+ \w+)* in \d+\.\d\ds/,
    empty: /(?:=+ )?(?:no tests ran|\d+ (?:skipped|deselected)(?:, \d+ \w+)*) in \d+\.\d\ds/,
  },
  {
    commands: ['go test'],
    checks: 'tests',
    failed: /FAIL(?:$|\t\S+\s)|--- FAIL: \S+ \(\d/,
    passed: /ok {2}\t\S+\t(?:\(cached\)|[\d.]+s)(?!.*no tests to run)/,
    empty: /ok {2}\t\S+\t.*no tests to run|\? {3}\t\S+\t\[no test files/,
    isInParts: true,
  },
  { commands: ['tsc'], checks: 'lint', failed: /\S+(?:\(\d+,\d+\):|:\d+ -) error TS\d+: / },
  {
    commands: ['eslint'],
    checks: 'lint',
    failed: /✖ \d+ problems? \([1-9]|ESLint found too many warnings/,
    passed: /✖ \d+ problems? \(0 errors/,
  },
  { commands: ['pnpm'], checks: 'scripts', failed: /ELIFECYCLE\s+(?:Command|Test) failed/ },
  { commands: ['make'], checks: 'scripts', failed: /make(?:\[\d+\])?: \*\*\* \[.*\] Error \d+$/ },
]
