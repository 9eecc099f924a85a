/** Records the command lines that run and how they went, and says which of them made a version of a file. */
import { type Event, fileOf } from '../events/event.ts'
import { keyOfFile } from '../git/worktrees.ts'
import { resultsOf } from '../results/index.ts'
import { type Command, withWrappers } from '../shell/command.ts'
import { allCommandsOf, type Line, lineOf } from '../shell/line.ts'
import { toolNamed } from '../tools/index.ts'
import { eventOfSample } from '../tools/sample.ts'
import type { Maker } from '../work/file-change.ts'
import { commandsOf } from '../work/footprint.ts'
import type { ReadCall } from './before.ts'
import type { FileRecord, LineRecord, Suspect, Version, Work } from './state.ts'
import type { CallOutcome } from './world.ts'

/**
 * A pipeline's changes are timed this much before the pipeline, so that in `tests | tee log` the log does not count
 * as a change made after the tests.
 */
export const JUST_BEFORE = 0.5

const parsedLines = new WeakMap<LineRecord, Line & { event: Event }>()

export function parsed(line: LineRecord): Line & { event: Event } {
  let known = parsedLines.get(line)
  if (!known) {
    const event = eventOfSample({ source: 'tool', tool: line.tool, paths: [], text: line.text })
    known = {
      ...lineOf(commandsOf([event]), line.scripts),
      event: { ...event, folderOf: ({ order }) => line.places[order]?.folder },
    }
    parsedLines.set(line, known)
  }
  return known
}

/**
 * Records the call's command line, if it has one, and gives the line's start time. Each command's time is that start
 * plus the command's `order`.
 */
export function noteLine(work: Work, { call, events, footprint, scripts }: ReadCall): number | undefined {
  const [event, start] = [events.find(({ type }) => type === 'command'), work.clock]
  if (!event) return undefined
  work.clock += footprint.commands.length + 1
  const places = footprint.places.map(({ tree, folder }) => ({ tree: tree.name, folder }))
  work.lines[start] = {
    id: call.id,
    // Another tool's call has been written out as a line for bash.
    tool: toolNamed(call.tool).runsCommands ? call.tool : 'bash',
    text: event.text ?? '',
    places,
    scripts,
    results: 'running',
  }
  return start
}

export function noteEnd(line: LineRecord, outcome: CallOutcome, output: string): void {
  if (outcome !== 'running' && outcome !== 'refused')
    line.results = resultsOf(parsed(line), outcome === 'ended' ? undefined : outcome, output)
}

/** The position, in its line, of the pipeline that makes a change. */
export const orderOf = ({ madeBy }: Event): number =>
  typeof madeBy === 'object' ? (madeBy[0]?.pipelineOrder ?? 0) : 0

export function suspectOf({ call, events, footprint }: ReadCall, line: number | undefined): Suspect {
  const { scripts, named, workFolders, firstWriter, commits, bringsIn } = footprint
  const suspect = { id: call.id, named, workFolders, use: { commits, bringsIn }, times: [], scripts: [] }
  if (line === undefined) return suspect
  const timeAt = (order = 0) => line + order - JUST_BEFORE
  const changes = events.filter(({ type }) => type === 'change')
  return {
    ...suspect,
    line,
    time: timeAt(firstWriter?.pipelineOrder),
    scripts: Array.from(scripts, ([key, { order }]) => [key, order]),
    times: [
      ...Array.from(scripts, ([key, script]): [string, number] => [key, timeAt(script.pipelineOrder)]),
      ...changes.map((event): [string, number] => [keyOfFile(fileOf(event)), timeAt(orderOf(event))]),
    ],
  }
}

export const commandsBehind = ({ lines }: Work, madeBy: Version['madeBy']): Command[] =>
  madeBy.flatMap(({ line, order }) => {
    const known = lines[line] && parsed(lines[line])
    if (!known) return []
    return order === undefined
      ? allCommandsOf(known)
      : known.commands.filter((one) => one.order === order).flatMap(withWrappers)
  })

/**
 * The tool and the commands that made this version of a file. If the agent made the version more than once, all
 * count.
 */
export function makerOf(work: Work, { versions, createdBy }: FileRecord, digest: string): Maker {
  const same = versions.filter((version) => version.digest === digest)
  const makers = same.length > 0 ? same : versions.slice(-1)
  return {
    tool: makers.at(-1)?.tool,
    madeBy: makers.flatMap(({ madeBy }) => commandsBehind(work, madeBy)),
    createdBy: createdBy && commandsBehind(work, createdBy),
  }
}
