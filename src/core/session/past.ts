/** Records the command lines that run, and gives obligations the past that they are judged by. */
import type { Event } from '../events/event.ts'
import { fingerprintOf } from '../events/files.ts'
import { type Deed, deedAt, type Past } from '../events/past.ts'
import { type Command, withWrappers } from '../shell/command.ts'
import { eventOfSample } from '../tools/sample.ts'
import { eventOfChange, type Maker, withRenames } from '../work/file-change.ts'
import { commandsOf } from '../work/footprint.ts'
import type { ReadCall } from './before.ts'
import type { Context } from './context.ts'
import type { FileRecord, LineRecord, Suspect, Work } from './state.ts'

/** A pipeline's changes come just before it, so that `tests | tee log` does not set off again what it settles. */
const JUST_BEFORE = 0.5

const parsedLines = new WeakMap<LineRecord, { event: Event; commands: Command[] }>()

function parsed(line: LineRecord): { event: Event; commands: Command[] } {
  let known = parsedLines.get(line)
  if (!known) {
    const event = eventOfSample({ source: 'tool', tool: line.tool, paths: [], text: line.text })
    const commands = commandsOf([event])
    known = { event: { ...event, folderOf: ({ order }) => line.folders[order] ?? undefined }, commands }
    parsedLines.set(line, known)
  }
  return known
}

/** Gives the time at which the call's command line begins, if it has one. Its commands follow by their `order`. */
export function noteLine(
  work: Work,
  { call, events, footprint: { commands } }: ReadCall,
): number | undefined {
  const [event, start] = [events.find(({ type }) => type === 'command'), work.clock]
  if (!event) return undefined
  work.clock += commands.length + 1
  const folders = commands.map((command) => event.folderOf?.(command) ?? null)
  work.lines[start] = { id: call.id, tool: call.tool, text: event.text ?? '', folders, outcome: 'running' }
  return start
}

const orderOf = ({ madeBy }: Event): number =>
  typeof madeBy === 'object' ? (madeBy[0]?.pipelineOrder ?? 0) : 0

export function suspectOf({ call, events, footprint }: ReadCall, line: number | undefined): Suspect {
  const { scripts, named, firstWriter, commits, bringsIn } = footprint
  const suspect = { id: call.id, named, use: { commits, bringsIn }, times: [], scripts: [] }
  if (line === undefined) return suspect
  const timeAt = (order = 0) => line + order - JUST_BEFORE
  const changes = events.filter(({ type }) => type === 'change')
  return {
    ...suspect,
    line,
    time: timeAt(firstWriter?.pipelineOrder),
    scripts: Array.from(scripts, ([path, { order }]) => [path, order]),
    times: [
      ...Array.from(scripts, ([path, script]): [string, number] => [path, timeAt(script.pipelineOrder)]),
      ...changes.map((event): [string, number] => [event.paths.at(-1) ?? '', timeAt(orderOf(event))]),
    ],
  }
}

/** Who made this version of a file. If the agent made it more than once, each of those commands counts. */
export function makerOf({ lines }: Work, { versions }: FileRecord, digest: string): Maker {
  const same = versions.filter((version) => version.digest === digest)
  const makers = same.length > 0 ? same : versions.slice(-1)
  const madeBy = makers
    .flatMap((version) => version.madeBy)
    .flatMap(({ line, order }) => {
      const commands = lines[line] ? parsed(lines[line]).commands : []
      return order === undefined
        ? commands
        : commands.filter((one) => one.order === order).flatMap(withWrappers)
    })
  return { tool: makers.at(-1)?.tool, madeBy }
}

/** The files are read again, since git may have taken a change back. */
async function changesIn(context: Context, span: 'session' | 'turn'): Promise<Deed[]> {
  const { work, tree, rules, exceptions } = context
  const records = Object.values(work.files).filter(
    ({ path, atTurnStart }) => !rules.isRuleFile(path) && (span === 'session' || atTurnStart),
  )
  const states = await tree?.read(records.map(({ path }) => path))
  const firstOf = ({ earlier, baselines }: FileRecord) => earlier[0] ?? baselines[0] ?? { exists: false }
  const changes = records.map((record, at) => {
    const before = (span === 'turn' && record.atTurnStart) || firstOf(record)
    return { path: record.path, before, after: states?.[at] ?? before, excused: [], record }
  })
  return withRenames(changes).flatMap(({ record, ...change }) => {
    const [current, last] = [fingerprintOf(change.after), record.versions.at(-1)]
    if (!last || current === fingerprintOf(change.before)) return []
    function isLaterThan(time: number): boolean {
      const then =
        record.versions.findLast((one) => one.time < time)?.digest ?? fingerprintOf(firstOf(record))
      return then !== last?.digest && then !== current
    }
    const event = eventOfChange(change, { ...makerOf(work, record, last.digest), exceptions })
    return [{ event, time: last.time, isLaterThan }]
  })
}

/** `upcoming` are the events of a call that has yet to run. */
export async function pastOf(
  context: Context,
  span: 'session' | 'turn',
  upcoming: readonly Event[] = [],
): Promise<Past> {
  const { clock: now, turnStart, lines } = context.work
  const ran = Object.entries(lines).map(([start, line]) => ({ start: Number(start), line, ...parsed(line) }))
  const planned = upcoming.filter(({ type, paths }) => type === 'change' && !paths.at(-1)?.startsWith('../'))
  const deeds = [
    ...ran
      .filter(({ start }) => span === 'session' || start > turnStart)
      .map(({ event, start }) => deedAt(event, start - JUST_BEFORE)),
    ...(await changesIn(context, span)),
    ...planned.map((event) => deedAt(event, now + orderOf(event) - JUST_BEFORE)),
    ...upcoming
      .filter(({ type }) => type === 'command')
      .map((event) => ({ ...deedAt(event, now - JUST_BEFORE), isUpcoming: true })),
  ]
  const runs = ran.flatMap(({ start, line: { outcome }, commands }) =>
    commands.map((command) => ({ command, time: start + command.order, outcome })),
  )
  return { deeds, runs, now }
}
