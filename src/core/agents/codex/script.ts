/**
 * One script of Codex's code mode. Codex records only the calls that ran, and in its older format no command even
 * then. The others are taken from the script's text, where the record shows that the script got to them.
 */
import type { Frame } from '../../../contract.ts'
import type { Recorded, RecordedCall, Stamp } from '../../history/recorded.ts'
import { toolNamed } from '../../tools/index.ts'
import { asArguments, stringOf } from '../../tools/tool.ts'
import type { WrittenCall } from './script-text.ts'
import { type AskedCall, recordedCallOf } from './tools.ts'

type Ran = Recorded & RecordedCall

interface Written extends Stamp, Pick<WrittenCall, 'isCertain' | 'statement'> {
  call: AskedCall
  /** Its command line or its patch is known, if it has one. */
  isRead: boolean
}

/** What is known of a call that did not run. */
interface Refusal {
  /** Texts that the call holds, as far as our message quoted any. */
  clues: string[]
  tool?: string
}

const DENIALS: Frame['outcome'][] = ['deny', 'interrupt', 'nobody-to-ask', 'hold', 'hold-staged']
const REFUSED =
  /Script error:\n(?:(?:Command|Tool call) blocked by|(apply_patch) verification|exec_command failed|approval policy)/

const isRefusal = (one: Ran | Refusal): one is Refusal => 'clues' in one

const textOf = ({ args }: AskedCall): string | undefined => {
  const { command, input, file_path } = asArguments(args)
  return stringOf(command ?? input ?? file_path)
}

const nameOf = (path: string): string => path.replace(/.*[/\\]/, '')

/** The record has a path in full, and a patch as the difference that it made. */
function isSame(written: AskedCall, ran: AskedCall): boolean {
  const [asked = '', done = ''] = [textOf(written), textOf(ran)]
  if (written.tool !== ran.tool) return false
  if (ran.tool !== 'apply_patch')
    return toolNamed(ran.tool).runsCommands ? asked === done : nameOf(asked) === nameOf(done)
  const lines = new Set(asked.split('\n').map((line) => line.slice(1)))
  return done
    .split('\n')
    .every((line) =>
      line.startsWith('+')
        ? lines.has(line.slice(1))
        : !/^\*\*\* \w+ File/.test(line) || asked.includes(nameOf(line)),
    )
}

function writtenOf({ name, input, ...place }: WrittenCall, stamp: Stamp, folder: string): Written {
  const call = recordedCallOf(name, typeof input === 'string' ? { input } : asArguments(input), folder)
  const { runsCommands, changesFiles } = toolNamed(call.tool)
  return {
    ...stamp,
    ...place,
    call,
    isRead: runsCommands || changesFiles ? !!textOf(call) : input !== undefined,
  }
}

export class CodeModeScript {
  private readonly stamp: Stamp
  private readonly written: Written[]
  private readonly recordsCommands: boolean
  private readonly happened: (Ran | Refusal)[] = []
  private output = ''

  constructor(stamp: Stamp, calls: WrittenCall[], folder: string, recordsCommands: boolean) {
    this.stamp = stamp
    this.written = calls.map((one, at) => writtenOf(one, { ...stamp, id: `${stamp.id} ${at}` }, folder))
    this.recordsCommands = recordsCommands
  }

  ran(call: Ran): void {
    this.happened.push(call)
  }

  /** A script may hide why a call has failed, so our hook sends a message of its own with each denial. */
  told(frames: Frame[]): void {
    const denials = frames.filter(({ outcome }) => DENIALS.includes(outcome))
    const places = denials.flatMap(({ caught = [] }) => caught.filter(({ lack }) => !lack))
    const clues = places.flatMap(({ quote, file }) =>
      [quote, file && nameOf(file)].flatMap((text) => stringOf(text) || []),
    )
    if (denials.length > 0) this.happened.push({ clues })
  }

  /** A script that takes long prints in parts. Gives whether this part was the last. */
  printed(output: string): boolean {
    this.output += `\n${output}`
    return !output.startsWith('Script running')
  }

