/** What Codex leaves out of a hook's payload, but has just written to its transcript. */
import { labelOf, textIn } from '../../history/recorded.ts'
import { type Arguments, asArguments, parseArguments } from '../../tools/tool.ts'
import type { CallEnd, Lookups } from '../hooked.ts'
import { endOfCommand, isInScript } from './tools.ts'

/** A longer tail is read only if the shorter lacks the record. Codex keeps about 64 KB of one command's output. */
const TAIL_BYTES = [16 * 1024, 256 * 1024, 2 * 1024 * 1024]

type End = Pick<CallEnd, 'outcome' | 'output'>

/** A reply's calls all say how much of the conversation the model had seen. An older Codex does not record that. */
const replyOf = ({ metadata, payload }: Arguments): string =>
  labelOf(asArguments(metadata).sampled_through_sequence ?? asArguments(payload).call_id)

const isCall = ({ payload }: Arguments): boolean =>
  /^(?:function|custom_tool)_call$/.test(labelOf(asArguments(payload).type))

export class Transcript {
  private readonly tails: string[][] = []
  private readonly read: (maxBytes: number) => string | undefined

  /** A session that is `--ephemeral` has no transcript. */
  constructor(path: string | undefined, { tailOf }: Lookups) {
    this.read = (maxBytes) => (path ? tailOf(path, maxBytes) : undefined)
  }

  /** The last record that passes, and the lines after it. Only a line that holds `part` is parsed. */
  private last(part: string, passes: (record: Arguments) => boolean): [Arguments, string[]] | [] {
    for (const [size, maxBytes] of TAIL_BYTES.entries()) {
      const lines = (this.tails[size] ??= this.read(maxBytes)?.split('\n') ?? [])
      for (let at = lines.length - 1; at >= 0; at--) {
        const record = lines[at]?.includes(part) && asArguments(parseArguments(lines[at] ?? ''))
        if (record && passes(record)) return [record, lines.slice(at + 1)]
      }
    }
    return []
  }

  /** A mark for the model's latest reply that made a call. */
  latestReply(): string | undefined {
    const [record] = this.last('_call"', isCall)
    return record && replyOf(record)
  }

  /** Whether the model has been sent this text, with no compaction since. */
  holds(text: string): boolean {
    const [, since] = this.last(JSON.stringify(text).slice(1, -1), ({ type }) => type === 'response_item')
    return since?.every((line) => !line.includes('"type":"compacted"')) ?? false
  }

  /** How a command has ended, whether or not the model has seen that. */
  commandEnd(id: string): End | undefined {
    const itemOf = ({ payload }: Arguments) => asArguments(asArguments(payload).item)
    const [record] = this.last(id, (one) => itemOf(one).id === id && itemOf(one).type === 'CommandExecution')
    return record && endOfCommand(itemOf(record))
  }

  /** For a call that has had no `PostToolUse`, though the model has gone on: it was turned down, or is running. */
  stateOf(id: string, reply: string): End | undefined {
    if (!isInScript(id)) {
      const [record] = this.last(id, (one) => !isCall(one) && asArguments(one.payload).call_id === id)
      const header = textIn(asArguments(record?.payload).output).split('\nOutput:', 1)[0] ?? ''
      return record && { outcome: /^Process running with session ID/m.test(header) ? 'running' : 'refused' }
    }
    // Nothing ties a script's call to its process, so the call did not run only if no process is left running.
    const [, since] = this.last('_call"', (one) => isCall(one) && replyOf(one) === reply)
    if (!since || since.some((line) => line.includes('"Script running with cell ID'))) return undefined
    const isRunning = since.some((line) => /"<command_sessions>running|\\"session_id\\":\d/.test(line))
    return { outcome: isRunning ? 'running' : 'refused' }
  }
}
