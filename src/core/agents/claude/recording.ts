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
  textIn,
  timeIn,
} from '../../history/recorded.ts'

/** The others are the same but for their case, and so are their arguments. */
const TOOLS = new Map([
  ['Task', 'subagent'],
  ['Agent', 'subagent'],
  ['TodoWrite', 'todo_write'],
  ['TaskCreate', 'todo_write'],
  ['TaskUpdate', 'todo_write'],
  ['ExitPlanMode', 'exit_plan_mode'],
  ['WebFetch', 'web_fetch'],
  ['WebSearch', 'web_search'],
  ['MultiEdit', 'edit_file'],
])

const BOOKKEEPING =
  /^(?:system|summary|progress|attachment|file-history-\w+|queue-operation|last-prompt|permission-mode|mode|pr-link|\w+-title|agent-\w+|worktree-state|bridge-session)$/

const JOB_START = /^Command running in background with ID: (\w+)/
const JOB_END =
  /^<(?:task-notification|retrieval_status)>[^]{0,99}?<task.id>(\w+)<[^]{0,2000}?<status>(completed|failed|killed|stopped)<\/status>\s*(.*)/

function argumentsOf(name: string, input: Arguments): Arguments {
  if (name !== 'MultiEdit') return input
  return {
    file_path: input.file_path,
    edits: listOf(input.edits).map((edit) => ({ oldText: edit.old_string, newText: edit.new_string })),
  }
}

/** The whole text of a call's file before the call, if the result has that. */
function textBefore({ type, originalFile, file }: Arguments, result: string): string | null | undefined {
  if (type === 'create' || result.startsWith('File created successfully')) return null
  const { content, numLines, totalLines } = asArguments(file)
  return stringOf(originalFile) ?? (numLines === totalLines ? stringOf(content) : undefined)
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
    const [, job, status, rest = ''] = JOB_END.exec(textIn(text)) ?? []
    if (!job) return []
    const output = /<output>\n([^]*)<\/output>/.exec(textIn(text))?.[1]
    const end = jobEnd(job, status === 'completed' && !/exit.code\W+[1-9]/.test(rest))
    return output ? [jobOutput(job, output), end] : end
  })
}

export function claudeReader(): SessionReader {
  const calls = new OpenCalls()
  let hasBegun = false
  /** The last step, if the model could have meant to stop there. */
  let lastWord: Pick<Recorded, 'id' | 'time'> | undefined
  /** Some versions store each block of a reply as it comes, with no reason to stop, so more blocks may follow. */
  let mayGoOn = false

  function endTurn(isCutOff: boolean): Recorded[] {
    const finish = isCutOff ? undefined : lastWord
    lastWord = undefined
    return [...calls.flush(), { id: '', ...finish, type: 'turn-end', isFinish: finish !== undefined }]
  }

  function stepsOf({
    type,
    message,
    uuid,
    timestamp,
    cwd,
    toolUseResult,
    isMeta,
    isCompactSummary,
    isApiErrorMessage,
  }: Arguments): Recorded[] {
    const stamp = { id: labelOf(uuid), time: timeIn(timestamp) }
    const { content, model, stop_reason: stopReason } = asArguments(message)
    const of = (kind: string) => listOf(content).filter((block) => block.type === kind)
    if (type === 'user') {
      if (isMeta === true || isCompactSummary === true) return []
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
    for (const { id, name: given, input } of of('tool_use')) {
      const name = labelOf(given)
      calls.open(id, {
        id: labelOf(id),
        time: stamp.time,
        tool: TOOLS.get(name) ?? name.toLowerCase(),
        args: argumentsOf(name, asArguments(input)),
        cwd: stringOf(cwd),
      })
    }
    return [
      {
        id: stamp.id,
        time: stamp.time,
        type: 'reply',
        text: stringOf(content) ?? textIn(of('text')),
        thinking: textIn(of('thinking'), 'thinking'),
      },
    ]
  }

  function read(record: Arguments): Recorded[] | undefined {
    const jobEnds = hasBegun && record.type !== 'assistant' ? jobEndsIn(record) : []
    if (record.subtype === 'stop_hook_summary' || record.subtype === 'turn_duration') mayGoOn = false
    if (record.type !== 'user' && record.type !== 'assistant')
      return BOOKKEEPING.test(labelOf(record.type)) ? jobEnds : undefined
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
    return [...start, ...stepsOf(record), ...jobEnds]
  }
  return { read, end: () => endTurn(mayGoOn) }
}
