/** Codex's rollout files. */
import { unescape } from 'node:querystring'
import { digestOf } from '../../digest.ts'
import { toolNamed } from '../../tools/index.ts'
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
import { callOf, endOfCommand, isInScript, patchOf } from './tools.ts'

/** Codex records a path as a URL, which may be of another system than this one. */
const pathIn = (url: unknown): string | undefined =>
  stringOf(url)?.replace(/^file:\/\/(?:\/(?=\w:))?(.*)/, (_, path: string) => unescape(path))

/** What Codex says of a command, without what the command printed. */
const headerOf = (output: string): string => output.split('\nOutput:', 1)[0] ?? ''

const printedIn = (output: string): string =>
  output.slice(headerOf(output).length).replace(/^\nOutput:\n?/, '')

const exitCodeIn = (header: string): string | undefined =>
  /(?:^Process exited with code |^Exit code: |"exit_code": ?)(-?\d+)/m.exec(header)?.[1]

function resultOf(tool: string, output: string): Partial<RecordedCall> {
  if (/^(?:Command|Tool call) blocked by PreToolUse hook/.test(output)) return { outcome: 'refused' }
  if (tool === 'apply_patch') return { outcome: output.includes('Success') ? 'passed' : 'refused' }
  const header = toolNamed(tool).runsCommands ? headerOf(output) : ''
  if (/^(?:exec_command failed|approval policy is)/.test(header)) return { outcome: 'refused' }
  const job = /^Process running with session ID (\d+)/m.exec(header)?.[1]
  const hasFailed = (exitCodeIn(header) ?? '0') !== '0' || /^aborted by user/m.test(header)
  return { outcome: hasFailed ? 'failed' : 'passed', output: printedIn(output), ...(job && runningAs(job)) }
}

/** A script's calls are recorded only by what they did, and only if they were let run. */
function scriptCallOf(item: Arguments, folder: string): Omit<RecordedCall, 'type'> | undefined {
  const outcome = item.status === 'completed' ? 'passed' : 'refused'
  switch (item.type) {
    case 'CommandExecution':
      return {
        ...callOf('Bash', { command: item.command, workdir: pathIn(item.cwd) }, folder),
        ...endOfCommand(item),
      }
    case 'FileChange':
      return { ...patchOf(item.changes), outcome }
    case 'McpToolCall':
      return { tool: `mcp__${labelOf(item.server)}__${labelOf(item.tool)}`, args: item.arguments, outcome }
    case 'ImageView':
      return { ...callOf('view_image', { path: pathIn(item.path) }, folder), outcome: 'passed' }
    default:
      return undefined
  }
}

export function codexReader(): SessionReader {
  const calls = new OpenCalls()
  let turn: unknown
  let hasBegun = false
  let folder = ''

  /** The model learns how a command that was still running has ended by calling `write_stdin`. */
  function close(id: unknown, output: string): Recorded[] {
    const steps = calls.close(id, ({ tool }) => resultOf(tool, output))
    const [[call], exitCode] = [steps, exitCodeIn(headerOf(output))]
    if (call?.type !== 'call' || call.tool !== 'write_stdin') return steps
    const job = labelOf(asArguments(call.args).session_id)
    return [call, jobOutput(job, printedIn(output)), ...(exitCode ? [jobEnd(job, exitCode === '0')] : [])]
  }

  function open({ call_id, namespace, name, input, arguments: json }: Arguments, time?: number): Recorded[] {
    const args = input === undefined ? asArguments(parseArguments(stringOf(json) ?? '')) : { input }
    const server = /^(mcp__.+?)(?:__)?$/.exec(labelOf(namespace))?.[1]
    const call = callOf(server ? `${server}__${labelOf(name)}` : labelOf(name), args, folder)
    return calls.open(call_id, { id: labelOf(call_id), time, ...call })
  }

  function complete(item: Arguments, time?: number): Recorded[] {
    const [id, call] = [labelOf(item.id), scriptCallOf(item, folder)]
    if (call && isInScript(id)) return [{ id, time, type: 'call', ...call }]
    // A shell call that only hands over a patch is recorded as that patch.
    if (call?.tool !== 'apply_patch') return []
    return calls.close(id, ({ tool }) => (tool === call.tool ? { outcome: call.outcome } : call))
  }

  function read({ type, timestamp, payload }: Arguments): Recorded[] | undefined {
    const [item, time] = [asArguments(payload), timeIn(timestamp)]
    turn = item.turn_id ?? turn
    // A fork goes on with its parent's opening record.
    if (type === 'session_meta' && !hasBegun) {
      hasBegun = true
      folder = stringOf(item.cwd) ?? ''
      const name = stringOf(asArguments(item.git).branch)
      return [
        {
          id: '',
          type: 'start',
          session: stringOf(item.id),
          cwd: stringOf(item.cwd),
          isSubagent: 'subagent' in asArguments(item.source),
        },
        ...(name ? [{ id: '', type: 'branch', name } as const] : []),
      ]
    }
    if (payload === undefined) return undefined
    if (type === 'compacted') return [{ id: '', type: 'compaction' }]
    switch (`${labelOf(type)} ${labelOf(item.type)}`) {
      case 'response_item function_call':
      case 'response_item custom_tool_call':
        return open(item, time)
      case 'event_msg item_completed':
        return complete(asArguments(item.item), time)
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
