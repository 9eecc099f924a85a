/** Claude Code's transcripts. */
import { type Arguments, asArguments, stringOf } from '../../tools/tool.ts'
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

function argumentsOf(name: string, input: Arguments): Arguments {
  if (name !== 'MultiEdit') return input
  return {
    file_path: input.file_path,
    edits: listOf(input.edits).map((edit) => ({ oldText: edit.old_string, newText: edit.new_string })),
  }
}

function resultOf(block: Arguments, details: Arguments): Partial<RecordedCall> {
  const outcome =
    block.is_error !== true ? 'passed' : /^Exit code \d/.test(textIn(block.content)) ? 'failed' : 'refused'
  return { outcome, before: details.type === 'create' ? null : stringOf(details.originalFile) }
}

export function claudeReader(): SessionReader {
  const calls = new OpenCalls()
  let hasBegun = false
  /** The last step, if the model could have meant to stop there. */
  let lastWord: Pick<Recorded, 'id' | 'time'> | undefined

  function endTurn(): Recorded[] {
    const end = {
      id: `end ${lastWord?.id}`,
      time: lastWord?.time,
      type: 'turn-end',
      isFinish: lastWord !== undefined,
    } as const
    lastWord = undefined
    return [...calls.flush(), end]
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
    const { content, stop_reason: stopReason } = asArguments(message)
    const of = (kind: string) => listOf(content).filter((block) => block.type === kind)
    if (type === 'user') {
      if (of('tool_result').length === 0) return isMeta === true || isCompactSummary === true ? [] : endTurn()
      return of('tool_result').flatMap((block) =>
        calls.close(block.tool_use_id, () => resultOf(block, asArguments(toolUseResult))),
      )
    }
    const goesOn = of('tool_use').length > 0 || stopReason === 'tool_use' || textIn(content) === ''
    lastWord = goesOn || isApiErrorMessage === true ? undefined : stamp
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
    if (record.type !== 'user' && record.type !== 'assistant')
      return BOOKKEEPING.test(labelOf(record.type)) ? [] : undefined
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
    return [...start, ...stepsOf(record)]
  }
  return { read, end: endTurn }
}
