/** dsh's own session logs, in the formats of both tested hosts. */
import { FAILED_BY_RULE } from '../../../turn-errors.ts'
import { toolNamed } from '../../tools/index.ts'
import { type Arguments, asArguments, stringOf, parseArguments } from '../../tools/tool.ts'
import {
  jobEnd,
  jobOutput,
  labelOf,
  listOf,
  OpenCalls,
  type Recorded,
  type RecordedCall,
  runningAs,
  type SessionReader,
  textIn,
  timeIn,
} from '../../history/recorded.ts'

const WHOLE_FILE = /<content>\n(1: [^]*)\n\n\(End of file - total \d+ lines\)\n<\/content>$/
const JOB_START =
  /^started background job (\S+)$|^\[still running after \w+; moved to background job (\S+)\]$/m
const JOB_STATUS = /\[status: (completed|failed|killed)([^\]]*)\](?:\. Read its output with job_output\.)?$/
const FAILURE = /\[(?:exit code: -?[1-9]\d*|killed by signal: \w+|timed out after \w+)\]\s*$/

function resultOf(tool: string, result: Arguments): Partial<RecordedCall> {
  const text = textIn(result.content)
  if (result.isError === true) return { outcome: 'refused' }
  const [, started, job = started] = (toolNamed(tool).runsCommands && JOB_START.exec(text)) || []
  if (job) return runningAs(job)
  const lines = tool === 'read' ? WHOLE_FILE.exec(text)?.[1] : undefined
  const before =
    lines === undefined
      ? tool === 'write' && /\bCreated file\b/.test(text)
        ? null
        : undefined
      : `${lines.replace(/^\d+: ?/gm, '')}\n`
  return {
    outcome: FAILURE.test(text.slice(-100)) ? 'failed' : tool === 'terminal_send' ? 'ended' : 'passed',
    output: text,
    before,
  }
}

/** The host's notice of a job's end, and a result of `job_output`, both end in the job's status. */
function jobEndIn(text: string, job: unknown): Recorded[] {
  const [, status, detail = ''] = JOB_STATUS.exec(text.slice(-200)) ?? []
  return status ? [jobEnd(labelOf(job), status === 'completed' && !/exit code: -?[1-9]/.test(detail))] : []
}

function withJobEnd(step: Recorded, { content }: Arguments): Recorded[] {
  if (step.type !== 'call' || step.tool !== 'job_output') return [step]
  const [job, text] = [labelOf(asArguments(step.args).job_id), textIn(content)]
  return [step, jobOutput(job, text), ...jobEndIn(text, job)]
}

const isFinish = ({ kind, error }: Arguments): boolean =>
  kind === 'completed' || labelOf(asArguments(error).message).startsWith(FAILED_BY_RULE)

export function dshReader(): SessionReader {
  const [calls, questions] = [new OpenCalls(), new Map<unknown, string | undefined>()]

  function read(record: Arguments, line?: number): Recorded[] | undefined {
    const [type, data] = [stringOf(record.type), asArguments(record.data)]
    const stamp = { id: `${labelOf(record.time)} ${labelOf(record.seq)}`, time: timeIn(record.time), line }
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
        return calls
          .close(result.toolCallId, ({ tool }) => resultOf(tool, result))
          .flatMap((step) => withJobEnd(step, result))
      }
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch': {
        const call = { ...stamp, type: 'call', tool: labelOf(data.name), args: data.arguments } as const
        return withJobEnd({ ...call, outcome: 'passed', ...resultOf(call.tool, data) }, data)
      }
      case 'user/message': {
        const { kind, plugin, compactionId } = asArguments(data.source)
        if (compactionId !== undefined) return [{ ...stamp, type: 'compaction' }]
        const [sender, text] = [labelOf(plugin ?? kind), textIn(data.content)]
        if (sender === 'tool-jobs') return jobEndIn(text, /^background job (\S+)/.exec(text)?.[1])
        return sender.endsWith('agents-rules') ? [{ ...stamp, type: 'notice', text }] : []
      }
      case 'approval/asked':
        questions.set(data.id, stringOf(data.reason))
        return []
      case 'approval/decided': {
        const reason = labelOf(data.outcome).startsWith('allowed') && questions.get(data.id)
        return reason ? [{ ...stamp, type: 'approval', reason }] : []
      }
      // The first host writes no end for some cancelled turns, so a turn's start ends the turn before it too.
      case 'turn/start':
      case 'turn/end':
        return [
          ...calls.flush(),
          { ...stamp, type: 'turn-end', isFinish: isFinish(asArguments(data.reason)) },
        ]
      default:
        // The host's plugins add types of their own, which say nothing of what the agent did.
        return type !== undefined && 'data' in record ? [] : undefined
    }
  }
  return { read, end: () => calls.flush() }
}
