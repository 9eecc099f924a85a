// The lines by which test runners and linters sum up a run. docs/runners.md says how to add a row.

/**
 * Each pattern is matched from the start of one line, without its colour and without a task runner's prefix.
 * Lines are looked up by a pattern's first word, `\d` or symbol, so that part may not be optional or one of
 * several. A row's patterns are tried in the order below, and no line may fit two rows.
 */
export interface Runner {
  /** The commands that are this runner, as plain words. The first is its name. */
  commands: string[]
  /** A runner of `scripts` only says that a script failed, whatever the script ran. */
  checks: 'tests' | 'lint' | 'scripts'
  failed?: RegExp[]
  /** Says that no test ran. */
  empty?: RegExp[]
  /** Says that no test ran, ahead of a line that looks like a pass. That line then counts as empty too. */
  emptyAhead?: RegExp[]
  passed?: RegExp[]
  /**
   * For a runner that can print a pass and a failure on different lines, so that a filter may hide the failure:
   * the words, in their own letter case, that a `grep` can search for to keep the failure.
   */
  failureWords?: string
  /**
   * For a summary whose first lines alone may show a failure: matches an output that still has those lines. Unlike
   * the other patterns, this one is looked for in the whole output.
   */
  summaryStart?: RegExp
  /** It sums up each package by itself, so a summary of no tests may be one of several. */
  isInParts?: boolean
}