  /** The recorded calls in the order in which they ended, and each of the others before the next that is written. */
  steps(): Recorded[] {
    const { happened, written, output } = this
    const [error, tool] = REFUSED.exec(output) ?? []
    if (error && !(error.includes('blocked') && happened.some(isRefusal))) happened.push({ clues: [], tool })
    const left = new Set(written)
    const take = (one?: Written) => (one && left.delete(one) ? one : undefined)
    const ran = happened.map((one) =>
      isRefusal(one) ? undefined : take([...left].find(({ call }) => isSame(call, one))),
    )
    const sources = happened.map((one, at) =>
      isRefusal(one) ? take(this.refusedAmong([...left], one)) : ran[at],
    )
    const reach = output.includes('\nScript completed')
      ? Infinity
      : Math.max(...sources.map((one) => one?.statement ?? -1))
    const others = this.unrecorded([...left], (one) => one.isCertain && one.isRead && one.statement <= reach)
    const takeBefore = (end: number) =>
      written.slice(0, end).flatMap((one) => {
        const step = others.get(one)
        others.delete(one)
        return step ?? []
      })
    const steps = happened.flatMap((one, at): Recorded[] => {
      const source = sources[at]
      const earlier = takeBefore(source ? written.indexOf(source) : 0)
      if (!isRefusal(one)) return [...earlier, one]
      if (source) return [...earlier, stepOf(source, { outcome: 'refused' })]
      // In the older format, each call that is left is judged or counted anyway.
      return this.recordsCommands
        ? [{ ...this.stamp, id: `${this.stamp.id} refused ${at}`, type: 'unread-call' }]
        : []
    })
    return [...steps, ...takeBefore(written.length)]
  }

  /** Where every call that ran is recorded, the first that has no record is the one at which the script was stopped. */
  private refusedAmong(left: Written[], { clues, tool }: Refusal): Written | undefined {
    const possible = left.filter(({ call }) => call.tool === (tool ?? call.tool))
    const countIn = ({ call }: Written) => clues.filter((clue) => textOf(call)?.includes(clue)).length
    const [best] = possible.toSorted((a, b) => countIn(b) - countIn(a))
    const isSure = best && (countIn(best) > 0 || possible.length === 1 || this.recordsCommands)
    return isSure && best.isRead ? best : undefined
  }

  private unrecorded(left: Written[], wasMade: (one: Written) => boolean): Map<Written, Recorded> {
    const { output } = this
    const isCommand = ({ call }: Written) => toolNamed(call.tool).runsCommands
    const isPatch = ({ call }: Written) => call.tool === 'apply_patch'
    // A rule's second denial in one script brings no message. A command that still runs will be recorded later.
    const mayBeDenied = this.happened.some(isRefusal)
    const codes = Array.from(output.matchAll(/"exit_code":(-?\d+)/g), ([, code]) => code)
    const commands = left.filter((one) => isCommand(one) && wasMade(one))
    const stepFor = (one: Written): Recorded | undefined => {
      if (isPatch(one) && wasMade(one)) return stepOf(one, { outcome: 'refused' })
      if (this.recordsCommands)
        return mayBeDenied && commands.includes(one) && !/"session_id":\d/.test(output)
          ? stepOf(one, { outcome: 'refused' })
          : undefined
      if (one.call.tool.startsWith('mcp__') || (isPatch(one) && !mayBeDenied)) return undefined
      if (!wasMade(one)) return { id: one.id, time: one.time, type: 'unread-call' }
      // A command is taken to have passed unless the script has printed its exit code.
      const hasFailed = codes.length === commands.length && Number(codes[commands.indexOf(one)] ?? 0) !== 0
      return stepOf(one, {
        outcome: hasFailed ? 'failed' : 'passed',
        output: commands.length === 1 ? output : undefined,
      })
    }
    const steps = new Map<Written, Recorded>()
    for (const one of left) {
      const step = stepFor(one)
      if (step) steps.set(one, step)
    }
    return steps
  }
}

const stepOf = ({ id, time, line, call }: Written, end: Pick<RecordedCall, 'outcome' | 'output'>): Ran => ({
  id,
  time,
  line,
  type: 'call',
  ...call,
  ...end,
})
