/**
 * How each command of a line went. The exit status decides where it proves something (`status.ts`), and otherwise
 * the summary that a test runner or a linter printed does (`reports.ts`). With neither, the result is unknown.
 */
import type { RunResult } from '../events/past.ts'
import { runsScripts } from '../scripts/index.ts'
import { type Command, withWrappers } from '../shell/command.ts'
import { allCommandsOf, type Line } from '../shell/line.ts'
import { type RunnerReport, reportsIn } from './reports.ts'
import { isRunner, kindNamedBy } from './speakers.ts'
import { resultsByStatus } from './status.ts'

/** Plain data, to be stored. A command's position is its place in `allCommandsOf`. */
export interface LineResults {
  /** By position. */
  own: RunResult[]
  /** The runners that a script was seen to run, though we cannot read that script. */
  revealed: [position: number, runner: string, result: RunResult][]
}

const isWithin = (outer: Command) => (inner: Command) => withWrappers(inner).includes(outer)

/** `proven` is what the exit status shows. */
function resultByOutput(
  command: Command,
  reports: RunnerReport[],
  proven: Map<Command, RunResult>,
): RunResult {
  const own = reports.filter(({ speakers }) => speakers.some(isWithin(command)))
  const suspectsOf = ({ speakers }: RunnerReport) => speakers.filter((one) => proven.get(one) !== 'passed')
  const blames = (suspect: Command) => (report: RunnerReport) =>
    report.result === 'failed' &&
    suspectsOf(report).some(isWithin(suspect)) &&
    (report.isOneCheck || suspectsOf(report).every(isWithin(suspect)))
  if (own.some(blames(command))) return 'failed'
  // A failure that one of several commands printed is put down to another that is known to have gone wrong.
  const isExplained = (report: RunnerReport) =>
    suspectsOf(report).some(
      (other) => !isWithin(command)(other) && (proven.has(other) || reports.some(blames(other))),
    )
  if (own.some((report) => report.result === 'failed' && !isExplained(report))) return 'unknown'
  // That a linter has passed says nothing of the tests after it.
  const isTests =
    kindNamedBy(command) === 'tests' &&
    !own.some(({ runner }) => isRunner(runner, command) && runner.checks === 'lint')
  const results = own.flatMap(({ runner, result }) => (isTests && runner.checks === 'lint' ? [] : result))
  const result = (['unknown', 'passed', 'empty'] as const).find((one) => results.includes(one)) ?? 'unknown'
  // A build may well run no test.
  return result === 'empty' && !isTests ? 'unknown' : result
}

/** No summary undoes what the status proves, but a summary can show that no test ran, or which command failed. */
const combined = (byStatus: RunResult | undefined, byOutput: RunResult): RunResult =>
  !byStatus || byOutput === 'empty' || (byStatus === 'stopped' && byOutput === 'failed') ? byOutput : byStatus

/** The shell's complaint about a missing program is short, and is near one end of the output. */
const MISSING = /sh:.* (\S+): (?:command )?not found\r?$|command not found: (\S+)/gm
const missingPrograms = (output: string): string[] =>
  Array.from(`${output.slice(0, 2000)}\n${output.slice(-2000)}`.matchAll(MISSING), ([, a, b]) => a ?? b ?? '')

/** In `a && b`, `b` has run only if `a` has passed. */
function followChains(results: Map<Command, RunResult>): void {
  const isOpen = (command: Command) => /^(?:unknown|stopped)$/.test(results.get(command) ?? '')
  const earlier = (command: Command) => withWrappers(command).flatMap(({ succeeded }) => succeeded)
  for (const [command, result] of results) {
    if (result === 'passed' || result === 'failed')
      for (const other of earlier(command).filter(isOpen)) results.set(other, 'passed')
    else if (isOpen(command) && earlier(command).some((other) => results.get(other) === 'failed'))
      results.set(command, 'skipped')
  }
}

/** `status` is absent if the call gave none. */
export function resultsOf(line: Line, status: 'passed' | 'failed' | undefined, output: string): LineResults {
  const [all, reports] = [allCommandsOf(line), reportsIn(line, output)]
  const proven = new Map(resultsByStatus(line, status))
  const results = new Map(
    all.map((one) => [one, combined(proven.get(one), resultByOutput(one, reports, proven))]),
  )
  const missing = missingPrograms(output)
  for (const command of all.filter(({ name }) => missing.includes(name)).flatMap(withWrappers))
    if (results.get(command) === 'unknown') results.set(command, 'stopped')
  followChains(results)
  const revealed = reports.flatMap(
    ({ runner, result, speakers: [speaker, other] }): LineResults['revealed'] => {
      if (!speaker || other || runner.checks === 'scripts' || isRunner(runner, speaker)) return []
      if (!withWrappers(speaker).some(runsScripts)) return []
      const hasPassed = proven.get(speaker) === 'passed' && result !== 'empty'
      return [[all.indexOf(speaker), runner.commands[0] ?? '', hasPassed ? 'passed' : result]]
    },
  )
  return { own: [...results.values()], revealed }
}
