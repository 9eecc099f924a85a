/** Codex's rollout files. */
import { digestOf } from '../../digest.ts'
import { singleQuoted } from '../../shell/command.ts'
import { type Arguments, asArguments, stringOf, parseArguments } from '../../tools/tool.ts'
import {
  jobEnd,
  jobOutput,
  labelOf,
  OpenCalls,
  type Recorded,
  type RecordedCall,
  runningAs,
  type SessionReader,
  textIn,
  timeIn,
} from '../../history/recorded.ts'

const TOOLS = new Map<unknown, string>([
  ['update_plan', 'todo_write'],
  ['spawn_agent', 'subagent'],
])

/** A command is a line, or a list of words that hands one to a shell. */
function lineOf(command: unknown): string {
  if (!Array.isArray(command)) return stringOf(command) ?? ''
  const words = command.map(labelOf)
  return /^-l?c$/.test(words[1] ?? '') ? (words[2] ?? '') : words.map(singleQuoted).join(' ')
}

function callOf({ name, input, arguments: json }: Arguments): Pick<RecordedCall, 'tool' | 'args'> {
  const args = input === undefined ? asArguments(parseArguments(stringOf(json) ?? '')) : { input }
  if (/^(?:exec_command|shell|shell_command)$/.test(labelOf(name)))
    return { tool: 'bash', args: { command: lineOf(args.cmd ?? args.command), workdir: args.workdir } }
  return { tool: TOOLS.get(name) ?? labelOf(name), args }
}

/** What Codex says of a command, without what the command printed. */
const headerOf = (output: string): string => output.split('\nOutput:', 1)[0] ?? ''

const printedIn = (output: string): string =>
  output.slice(headerOf(output).length).replace(/^\nOutput:\n?/, '')

const exitCodeIn = (header: string): string | undefined =>
  /(?:^Process exited with code |^Exit code: |"exit_code": ?)(-?\d+)/m.exec(header)?.[1]

function resultOf(tool: string, output: string): Partial<RecordedCall> {
  if (tool === 'apply_patch') return { outcome: output.includes('Success') ? 'passed' : 'refused' }
  const header = tool === 'bash' ? headerOf(output) : ''
  const job = /^Process running with session ID (\d+)/m.exec(header)?.[1]
  const hasFailed = (exitCodeIn(header) ?? '0') !== '0' || /^aborted by user/m.test(header)
  return { outcome: hasFailed ? 'failed' : 'passed', output: printedIn(output), ...(job && runningAs(job)) }
}

export function codexReader(): SessionReader {
  const calls = new OpenCalls()
  let turn: unknown
  let hasBegun = false

  /** The model learns how a command that was still running has ended by calling `write_stdin`. */
  function close(id: unknown, output: string): Recorded[] {
    const steps = calls.close(id, ({ tool }) => resultOf(tool, output))
    const [[call], exitCode] = [steps, exitCodeIn(headerOf(output))]
    if (call?.type !== 'call' || call.tool !== 'write_stdin') return steps
    const job = labelOf(asArguments(call.args).session_id)
    return [call, jobOutput(job, printedIn(output)), ...(exitCode ? [jobEnd(job, exitCode === '0')] : [])]
  }

  function read({ type, timestamp, payload }: Arguments): Recorded[] | undefined {
    const [item, time] = [asArguments(payload), timeIn(timestamp)]
    turn = item.turn_id ?? turn
    // A fork goes on with its parent's opening record.
    if (type === 'session_meta' && !hasBegun) {
      hasBegun = true
      return [
        {
          id: '',
          type: 'start',
          session: stringOf(item.id),
          cwd: stringOf(item.cwd),
          isSubagent: 'subagent' in asArguments(item.source),
        },
      ]
    }
    if (payload === undefined) return undefined
    switch (`${labelOf(type)} ${labelOf(item.type)}`) {
      case 'response_item function_call':
      case 'response_item custom_tool_call':
        return calls.open(item.call_id, { id: labelOf(item.call_id), time, ...callOf(item) })
      case 'response_item function_call_output':
      case 'response_item custom_tool_call_output':
        return close(item.call_id, textIn(item.output))
      case 'response_item message': {
        const text = textIn(item.content)
        return item.role === 'assistant'
          ? [
              {
                // A fork gives what it copies a new time.
                id: `${labelOf(turn ?? timestamp)} ${digestOf(text)}`,
                time,
                type: 'reply',
                text,
                thinking: '',
              },
            ]
          : []
      }
      // A turn that was cut off by a crash has no end, so a turn's start ends the turn before it too.
      case 'event_msg task_started':
      case 'event_msg task_complete':
      case 'event_msg turn_aborted':
        return [
          ...calls.flush(),
          {
            id: `${labelOf(item.type)} ${labelOf(item.turn_id ?? timestamp)}`,
            time,
            type: 'turn-end',
            isFinish: item.type === 'task_complete',
          },
        ]
      default:
        return []
    }
  }
  return { read, end: () => calls.flush() }
}
