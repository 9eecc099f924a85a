/** The commands that have run in one worktree, each with its result. */
import type { Run } from '../events/past.ts'
import type { Worktree } from '../git/worktrees.ts'
import { goalsOf, withScript } from '../shell/line.ts'
import { parseLine } from '../shell/parse.ts'
import { isGit, isIn } from '../work/footprint.ts'
import { parsed } from './lines.ts'
import { recordsIn } from './records.ts'
import type { LineRecord, Work } from './state.ts'

/** The runs of one command line. The commands of a script get the time of the command that called the script. */
function runsOf(record: LineRecord, start: number): Run[] {
  const [line, { results }] = [parsed(record), record]
  if (!results) return []
  const timed = line.commands.flatMap((caller) =>
    withScript(line, caller).map((command) => ({
      command,
      time: start + caller.order,
      folder: command === caller ? record.places[caller.order]?.folder : undefined,
    })),
  )
  return timed.flatMap(({ command, time, folder }, position) => {
    const when = { time, line: start }
    if (results === 'running') return [{ command, ...when, folder, result: results }]
    const revealed = results.revealed
      .filter(([at]) => at === position)
      .flatMap(([, runner, result]) =>
        parseLine(runner, 'bash', command).map((one) => ({ command: one, ...when, result })),
      )
    const result = results.own[position] ?? 'unknown'
    const goals = (result === 'passed' ? goalsOf(line, command) : []).map((one) => ({
      command: one,
      ...when,
      result,
    }))
    return [{ command, ...when, folder, result }, ...revealed, ...goals]
  })
}

const knownRuns = new WeakMap<LineRecord, { results: LineRecord['results']; runs: Run[] }>()

function cachedRunsOf(record: LineRecord, start: number): Run[] {
  const known = knownRuns.get(record)
  const runs = known && known.results === record.results ? known.runs : runsOf(record, start)
  knownRuns.set(record, { results: record.results, runs })
  return runs
}

/** An agent stashes its work to see whether a failure was there before. Such a run says nothing of the work. */
function withoutStashed(runs: Run[], changeTimes: number[]): Run[] {
  const [stashed, stashes] = [new Set<Run>(), [] as number[]]
  for (const [at, { command, time }] of runs.entries()) {
    if (command.name !== 'git' || !isGit(command, 'stash')) continue
    const action = command.rest[0]?.value ?? 'push'
    if (action === 'push' || action === 'save') stashes.push(at)
    const from = action === 'pop' || action === 'apply' ? stashes.pop() : undefined
    if (from === undefined) continue
    // If the agent changed files during the stash, it had put other work aside, and the runs were on its own work.
    const begun = runs[from]?.time ?? time
    if (!changeTimes.some((changed) => changed > begun && changed < time))
      for (const run of runs.slice(from + 1, at)) stashed.add(run)
  }
  return runs.filter((run) => !stashed.has(run))
}

export function runsMadeIn(work: Work, tree: Worktree): Run[] {
  const runs = Object.entries(work.lines).flatMap(([start, record]) =>
    cachedRunsOf(record, Number(start)).filter(({ time, line }) => {
      const place = record.places[time - line]
      return isIn(tree, place?.tree, place?.folder)
    }),
  )
  const changeTimes = recordsIn(work, tree).flatMap(({ versions }) => versions.map(({ time }) => time))
  return withoutStashed(runs, changeTimes)
}
