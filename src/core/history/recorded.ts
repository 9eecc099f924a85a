/**
 * Sessions that are over. A reader for each agent's format turns its records into these steps. `player.ts` drives
 * a `Session` through them, and `stats.ts` counts our own messages among them. Nothing recorded is run.
 */
import type { CardOutcome } from '../../contract.ts'
import type { CallOutcome } from '../session/world.ts'
import { type Arguments, asArguments, stringOf } from '../tools/tool.ts'

export interface RecordedCall {
  type: 'call'
  /** The tool's name, translated to dsh's. So are the arguments. */
  tool: string
  args: unknown
  /** `refused`: it was denied, or the tool failed. `failed`: a command exited with an error. */
  outcome: CallOutcome
  /** What a command line printed. */
  output?: string
  /** For a call that is `running`, the agent's name for its background job. */
  job?: string
  /** The whole text of the call's file before the call, where the record has that. `null` if there was no file. */
  before?: string | null
  /** The folder that the call ran in, if that is not the session's. */
  cwd?: string
}

/** What our hooks log for `stats`, since another agent's record does not keep our messages as we sent them. */
export type Logged =
  { type: 'judged-call' } | { type: 'firing'; outcome: CardOutcome | 'ask'; rule: string; path: string }

export interface Stamp {
  /** The step's id. It is the same in every session that shares this step, as a fork does. */
  id: string
  time?: number
  /** The line of the recording that holds the step, from 1. For a call it is that of the call, not of its result. */
  line?: number
}

export type Recorded = Stamp &
  /** In a `start`, `session` is the agent's own id for the session, which each copy of its file has. */
  (
    | { type: 'start'; session?: string; cwd?: string; isSubagent?: boolean; preset?: string }
    /** The branch that is checked out in the session's folder. `HEAD` stands for none. */
    | { type: 'branch'; name: string }
    | { type: 'compaction' }
    | { type: 'reply'; text: string; thinking: string }
    | RecordedCall
    /** A call was made, or may have been, but the record does not show with what. */
    | { type: 'unread-call' }
    | { type: 'job-end'; job: string; outcome: 'passed' | 'failed' }
    /** What the model has read of a job's output, before or after the job's end. */
    | { type: 'job-output'; job: string; output: string }
    /** `isFinish`: the model chose to stop. */
    | { type: 'turn-end'; isFinish: boolean }
    | { type: 'notice'; text: string }
    /** The user let a call run. `reason` is what they were asked. */
    | { type: 'approval'; reason: string }
    | Logged
  )

/** Reads one session, record by record. */
export interface SessionReader {
  /** The steps in one record. Gives nothing for a type of record that the reader does not know. */
  read(record: Arguments, line?: number): Recorded[] | undefined
  end(): Recorded[]
}

export const listOf = (value: unknown): Arguments[] => (Array.isArray(value) ? value.map(asArguments) : [])

/** The text of a string, or of a list of blocks. */
export const textIn = (content: unknown, key = 'text'): string =>
  stringOf(content) ??
  listOf(content)
    .map((block) => stringOf(block[key]) ?? '')
    .join('')

/** A name or a number as text. `String` could throw on an object that a damaged record holds in its place. */
export const labelOf = (value: unknown): string => (typeof value === 'object' ? '' : String(value))

export const timeIn = (value: unknown): number | undefined =>
  typeof value === 'number' ? value : Date.parse(labelOf(value)) || undefined

export const runningAs = (job: string): Partial<RecordedCall> => ({ outcome: 'running', job })

export const jobEnd = (job: string, hasPassed: boolean): Recorded => ({
  id: job,
  type: 'job-end',
  job,
  outcome: hasPassed ? 'passed' : 'failed',
})

export const jobOutput = (job: string, output: string): Recorded => ({
  id: job,
  type: 'job-output',
  job,
  output,
})

/** Calls that wait for their results. One that never gets any was cut off, and did not run. */
export class OpenCalls {
  private readonly calls = new Map<unknown, Recorded & RecordedCall>()

  open(key: unknown, call: Omit<Recorded & RecordedCall, 'type' | 'outcome'>): [] {
    this.calls.set(key, { type: 'call', outcome: 'refused', ...call })
    return []
  }

  close(key: unknown, result: (call: RecordedCall) => Partial<RecordedCall>): Recorded[] {
    const call = this.calls.get(key)
    this.calls.delete(key)
    return call ? [Object.assign(call, result(call))] : []
  }

  flush(): Recorded[] {
    return [...this.calls.keys()].flatMap((key) => this.close(key, () => ({})))
  }
}