export const RUNNERS: readonly Runner[] = [
  {
    commands: ['vitest'],
    checks: 'tests',
    failed: [
      / *Test Files {2}\d+ failed/,
      / *Tests {2}\d+ failed/,
      / *FAIL {2}.* \[ .* \]$/,
      / *Errors {2}\d+ errors?$/,
      /ERROR: Coverage for .* does not meet .*threshold/,
    ],
    empty: [/ *Tests {2}(?:no tests|\d+ (?:skipped|todo))/, /No test files found, exiting/],
    passed: [/ *Tests {2}\d+ (?:passed|expected fail)/],
    failureWords: 'FAIL Test Files failed passed',
    summaryStart: /Test Files/,
  },
  {
    commands: ['jest'],
    checks: 'tests',
    failed: [
      /Test Suites: \d+ failed, /,
      /Tests: +\d+ failed, /,
      / *FAIL +\S+\.[cm]?[jt]sx?(?: \([\d.]+ s\))?$/,
      /Jest: .*(?:not meet .* threshold|threshold .* not met)/,
    ],
    empty: [/Tests: +(?:\d+ (?:skipped|todo), )*\d+ total$/, /No tests found, exiting/],
    passed: [/Tests: +(?:\d+ \w+, )*\d+ passed, \d+ total$/],
    failureWords: 'FAIL Test Suites failed passed total',
    summaryStart: /Test Suites:/,
  },
  {
    commands: ['mocha'],
    checks: 'tests',
    failed: [/ *\d+ failing$/, / *Exception during run: /],
    empty: [/ *0 passing \(\d+m?s\)$/, /Error: No test files found/],
    passed: [/ *\d+ passing \(\d+(?:ms|s|m|h)\)$/],
    failureWords: 'failing',
  },
  {
    commands: ['node --test', 'tsx --test'],
    checks: 'tests',
    failed: [/# (?:fail|cancelled) [1-9]\d*$/, /ℹ (?:fail|cancelled) [1-9]\d*$/, /✖ failing tests:$/],
    empty: [/# pass 0$/, /ℹ pass 0$/],
    passed: [/# pass \d+$/, /ℹ pass \d+$/],
    failureWords: 'fail',
  },
  {
    commands: ['bun test'],
    checks: 'tests',
    failed: [/ *\d+(?<!\b0) fail$/],
    empty: [
      / *0 pass$/,
      /error: regex .* matched 0 tests/,
      /The following filters did not match any test files/,
    ],
    passed: [/ *\d+ pass$/],
    failureWords: 'fail',
  },
  {
    commands: ['deno test'],
    checks: 'tests',
    failed: [/FAILED \| \d+ passed/],
    empty: [/ok \| 0 passed/],
    passed: [/ok \| \d+ passed/],
  },
  {
    commands: ['playwright test'],
    checks: 'tests',
    failed: [/ *\d+(?<!\b0) (?:failed|interrupted)$/],
    empty: [/ *\d+ skipped$/, /Error: No tests found\.?$/],
    passed: [/ *\d+ passed \([\d.]+(?:ms|s|m|h)\)$/],
    failureWords: 'failed',
    // The summary is indented, and follows an empty line, a counter or a row of dots.
    summaryStart: /^(?:\[\d+\/\d+\].*|[·°±]+)?\n(?: +\S.*\n)* +\d+ passed \(/m,
  },
  {
    commands: ['pytest', 'py.test'],
    checks: 'tests',
    failed: [
      /=* ?(?:\d+ [a-z ]+, )*\d+ (?:failed|errors?)(?:, \d+ [a-z ]+)* in \d+\.\d\ds\b/,
      /FAILED [^\s:]+\.py::\S/,
      /ImportError while loading conftest /,
      /FAIL Required test coverage of /,
    ],
    empty: [
      /=* ?no tests ran in \d/,
      /=* ?\d+ (?:skipped|deselected|warnings?|tests? collected)(?:, \d+ (?:deselected|warnings?))* in \d+\.\d\ds\b/,
    ],
    passed: [/=* ?\d+ (?:passed|xfailed|xpassed)(?:, \d+ [a-z ]+)* in \d+\.\d\ds\b/],
  },
  {
    commands: ['unittest', 'manage.py test'],
    checks: 'tests',
    failed: [/FAILED \((?:failures|errors|skipped|expected failures|unexpected successes)=\d/],
    emptyAhead: [/Ran 0 tests in \d/],
    passed: [/OK(?: \((?:skipped|expected failures)=\d.*\))?$/],
  },
  {
    commands: ['go test', 'gotestsum'],
    checks: 'tests',
    // What a test logs is indented further than a subtest's result. `===` and `DONE` are from gotestsum.
    failed: [
      /FAIL(?:$|\t\S+(?:\t\d| \[\w+ failed\]))/,
      /(?: {4})?--- FAIL: \S+(?: \(\d|$)/,
      /panic: test timed out after \d/,
      /=== FAIL: .* \([\d.]+s\)$/,
      /DONE \d+ tests?, .*\d (?:failure|error)s? in \d/,
    ],
    empty: [
      /ok {2}\t.*\[no tests to run\]$/,
      /\? {3}\t\S+\t\[no test files\]/,
      /DONE (?:0 tests|(\d+) tests?, \1 skipped) in \d/,
    ],
    emptyAhead: [/testing: warning: no tests to run$/],
    passed: [/ok {2}\t\S+\t(?:\(cached\)|\d)/, /DONE \d+ tests?(?:, \d+ skipped)? in \d/],
    failureWords: 'FAIL',
    isInParts: true,
  },
  {
    commands: ['cargo test'],
    checks: 'tests',
    failed: [/test result: FAILED\. \d/, /error: (?:doc)?test failed, to rerun /],
    empty: [/test result: ok\. 0 passed; /],
    passed: [/test result: ok\. \d+ passed; /],
    failureWords: 'test result FAILED passed failed',
    isInParts: true,
  },
  {
    commands: ['cargo nextest'],
    checks: 'tests',
    failed: [/ *Summary \[.*\] .* run: .*\d (?:failed|timed out)/, /error: test run failed$/],
    empty: [/ *Summary \[.*\] 0 tests run: /],
    passed: [/ *Summary \[.*\] \d+ tests? run: \d+ passed/],
  },
  {
    commands: ['rspec'],
    checks: 'tests',
    failed: [/\d+ examples?, (?:[1-9]\d* failures?|0 failures, .* occurred outside)/, /rspec \.\/\S+ # /],
    empty: [/0 examples, 0 failures$/, /(\d+) examples?, 0 failures, \1 pending$/],
    passed: [/\d+ examples?, 0 failures(?:, \d+ pending)?$/],
  },
  {
    commands: ['phpunit'],
    checks: 'tests',
    failed: [/Tests: \d+, Assertions: \d+, (?:Errors|Failures): \d/],
    empty: [/Tests: (\d+), Assertions: 0, Skipped: \1\.$/, /No tests executed!$/],
    passed: [/OK \(\d+ tests?, \d+ assertions?\)$/, /Tests: \d+, Assertions: \d+[,.]/],
  },
  {
    commands: ['dotnet test'],
    checks: 'tests',
    failed: [
      /Failed! +- Failed: +\d/,
      /Test Run (?:Failed|Aborted)\.$/,
      /error CS\d+: /,
      /Test summary: total: \d+[,;] failed: [1-9]/,
      /Test run summary: Failed!/,
    ],
    empty: [
      /Skipped! +- Failed: +\d/,
      /No test (?:is available in|matches the given testcase filter) /,
      /Test summary: .* succeeded: 0/,
      /Test run summary: Zero tests ran/,
    ],
    passed: [
      /Passed! +- Failed: +0, /,
      /Test Run Successful\.$/,
      /Test summary: total: \d+[,;] failed: 0/,
      /Test run summary: Passed!/,
    ],
    failureWords: 'Failed',
    isInParts: true,
  },
  {
    commands: ['mvn'],
    checks: 'tests',
    failed: [
      /\[INFO\] BUILD FAILURE$/,
      /\[ERROR\] Failed to execute goal /,
      /\[ERROR\] \[Help 1\] /,
      /\[ERROR\] Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+$/,
    ],
    emptyAhead: [
      /\[INFO\] (?:Tests are skipped|No tests to run)\.$/,
      /\[WARNING\] Tests run: (\d+), Failures: 0, Errors: 0, Skipped: \1$/,
    ],
    passed: [
      /\[INFO\] BUILD SUCCESS$/,
      /\[INFO\] Tests run: [1-9]\d*, Failures: 0, Errors: 0, Skipped: 0$/,
      /\[WARNING\] Tests run: \d+, Failures: 0, Errors: 0, Skipped: \d+$/,
    ],
  },
  {
    commands: ['gradle'],
    checks: 'tests',
    failed: [/BUILD FAILED in \d/, /\d+ tests? completed, \d+ failed/],
    passed: [/BUILD SUCCESSFUL in \d/],
  },
  {
    commands: ['ctest'],
    checks: 'tests',
    failed: [/\d+% tests passed, [1-9]\d* tests? failed /, /Errors while running CTest$/],
    empty: [/No tests were found!!!$/],
    passed: [/100% tests passed(?:, 0 tests failed)? out of \d/],
  },
  {
    commands: ['tsc', 'vue-tsc', 'tsgo'],
    checks: 'lint',
    failed: [/error TS\d+: /, /Found \d+ errors? in (?:\d+ files\.|the same file, .*|\S+:\d+)$/],
  },
  {
    commands: ['eslint'],
    checks: 'lint',
    failed: [/✖ \d+ problems? \([1-9]/, /ESLint found too many warnings/, /Oops! Something went wrong! :\($/],
    passed: [/✖ \d+ problems? \(0 errors/],
  },
  {
    commands: ['oxlint'],
    checks: 'lint',
    failed: [/Found \d+ warnings? and [1-9]\d* errors?\.$/, /Exceeded maximum number of warnings\./],
    // With warnings, it prints the same line whether or not `--deny-warnings` fails the run.
    passed: [/Found 0 warnings and 0 errors\.$/],
  },
  {
    commands: ['biome'],
    checks: 'lint',
    failed: [/ *× Some \w+ were emitted while /, / *✖ Some \w+ were emitted while /],
  },
  {
    commands: ['ruff'],
    checks: 'lint',
    failed: [
      /Found [1-9]\d* errors?(?: \(\d+ fixed, [1-9]\d* remaining\))?\.$/,
      /\d+ files? would be reformatted/,
    ],
    passed: [/All checks passed!$/, /Found \d+ errors? \(\d+ fixed, 0 remaining\)\.$/],
  },
  {
    commands: ['mypy'],
    checks: 'lint',
    failed: [/Found \d+ errors? in \d+ files? \((?:checked|errors prevented) /],
    passed: [/Success: no issues found in \d+ source files?$/],
  },
  {
    commands: ['pyright', 'basedpyright'],
    checks: 'lint',
    failed: [/\d+(?<!\b0) errors?, \d+ warnings?, \d+ (?:information|note)s?$/],
    // Warnings fail basedpyright, and pyright with `--warnings`, so a line with warnings alone gives no result.
    passed: [/0 errors, 0 warnings, \d+ (?:information|note)s?$/],
  },
  { commands: ['golangci-lint'], checks: 'lint', failed: [/\d+ issues:$/], passed: [/0 issues\.$/] },
  // Tests and clippy print this line alike, so it says only that one of cargo's commands failed.
  { commands: ['cargo'], checks: 'scripts', failed: [/error: could not compile `/] },
  {
    commands: ['npm'],
    checks: 'scripts',
    failed: [
      /npm (?:error|ERR!) (?:Lifecycle script `.*` failed|Missing script: |code ELIFECYCLE$|command failed$)/,
    ],
  },
  {
    commands: ['pnpm'],
    checks: 'scripts',
    failed: [
      /\W?ELIFECYCLE\W+(?:Command|Test) failed/,
      /\W?ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL\b/,
      /\W?ERR_PNPM_RECURSIVE_FAIL\b/,
      /Error: ERR_PNPM_RECURSIVE_(?:\w+_FIRST_)?FAIL$/,
    ],
    empty: [/No projects matched the filters /],
  },
  {
    commands: ['yarn'],
    checks: 'scripts',
    failed: [/error Command failed with (?:exit code \d+|signal "\w+")\.$/],
  },
  {
    commands: ['bun run'],
    checks: 'scripts',
    failed: [/error: script ".*" exited with code \d/, /Exited with code [1-9]\d*$/],
  },
  { commands: ['turbo'], checks: 'scripts', failed: [/ *ERROR {2}run failed: command /] },
  {
    commands: ['make'],
    checks: 'scripts',
    failed: [/make(?:\[\d+\])?: \*\*\* (?:\[.*\] Error \d+$|No rule to make target )/],
  },
  {
    commands: ['just'],
    checks: 'scripts',
    failed: [/error: [Rr]ecipe `.*` failed (?:on line \d+ )?with exit code \d/],
  },
  { commands: ['mise'], checks: 'scripts', failed: [/ERROR task failed$/] },
]
