/** dsh's own session logs, in the formats of both tested hosts. */
import { type Arguments, asArguments, stringOf, parseArguments } from '../../tools/tool.ts'
import {
  labelOf,
  listOf,
  OpenCalls,
  type Recorded,
  type RecordedCall,
  type SessionReader,
  textIn,
  timeIn,
} from '../recorded.ts'

const WHOLE_FILE = /<content>\n(1: [^]*)\n\n\(End of file - total \d+ lines\)\n<\/content>$/

function resultOf(tool: string, result: Arguments): Partial<RecordedCall> {
  const text = textIn(result.content)
  if (result.isError === true) return { outcome: 'refused' }
  const lines = tool === 'read' ? WHOLE_FILE.exec(text)?.[1] : undefined
  const before =
    lines === undefined
      ? tool === 'write' && /\bCreated file\b/.test(text)
        ? null
        : undefined
      : `${lines.replace(/^\d+: ?/gm, '')}\n`
  return { outcome: /\[exit code: -?[1-9]\d*\]\s*$/.test(text.slice(-100)) ? 'failed' : 'passed', before }
}

export function dshReader(): SessionReader {
  const [calls, questions] = [new OpenCalls(), new Map<unknown, string | undefined>()]

  function read(record: Arguments): Recorded[] | undefined {
    const [type, data] = [stringOf(record.type), asArguments(record.data)]
    const stamp = { id: `${labelOf(record.time)} ${labelOf(record.seq)}`, time: timeIn(record.time) }
    const message = asArguments(data.message)
    switch (type) {
      case 'session':
        return [
          {
            ...stamp,
            type: 'start',
            session: stringOf(record.id),
            cwd: stringOf(record.cwd),
            isSubagent: record.origin === 'subagent',
            preset: stringOf(record.agentPreset),
          },
        ]
      case 'assistant/message': {
        const prose = (kind: string) => textIn(listOf(message.content).filter((block) => block.type === kind))
        return [{ ...stamp, type: 'reply', text: prose('text'), thinking: prose('reasoning') }]
      }
      case 'tool/call':
        return calls.open(data.callId, {
          ...stamp,
          tool: labelOf(data.name),
          args: parseArguments(stringOf(data.arguments) ?? ''),
        })
      case 'tool/result': {
        // The first host wraps a result in a user's message.
        const result = message.role === 'tool' ? message : (listOf(message.content)[0] ?? {})
        return calls.close(result.toolCallId, ({ tool }) => resultOf(tool, result))
      }
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch':
        return [
          {
            ...stamp,
            type: 'call',
            tool: labelOf(data.name),
            args: data.arguments,
            outcome: 'passed',
            ...resultOf(labelOf(data.name), data),
          },
        ]
      case 'user/message': {
        const { kind, plugin } = asArguments(data.source)
        return labelOf(plugin ?? kind).endsWith('agents-rules')
          ? [{ ...stamp, type: 'notice', text: textIn(data.content) }]
          : []
      }
      case 'approval/asked':
        questions.set(data.id, stringOf(data.reason))
        return []
      case 'approval/decided': {
        const reason = labelOf(data.outcome).startsWith('allowed') && questions.get(data.id)
        return reason ? [{ ...stamp, type: 'approval', reason }] : []
      }
      case 'turn/end':
        return [
          ...calls.flush(),
          { ...stamp, type: 'turn-end', isFinish: asArguments(data.reason).kind === 'completed' },
        ]
      default:
        // The host's plugins add types of their own, which say nothing of what the agent did.
        return type !== undefined && 'data' in record ? [] : undefined
    }
  }
  return { read, end: () => calls.flush() }
}
