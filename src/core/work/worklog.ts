/**
 * What an agent and its subagents have done since the session was opened, and what they owe for it. The other
 * files here find out what a call changed: `footprint.ts` from its words, `watch.ts` and `tree.ts` from the disk.
 */
import type { Event } from '../events/event.ts'
import { fingerprintOf, type FileState } from '../events/files.ts'
import { type Deed, deedAt, type Past, type Run, type RunOutcome } from '../events/past.ts'
import type { Command } from '../shell/command.ts'
import { Debts } from './debts.ts'
import { eventOfChange, type FileChange, type Maker } from './file-change.ts'
import { commandsOf } from './footprint.ts'

interface FileHistory {
  /** The first change since the session was opened, and the first in this turn. */
  first: { session: FileChange; turn?: FileChange }
  maker: Maker
  versions: { time: number; fingerprint: string }[]
}

/** A call that is under way. */
export interface LogEntry {
  /** Says how it went. Nothing means that it did not run. */
  close(outcome: (() => RunOutcome) | undefined): void
  /** When it changed this file. `suspect` gets the blame if no command plainly does that. */
  timeOf(path: string, suspect?: Command): number | undefined
}

/** A pipeline's changes come just before it, so that `tests | tee log` does not set off again what it settles. */
const JUST_BEFORE = 0.5

export class Worklog {
  readonly debts = new Debts()
  /** The kinds of gap in the log that the user has been told of. */
  readonly notices = new Set<string>()
  /** The exceptions that the agent has written, by `keyOfException`. */
  readonly planted = new Set<string>()
  private clock = 1
  private turnStart = 0
  private readonly files = new Map<string, FileHistory>()
  private calls: { line: Deed; runs: Run[] }[] = []

  open(events: readonly Event[]): LogEntry {
    const [start, commands] = [this.clock, commandsOf(events)]
    const line = events.find(({ type }) => type === 'command')
    if (!line) return { close: () => undefined, timeOf: () => undefined }
    this.clock += commands.length + 1
    let outcome = (): RunOutcome => 'running'
    const runs = commands.map((command) => ({
      command,
      time: start + command.order,
      outcome: () => outcome(),
    }))
    const call = { line: deedAt(line, start - JUST_BEFORE), runs }
    this.calls.push(call)
    const makers = new Map(
      events.filter(({ type }) => type === 'change').map((event) => [event.paths.at(-1), orderOf(event)]),
    )
    return {
      close: (known) =>
        void (known ? (outcome = known) : (this.calls = this.calls.filter((other) => other !== call))),
      timeOf: (path, suspect) => start + (makers.get(path) ?? suspect?.pipelineOrder ?? 0) - JUST_BEFORE,
    }
  }

  recordChange(change: FileChange, maker: Maker, time = this.clock++): void {
    const history = this.files.get(change.path) ?? { first: { session: change }, maker, versions: [] }
    history.first.turn ??= change
    history.maker = maker
    history.versions.push({ time, fingerprint: fingerprintOf(change.after) })
    this.files.set(change.path, history)
    this.debts.follow(change)
  }

  lastChangeTo(path = ''): number {
    return this.files.get(path)?.versions.at(-1)?.time ?? 0
  }

  /** `upcoming` are the events of a call that has yet to run. Files are read again, since git may have taken a change back. */
  async past(
    span: 'session' | 'turn',
    stateOf: (path: string) => Promise<FileState>,
    upcoming: readonly Event[] = [],
  ): Promise<Past> {
    const now = this.clock
    const deeds = this.calls
      .map(({ line }) => line)
      .filter(({ time }) => span === 'session' || time > this.turnStart)
    for (const [path, { first, maker, versions }] of this.files) {
      const [change, last] = [first[span], versions.at(-1)]
      if (!change || !last) continue
      const after = await stateOf(path)
      const [original, current] = [fingerprintOf(first.session.before), fingerprintOf(after)]
      if (current === fingerprintOf(change.before)) continue
      const isLaterThan = (time: number) => {
        const then = versions.findLast((version) => version.time < time)?.fingerprint ?? original
        return then !== last.fingerprint && then !== current
      }
      deeds.push({ event: eventOfChange({ ...change, after }, maker), time: last.time, isLaterThan })
    }
    const planned = upcoming.filter(
      ({ type, paths }) => type === 'change' && !paths.at(-1)?.startsWith('../'),
    )
    deeds.push(...planned.map((event) => deedAt(event, now + orderOf(event) - JUST_BEFORE)))
    const line = upcoming.find(({ type }) => type === 'command')
    if (line) deeds.push({ ...deedAt(line, now - JUST_BEFORE), isUpcoming: true })
    return { deeds, runs: this.calls.flatMap(({ runs }) => runs), now }
  }

  /** What a subagent does between its parent's turns belongs to the next one. */
  closeTurn(): void {
    this.debts.closeTurn()
    this.turnStart = this.clock++
    for (const { first } of this.files.values()) first.turn = undefined
  }
}

const orderOf = ({ madeBy }: Event): number =>
  typeof madeBy === 'object' ? (madeBy[0]?.pipelineOrder ?? 0) : 0
