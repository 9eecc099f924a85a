/** Claude Code's transcripts. */
import { type Arguments, asArguments, stringOf } from '../../tools/tool.ts'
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
  type Stamp,
  textIn,
  timeIn,
} from '../../history/recorded.ts'
import { callOf, jobEndIn } from './tools.ts'

const BOOKKEEPING =
  /^(?:system|summary|progress|attachment|file-history-\w+|queue-operation|last-prompt|permission-mode|mode|pr-link|\w+-title|agent-\w+|worktree-state|bridge-session|api-request(?:-\w+)?|atis-latch|tools-used|call-started|cost-state)$/

const JOB_START = /^Command running in background with ID: (\w+)/

/** The whole text of a call's file before the call, if the result has that. */
function textBefore(
  { type, originalFile, original_file: notebook, file }: Arguments,
  result: string,
): string | null | undefined {
  if (type === 'create' || result.startsWith('File created successfully')) return null
  const { content, numLines, totalLines } = asArguments(file)
  return stringOf(originalFile ?? notebook) ?? (numLines === totalLines ? stringOf(content) : undefined)
}

/** A subagent's records have no `details`, so there the result's words have to do. */
function resultOf(block: Arguments, details: Arguments): Partial<RecordedCall> {
  const text = textIn(block.content)
  const job = stringOf(details.backgroundTaskId) ?? JOB_START.exec(text)?.[1]
  if (job) return runningAs(job)
  const outcome = block.is_error !== true ? 'passed' : /^Exit code \d/.test(text) ? 'failed' : 'refused'
  return { outcome, output: text, before: textBefore(details, text) }
}

/** The news is queued when the job ends, and comes again as a message. The model may also ask with `TaskOutput`. */
function jobEndsIn({ content, attachment, message }: Arguments): Recorded[] {
  const said = asArguments(message).content
  const texts = [content, asArguments(attachment).prompt, said, ...listOf(said).map((block) => block.content)]
  return texts.flatMap((text) => {
    const { job, hasPassed = false, output } = jobEndIn(textIn(text)) ?? {}
    if (!job) return []
    return output ? [jobOutput(job, output), jobEnd(job, hasPassed)] : jobEnd(job, hasPassed)
  })
}

/** The reason with which a hook has sent the model back. The message that repeats the reason has its tags escaped. */
function sendBackIn({ attachment, uuid, timestamp }: Arguments, line?: number): Recorded[] {
  const { hookEvent, blockingError } = asArguments(attachment)
  const text = hookEvent === 'Stop' && stringOf(asArguments(blockingError).blockingError)
  return text ? [{ id: labelOf(uuid), time: timeIn(timestamp), line, type: 'notice', text }] : []
}

export function claudeReader(): SessionReader {
  const calls = new OpenCalls()
  let hasBegun = false
  let branch: string | undefined
  /** The last step, if the model could have meant to stop there. */
  let lastWord: Stamp | undefined
  /** Some versions store each block of a reply as it comes, with no reason to stop, so more blocks may follow. */
  let mayGoOn = false

  function endTurn(isCutOff: boolean): Recorded[] {
    const finish = isCutOff ? undefined : lastWord
    lastWord = undefined
    return [...calls.flush(), { id: '', ...finish, type: 'turn-end', isFinish: finish !== undefined }]
  }

  function stepsOf(
    {
      type,
      message,
      uuid,
      timestamp,
      cwd,
      toolUseResult,
      isMeta,
      isCompactSummary,
      isApiErrorMessage,
    }: Arguments,
    line?: number,
  ): Recorded[] {
    const stamp = { id: labelOf(uuid), time: timeIn(timestamp), line }
    const { content, model, stop_reason: stopReason } = asArguments(message)
    const of = (kind: string) => listOf(content).filter((block) => block.type === kind)
    if (type === 'user') {
      if (isCompactSummary === true) return [{ ...stamp, type: 'compaction' }]
      if (isMeta === true) return []
      if (of('tool_result').length === 0) return endTurn(textIn(content).startsWith('[Request interrupted'))
      lastWord = undefined
      return of('tool_result').flatMap((block) =>
        calls.close(block.tool_use_id, () => resultOf(block, asArguments(toolUseResult))),
      )
    }
    const goesOn = of('tool_use').length > 0 || stopReason === 'tool_use' || textIn(content) === ''
    // Claude Code writes some replies itself, as when it resumes a session that was cut off.
    lastWord = goesOn || isApiErrorMessage === true || model === '<synthetic>' ? undefined : stamp
    mayGoOn = stopReason === null
    for (const { id, name, input } of of('tool_use')) {
      calls.open(id, {
        ...stamp,
        id: labelOf(id),
        ...callOf(labelOf(name), asArguments(input)),
        cwd: stringOf(cwd),
      })
    }
    return [
      {
        ...stamp,
        type: 'reply',
        text: stringOf(content) ?? textIn(of('text')),
        thinking: textIn(of('thinking'), 'thinking'),
      },
    ]
  }

  /** Each record names a branch, but the name may be stale, so only a new name is news. */
  function branchIn({ gitBranch: name }: Arguments): Recorded[] {
    if (typeof name !== 'string' || name === '' || name === branch) return []
    branch = name
    return [{ id: '', type: 'branch', name }]
  }

  function read(record: Arguments, line?: number): Recorded[] | undefined {
    const jobEnds = hasBegun && record.type !== 'assistant' ? jobEndsIn(record) : []
    if (record.subtype === 'stop_hook_summary' || record.subtype === 'turn_duration') mayGoOn = false
    if (record.type !== 'user' && record.type !== 'assistant')
      return BOOKKEEPING.test(labelOf(record.type)) ? [...jobEnds, ...sendBackIn(record, line)] : undefined
    const start: Recorded[] = hasBegun
      ? []
      : [
          {
            id: '',
            type: 'start',
            session: stringOf(record.sessionId),
            cwd: stringOf(record.cwd),
            isSubagent: record.isSidechain === true,
          },
        ]
    hasBegun = true
    return [...start, ...stepsOf(record, line), ...jobEnds, ...branchIn(record)]
  }
  return { read, end: () => endTurn(mayGoOn) }
}
