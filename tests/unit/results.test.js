import { spawnSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { resultsOf } from '../../src/core/results/index.ts'
import { allCommandsOf, lineOf } from '../../src/core/shell/line.ts'
import { parseLine } from '../../src/core/shell/parse.ts'
import { RUNS } from '../support/captured-runs.js'
import { hasProgram } from '../support/script.js'

const PASS = ' Test Files  1 passed (1)\n      Tests  3 passed (3)\n'
const FAIL = ' Test Files  1 failed (1)\n      Tests  1 failed | 2 passed (3)\n'
const NONE = 'No test files found, exiting with code 0\n'
const LINT_FAIL = '✖ 2 problems (2 errors, 0 warnings)\n'
const GO_OK = 'ok  \tshop/cart\t0.01s\n'
const GO_FAIL = '--- FAIL: TestA (0.00s)\nFAIL\nFAIL\tshop/tax\t0.01s\nFAIL\n'
const GO_NONE = '?   \tshop/cmd\t[no test files]\n'

/** The result of the last command that begins with `wanted`. `exit` is the line's status, if it gave one. */
function resultIn(text, exit, output = '', { wanted = 'npm test', scripts, syntax = 'bash' } = {}) {
  const line = lineOf(parseLine(text, syntax), scripts)
  const { own } = resultsOf(line, exit === undefined ? undefined : exit ? 'failed' : 'passed', output)
  const wordsOf = ({ name, args }) => [name, ...args.map(({ value }) => value)].join(' ')
  return own[allCommandsOf(line).findLastIndex((command) => wordsOf(command).startsWith(wanted))]
}

describe('the exit status alone', () => {
  test.for([
    ['npm test', 'passed', 'failed'],
    ['cd web && CI=1 timeout 60 npm test 2>&1', 'passed', 'failed'],
    ['npm test > log && echo done', 'passed', 'failed'],
    ['git status; npm test', 'passed', 'failed'],
    ["bash -c 'npm test'", 'passed', 'failed'],
    ['npm test || exit 1', 'passed', 'unknown'],
    ['set -o pipefail; npm test | tail -5', 'passed', 'failed'],
    ['set -o pipefail; npm test | head -5', 'passed', 'unknown'],
    ['set -o pipefail; npm test | grep x', 'passed', 'unknown'],
    ['set -e; npm test; ls', 'passed', 'unknown'],
    ['npm test && git push', 'passed', 'unknown'],
    ['npm test && (ls a || ls b)', 'passed', 'unknown'],
    ['npm run build && npm test', 'passed', 'stopped'],
    ['npm run build && npm test | tail', 'unknown', 'skipped'],
    ['npm test | tail', 'unknown', 'unknown'],
    ['npm test | grep FAIL', 'unknown', 'unknown'],
    ['npm test; ls', 'unknown', 'unknown'],
    ['npm test || true', 'unknown', 'unknown'],
    ['npm test || exit 0', 'unknown', 'unknown'],
    ['! npm test', 'unknown', 'unknown'],
    ['if npm test; then echo yes; fi', 'unknown', 'unknown'],
    ['for a in b c; do npm test; done', 'unknown', 'unknown'],
  ])('of %s: 0 gives %s, and 1 gives %s', ([line, ...results]) => {
    expect([resultIn(line, 0), resultIn(line, 1)]).toEqual(results)
  })

  test('is read in PowerShell too, and a terminal gives none', () => {
    const inPowerShell = (line) => resultIn(line, 0, '', { syntax: 'powershell' })
    expect(['cd a; npm test', 'npm test | Select-Object -Last 5', 'npm test; ls'].map(inPowerShell)).toEqual([
      'passed',
      'unknown',
      'unknown',
    ])
    expect([resultIn('npm test', undefined), resultIn('npm test', undefined, FAIL)]).toEqual([
      'unknown',
      'failed',
    ])
  })

  // Each command says that it ran and how it went, so bash itself is the reference.
  test.runIf(hasProgram('bash'))('never contradicts bash, for any three commands and what joins them', () => {
    const joiners = ['&&', '||', ';', '|']
    const lines = ['', 'set -e; ', 'set -o pipefail; '].flatMap((start) =>
      joiners.flatMap((first) => joiners.map((second) => `${start}a ${first} b ${second} c`)),
    )
    const cases = lines.flatMap((line) => Array.from({ length: 8 }, (_, fails) => ({ line, fails })))
    const script = cases.map(({ line, fails }) => {
      const define = (name, at) =>
        `${name}() { printf '${name}${(fails >> at) & 1} ' >&3; return ${(fails >> at) & 1}; }`
      return `${[...'abc'].map(define).join('; ')}; (${line}) 3>&1; echo "=$?"`
    })
    const seen = spawnSync('bash', { input: script.join('\n'), encoding: 'utf8' })
      .stdout.trim()
      .split('\n')
    expect(seen).toHaveLength(cases.length)
    const wrong = cases.flatMap(({ line }, at) =>
      [...'abc'].flatMap((wanted) => {
        const result = resultIn(line, Number(seen[at].split('=')[1]), '', { wanted })
        const truth = seen[at].includes(`${wanted}0`)
          ? 'passed'
          : seen[at].includes(`${wanted}1`)
            ? 'failed'
            : 'skipped'
        const isTrue =
          result === 'unknown' || result === truth || (result === 'stopped' && truth !== 'passed')
        return isTrue ? [] : `${line} (${seen[at]}): ${wanted} ${result}`
      }),
    )
    expect(wrong).toEqual([])
  })
})

describe('the output', () => {
  test.for([
    ['npm test 2>&1 | tail -20', 0, FAIL, 'failed'],
    ['npm test 2>&1 | tail -20', 0, PASS, 'passed'],
    ['npm test | tail', 0, FAIL.replaceAll('\n', '\r\n').replace('1 failed', '\x1b[31m$&\x1b[0m'), 'failed'],
    ['npm test || true', 0, FAIL, 'failed'],
    ['npm test && git push', 1, `${PASS}error: failed to push`, 'passed'],
    ['npm test && git push', 1, FAIL, 'failed'],
    ['npm run build && npm test', 1, FAIL, 'failed'],
    ['cat .nvmrc; npm test | tail; head README.md', 0, FAIL, 'failed'],
    ['(cd web && npm test > o.log); tail web/o.log', 0, FAIL, 'failed'],
    ['npm test 2>&1 | tail', 0, 'bash: line 1: npm: command not found\n', 'stopped'],
    ['npm test | cat', 0, `${'a\n'.repeat(2e5)}${FAIL}${'a\n'.repeat(2e5)}${PASS}`, 'failed'],
    ['npm test | grep passed', 0, PASS, 'passed'],
    ['npm test > log 2>&1; tail -5 log', 0, FAIL, 'failed'],
    ['npm test | tee log > /dev/null; cat log', 0, PASS, 'passed'],
    ['npm test | tail; cat src/a.ts package.json; git diff', 0, FAIL, 'failed'],
  ])('decides %s, which exits with %i', ([line, exit, output, result]) => {
    expect(resultIn(line, exit, output)).toBe(result)
  })

  test('does not undo what the status proves, as when tests print a failure or coverage is too low', () => {
    expect([resultIn('npm test', 0, FAIL + PASS), resultIn('npm test', 1, PASS)]).toEqual([
      'passed',
      'failed',
    ])
    expect(resultIn('npm run build && npm test', 1, PASS)).toBe('stopped')
  })

  test('shows that no test ran, whatever the status', () => {
    expect([resultIn('npm test', 0, NONE), resultIn('npm test | tail', 0, NONE)]).toEqual(['empty', 'empty'])
    expect(resultIn('make build', 0, GO_NONE, { wanted: 'make' })).toBe('passed')
  })

  test.for([
    ['npm test > /dev/null; cat old.log', PASS, 'unknown'],
    ['npm test > /dev/null; tail -3 results', FAIL, 'unknown'],
    ['npm test > /dev/null; echo "      Tests  3 passed (3)"', '      Tests  3 passed (3)\n', 'unknown'],
    [`npm test > /dev/null; cat <<END\n${PASS}END`, PASS, 'unknown'],
    ['npm test > /dev/null; echo "Tests  3 passed (3)" > log; cat log', 'Tests  3 passed (3)\n', 'unknown'],
    ['npm test > /dev/null; echo -e "\\e[32mOK\\e[0m"', '\u001B[32mOK\u001B[0m\n', 'unknown'],
    ["npm test > /dev/null; printf '\\033[32mOK\\x1b[0m\\n'", '\u001B[32mOK\u001B[0m\n', 'unknown'],
    // The line that was cut off may count a file that did not load.
    [
      'npm test | tail -4',
      '      Tests  3 passed (3)\n   Start at  10:00:00\n   Duration  1s\n\n',
      'unknown',
    ],
    [
      'npm test | tail -4',
      'Tests:       3 passed, 3 total\nSnapshots:   0 total\nTime:        1 s\nRan all test suites.\n',
      'unknown',
    ],
    ['npm test | tail -2', 'Test Suites: 1 passed, 1 total\nTests:       3 passed, 3 total\n', 'passed'],
    ['npm test | tail; echo "Tests  9 passed (9)"', `${FAIL}Tests  9 passed (9)\n`, 'failed'],
  ])('is not what %s only repeats', ([line, output, result]) => {
    expect(resultIn(line, 0, output)).toBe(result)
  })

  test.for([
    ['npm run lint | tail; npm test | tail', LINT_FAIL + PASS, 'passed'],
    ['npx eslint .; npm test | tail', LINT_FAIL + PASS, 'passed'],
    ['npm test | tail', PASS + LINT_FAIL, 'failed'],
    ['npx eslint . && npm test | tail', LINT_FAIL, 'skipped'],
    ['npm test > /dev/null; npm run lint | tail', '✖ 1 problem (0 errors, 1 warning)\n', 'unknown'],
    ['npx biome check; npm test | tail', `Found 1 error.\n${PASS}`, 'passed'],
    ['npm test | head -1', '✖ 1 problem (0 errors, 1 warning)\n', 'unknown'],
    ['npm test -- a | tail; npm test -- b | tail', FAIL + PASS, 'failed'],
    ['git stash; npm test | tail; git stash pop; npm test | tail', FAIL + PASS, 'unknown'],
  ])('of %s is shared out among its commands', ([line, output, result]) => {
    expect(resultIn(line, line.includes('&&') ? 1 : 0, output)).toBe(result)
  })

  test('is no proof of success where a filter may have dropped the failure', () => {
    expect(resultIn('npm test | grep passing', 0, '  3 passing (2ms)\n')).toBe('unknown')
    const inWorkspace = (filter) => resultIn(`pnpm -r test | ${filter}`, 0, PASS, { wanted: 'pnpm' })
    expect(['tail -2', 'tail -20'].map(inWorkspace)).toEqual(['unknown', 'passed'])
  })

  test.for([
    ['grep -E "passing|FAIL"', '  3 passing (2ms)\n', 'unknown'],
    ['grep -E "passing|failed"', '  3 passing (2ms)\n', 'unknown'],
    ['grep -iE "passing|FAIL"', '  3 passing (2ms)\n', 'passed'],
    ['grep -e passing -e failing', '  3 passing (2ms)\n', 'passed'],
    ['grep -E "[0-9]+ passing|\\d+ failing"', '  3 passing (2ms)\n', 'passed'],
    ['grep -v "failed to connect"', '  3 passing (2ms)\n', 'passed'],
    ['grep -v fail', '  3 passing (2ms)\n', 'unknown'],
    ['grep "ok\\|fail"', GO_OK, 'unknown'],
    ['grep pass', ' 2 pass\n', 'unknown'],
    ['grep passed', '  2 passed (1.2s)\n', 'unknown'],
    ['grep "test result"', 'test result: ok. 2 passed; 0 failed\n', 'passed'],
    ['grep "test result: ok"', 'test result: ok. 2 passed; 0 failed\n', 'unknown'],
    ['grep Tests', '      Tests  3 passed (3)\n', 'unknown'],
    ['grep Tests:', 'Tests:       2 passed, 2 total\n', 'unknown'],
    ['grep -E "Tests|FAIL"', '      Tests  3 passed (3)\n', 'passed'],
    ['grep -E "Tests|FAIL"', ' FAIL  a.test.js [ a.test.js ]\n      Tests  3 passed (3)\n', 'failed'],
    ['grep -E "Tests|FAIL"', 'FAIL ./a.test.js\nTests:       2 passed, 2 total\n', 'failed'],
    ['tail -1', NONE, 'empty'],
  ])('behind %s, of %j, is %s', ([filter, output, result]) => {
    expect(resultIn(`npm test | ${filter}`, 0, output)).toBe(result)
  })

  test.for([
    ['Select-String "passing|FAIL"', 'passed'],
    ['Select-String -Pattern "passing|FAIL" -CaseSensitive', 'unknown'],
  ])('behind %s is %s', ([filter, result]) => {
    expect(resultIn(`npm test | ${filter}`, 0, '  3 passing (2ms)\n', { syntax: 'powershell' })).toBe(result)
  })

  /** The results of a captured run behind `tail -1` to `tail -12`. */
  function behindTails({ command, output }) {
    const wanted = command.startsWith('pnpm -r') ? 'pnpm -r test' : 'npm test'
    const lines = output.split(/(?<=\n)/)
    return Array.from({ length: 12 }, (_, index) => index + 1).map((count) =>
      resultIn(`${wanted} 2>&1 | tail -${count}`, 0, lines.slice(-count).join(''), { wanted }),
    )
  }

  test('of a captured failure is no pass behind a tail of any length', () => {
    // A missed coverage threshold is a limit that docs/checks.md states.
    const failures = RUNS.filter(
      ({ expected, command }) => expected.includes('failed') && !/\bcov\b/.test(command),
    )
    const passing = failures.filter((run) => behindTails(run).includes('passed'))
    expect(passing.map(({ file, command }) => `${file}: ${command}`)).toEqual([])
  })

  test.for(RUNS.filter(({ expected }) => expected === 'playwright test passed'))(
    'of $command is a pass once the tail has the whole summary',
    (run) => {
      const expected = ['unknown', 'unknown', ...Array(10).fill('passed')]
      expect(behindTails(run)).toEqual(expected)
      expect(behindTails({ ...run, output: run.output.replaceAll('\n', '\r\n') })).toEqual(expected)
    },
  )

  test('shows that an earlier command of a chain has passed', () => {
    expect(resultIn('tsc && npm test | tail', 0, FAIL, { wanted: 'tsc' })).toBe('passed')
  })

  test.for([
    ['| tail -3', GO_OK.repeat(3), 'passed'],
    ['| tail -3', GO_FAIL, 'failed'],
    ['| head -3', GO_OK.repeat(3), 'unknown'],
    ['| head', GO_OK.repeat(3), 'passed'],
    ['| grep ok', GO_OK, 'unknown'],
    ['| grep -E "^(ok|FAIL)"', GO_OK, 'passed'],
    ['| grep -v "no test files"', GO_OK, 'passed'],
    ['| tail -2', GO_NONE.repeat(2), 'unknown'],
    ['', GO_NONE + GO_OK, 'passed'],
    ['', GO_NONE, 'empty'],
  ])('of a runner that reports on each package, with "%s"', ([filter, output, result]) => {
    expect(resultIn(`go test ./... ${filter}`, 0, output, { wanted: 'go test' })).toBe(result)
  })
})

describe('a script', () => {
  const inScript = (text, line, exit, output, wanted = 'vitest') =>
    resultIn(line, exit, output, { wanted, scripts: { 0: { text } } })

  test('hands its status on to its commands', () => {
    expect(inScript('eslint . && vitest', 'make all', 0)).toBe('passed')
    expect(inScript('vitest || true', 'make all', 0)).toBe('unknown')
    expect(inScript('vitest', 'make all', 1)).toBe('failed')
    expect(inScript('vitest && eslint .', 'make all', 1, PASS + LINT_FAIL)).toBe('passed')
    expect(inScript('eslint . && vitest', 'make all', 1, LINT_FAIL)).toBe('skipped')
  })

  test('fails with a command of its own, or by the line that its runner prints', () => {
    expect(inScript('vitest && eslint .', 'make all | tail', 0, PASS + LINT_FAIL, 'make')).toBe('failed')
    expect(inScript('./own', 'make all | tail', 0, 'make: *** [Makefile:2: all] Error 1\n', 'make')).toBe(
      'failed',
    )
  })

  test('that we cannot read is seen to have run the runner whose summary it prints', () => {
    const revealedBy = (line) => resultsOf(lineOf(parseLine(line, 'bash')), 'passed', GO_FAIL).revealed
    expect(revealedBy('mise run verify | tail')).toEqual([[0, 'go test', 'failed']])
    expect(revealedBy('docker logs app | tail')).toEqual([])
  })
})
