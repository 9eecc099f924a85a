/** Codex's rollout files. */
import { type Arguments, asArguments, stringOf, parseArguments } from '../../tools/tool.ts'
import {
  OpenCalls,
  type Recorded,
  type RecordedCall,
  type SessionReader,
  textIn,
  timeIn,
} from '../recorded.ts'

/** A command is a line, or a list of words that hands one to a shell. */
function lineOf(command: unknown): string {
  if (!Array.isArray(command)) return stringOf(command) ?? ''
  const words = command.map(String)
  return /^-l?c$/.test(words[1] ?? '')
    ? (words[2] ?? '')
    : words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')
}

function callOf({ name, input, arguments: json }: Arguments): Pick<RecordedCall, 'tool' | 'args'> {
  const args = input === undefined ? asArguments(parseArguments(stringOf(json) ?? '')) : { input }
  if (/^(?:exec_command|shell|shell_command)$/.test(String(name)))
    return { tool: 'bash', args: { command: lineOf(args.cmd ?? args.command), workdir: args.workdir } }
  return { tool: name === 'update_plan' ? 'todo_write' : String(name), args }
}

function outcomeOf(tool: string, output: string): RecordedCall['outcome'] {
  if (tool === 'apply_patch') return output.includes('Success') ? 'passed' : 'refused'
  return /(?:exited with code|Exit code:|"exit_code":) ?-?[1-9]/.test(tool === 'bash' ? output : '')
    ? 'failed'
    : 'passed'
}

export function codexReader(): SessionReader {
  const calls = new OpenCalls()

  function read({ type, timestamp, payload }: Arguments): Recorded[] | undefined {
    const [item, time] = [asArguments(payload), timeIn(timestamp)]
    if (type === 'session_meta')
      return [
        {
          id: '',
          type: 'start',
          cwd: stringOf(item.cwd),
          isSubagent: 'subagent' in asArguments(item.source),
        },
      ]
    if (payload === undefined) return undefined
    switch (`${type} ${item.type}`) {
      case 'response_item function_call':
      case 'response_item custom_tool_call':
        return calls.open(item.call_id, { id: String(item.call_id), time, ...callOf(item) })
      case 'response_item function_call_output':
      case 'response_item custom_tool_call_output':
        return calls.close(item.call_id, ({ tool }) => ({ outcome: outcomeOf(tool, textIn(item.output)) }))
      case 'response_item message': {
        const text = textIn(item.content)
        return item.role === 'assistant'
          ? [
              {
                id: stringOf(item.id) ?? `${timestamp} ${text.length}`,
                time,
                type: 'reply',
                text,
                thinking: '',
              },
            ]
          : []
      }
      case 'event_msg task_complete':
      case 'event_msg turn_aborted':
        return [
          ...calls.flush(),
          {
            id: `end ${item.turn_id ?? timestamp}`,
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
