/** Codex's rollout files. */
import { unescape } from 'node:querystring'
import { readFrames } from '../../../read-frames.ts'
import type { AstParser } from '../../conditions/ast/parser.ts'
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
  type Stamp,
  textIn,
  timeIn,
} from '../../history/recorded.ts'
import { callsWrittenIn } from './script-text.ts'
import { CodeModeScript } from './script.ts'
import { callOf, endOfCommand, isInScript, patchOf, recordedCallOf } from './tools.ts'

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

/** A script's calls are recorded by what they did. */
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

/** The older format has an event of its own for each kind of item. */
function itemOf({ type, call_id: id, invocation, success, result, ...rest }: Arguments): Arguments {
  const status = success === true || 'Ok' in asArguments(result) ? 'completed' : 'failed'
  return {
    ...rest,
    ...asArguments(invocation),
    id,
    status,
    type: type === 'patch_apply_end' ? 'FileChange' : 'McpToolCall',
  }
}

/** Codex hands the model our reason to go on as XML. */
const sentBackIn = (text: string): string | undefined =>
  /^<hook_prompt[^>]*>([^]*)<\/hook_prompt>$/
    .exec(text)?.[1]
    ?.replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&')

/** The provider carries out these calls itself, so no hook sees them. */
const HOSTED_CALL = /^(?:web_search|tool_search|image_generation)_call$/
/** A script's calls of these kinds only look things up, or wait. */
const HARMLESS_ITEM = /^(?:WebSearch|Extension|Plan|Sleep)$/

export function codexReader(parser: AstParser): SessionReader {
  const calls = new OpenCalls()
  let turn: unknown
  let hasBegun = false
  let folder = ''
  let recordsCommands = false
  let script: CodeModeScript | undefined

  function endScript(): Recorded[] {
    const steps = script?.steps() ?? []
    script = undefined
    return steps
  }

  /** The model learns how a command that was still running has ended by calling `write_stdin`. */
  function close(id: unknown, output: string): Recorded[] {
    const steps = calls.close(id, ({ tool }) => resultOf(tool, output))
    const [[call], exitCode] = [steps, exitCodeIn(headerOf(output))]
    if (call?.type !== 'call') return steps
    if (/^(?:run_code|wait)$/.test(call.tool) && script?.printed(output)) return [call, ...endScript()]
    if (call.tool !== 'write_stdin') return steps
    const job = labelOf(asArguments(call.args).session_id)
    return [call, jobOutput(job, printedIn(output)), ...(exitCode ? [jobEnd(job, exitCode === '0')] : [])]
  }

  function open({ call_id, namespace, name, input, arguments: json }: Arguments, stamp: Stamp): Recorded[] {
    const args = input === undefined ? asArguments(parseArguments(stringOf(json) ?? '')) : { input }
    const server = /^(mcp__.+?)(?:__)?$/.exec(labelOf(namespace))?.[1]
    const call = recordedCallOf(server ? `${server}__${labelOf(name)}` : labelOf(name), args, folder)
    const own = { ...stamp, id: labelOf(call_id) }
    calls.open(call_id, { ...own, ...call })
    if (call.tool !== 'run_code') return []
    const earlier = endScript()
    script = new CodeModeScript(own, callsWrittenIn(labelOf(input), parser), folder, recordsCommands)
    return earlier
  }

  function complete(item: Arguments, stamp: Stamp): Recorded[] {
    const [id, call] = [labelOf(item.id), scriptCallOf(item, folder)]
    if (!isInScript(id))
      return call?.tool === 'apply_patch' ? calls.close(id, () => ({ outcome: call.outcome })) : []
    if (!call) return HARMLESS_ITEM.test(labelOf(item.type)) ? [] : [{ ...stamp, id, type: 'unread-call' }]
    const step = { ...stamp, id, type: 'call', ...call } as const
    // A command may outlive its script.
    if (!script) return [step]
    script.ran(step)
    return []
  }

  function message({ role, content }: Arguments, stamp: Stamp, timestamp: unknown): Recorded[] {
    const text = textIn(content)
    if (role === 'developer') script?.told(readFrames(text))
    const [said, sentBack] = [role === 'assistant', sentBackIn(text)]
    if (!said && !sentBack) return []
    // A fork gives what it copies a new time.
    const own = { ...stamp, id: `${labelOf(turn ?? timestamp)} ${digestOf(text)}` }
    return said
      ? [{ ...own, type: 'reply', text, thinking: '' }]
      : [...endScript(), { ...own, type: 'notice', text: sentBack ?? '' }]
  }

  function read({ type, timestamp, payload }: Arguments, line?: number): Recorded[] | undefined {
    const [item, stamp] = [asArguments(payload), { id: labelOf(timestamp), time: timeIn(timestamp), line }]
    turn = item.turn_id ?? turn
    // A fork goes on with its parent's opening record.
    if (type === 'session_meta' && !hasBegun) {
      hasBegun = true
      folder = stringOf(item.cwd) ?? ''
      recordsCommands = item.history_mode === 'paginated'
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
        return open(item, stamp)
      case 'response_item local_shell_call': {
        const { command, working_directory: workdir } = asArguments(item.action)
        return open(
          { call_id: item.call_id, name: 'shell', arguments: JSON.stringify({ command, workdir }) },
          stamp,
        )
      }
      case 'event_msg item_completed':
        return complete(asArguments(item.item), stamp)
      case 'event_msg patch_apply_end':
      case 'event_msg mcp_tool_call_end':
        return complete(itemOf(item), stamp)
      case 'response_item function_call_output':
      case 'response_item custom_tool_call_output':
        return close(item.call_id, textIn(item.output))
      case 'response_item message':
        return message(item, stamp, timestamp)
      // A turn that was cut off by a crash has no end, so a turn's start ends the turn before it too.
      case 'event_msg task_started':
      case 'event_msg task_complete':
      case 'event_msg turn_aborted':
        return [
          ...endScript(),
          ...calls.flush(),
          {
            ...stamp,
            id: `${labelOf(item.type)} ${labelOf(item.turn_id ?? timestamp)}`,
            type: 'turn-end',
            isFinish: item.type === 'task_complete',
          },
        ]
      default:
        return type === 'response_item' &&
          labelOf(item.type).endsWith('_call') &&
          !HOSTED_CALL.test(labelOf(item.type))
          ? [{ ...stamp, type: 'unread-call' }]
          : []
    }
  }
  return { read, end: () => [...endScript(), ...calls.flush()] }
}
