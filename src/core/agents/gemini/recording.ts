/** Gemini CLI's sessions. A message is stored again each time that it changes, as when its calls get results. */
import { readFrames } from '../../../read-frames.ts'
import {
  jobEnd,
  labelOf,
  listOf,
  OpenCalls,
  type Recorded,
  type SessionReader,
  type Stamp,
  textIn,
  timeIn,
} from '../../history/recorded.ts'
import { type Arguments, asArguments, stringOf } from '../../tools/tool.ts'
import { callOf, resultOf } from './tools.ts'

const FOLDER = /^<session_context>[^]*?\*\*Workspace Directories:\*\*\n {2}- (.+)/
const UNFINISHED = /^(?:scheduled|validating|awaiting_approval|executing)$/

export function geminiReader(): SessionReader {
  const [calls, seen, ended] = [new OpenCalls(), new Set<unknown>(), new Set<unknown>()]
  let header: Arguments | undefined
  let cwd: string | undefined
  let hasBegun = false
  /** The last reply, if the model could have meant to stop there. */
  let lastWord: Stamp | undefined
  /** A prompt has come in the middle of a turn, unless a compaction turns out to have written that message. */
  let isInterrupted = false

  function endTurn(): Recorded[] {
    const finish = lastWord
    ;[lastWord, isInterrupted] = [undefined, false]
    return [...calls.flush(), { id: '', ...finish, type: 'turn-end', isFinish: finish !== undefined }]
  }

  function stepsOfCall(call: Arguments, stamp: Stamp): Recorded[] {
    const [id, name, status] = [labelOf(call.id), labelOf(call.name), labelOf(call.status)]
    if (ended.has(id)) return []
    const { filePath, originalContent, isNewFile } = asArguments(call.resultDisplay)
    const input = { ...asArguments(call.args), ...(stringOf(filePath) && { file_path: filePath }) }
    const [, serverTool, server] = /^(.+) \((.+) MCP Server\)$/.exec(labelOf(call.displayName)) ?? []
    const { tool, args } = callOf(name, input, { cwd, mcp: [server, serverTool], exists: () => false })
    calls.open(id, { ...stamp, id, tool, args })
    if (UNFINISHED.test(status)) return []
    ended.add(id)
    if (status !== 'success') return calls.close(id, () => ({}))
    const { response } = asArguments(listOf(call.result)[0]?.functionResponse)
    const { endedJobs = [], ...result } = resultOf(
      name,
      textIn(asArguments(response).output),
      call.resultDisplay,
    )
    return [
      ...calls.close(id, () => ({
        ...result,
        before: isNewFile === true ? null : stringOf(originalContent),
      })),
      ...endedJobs.map(({ job, outcome }) => jobEnd(job, outcome === 'passed')),
    ]
  }

  function stepsOf(
    { id, timestamp, type, content, model, thoughts, toolCalls }: Arguments,
    line?: number,
  ): Recorded[] {
    const [stamp, text] = [{ id: labelOf(id), time: timeIn(timestamp), line }, textIn(content)]
    const isNew = seen.size < seen.add(id).size
    if (type === 'user') {
      if (!isNew || text === '' || listOf(content).some((part) => part.functionResponse)) return []
      if (readFrames(text).some(({ outcome }) => outcome === 'send-back'))
        return [{ ...stamp, type: 'notice', text }]
      isInterrupted = true
      return lastWord ? endTurn() : []
    }
    // What Gemini CLI writes itself names no model: a compaction's copies, and a stand-in for an empty reply.
    const isEmpty = listOf(content).every((part) => !part.functionCall) && text === ''
    if (type !== 'gemini' || (model === undefined && !isEmpty)) return []
    const steps = isNew && isInterrupted ? endTurn() : []
    if (isNew) steps.push({ ...stamp, type: 'reply', text, thinking: textIn(thoughts, 'description') })
    if (isNew || toolCalls) lastWord = toolCalls ? undefined : stamp
    return [...steps, ...listOf(toolCalls).flatMap((call) => stepsOfCall(call, stamp))]
  }

  function read(record: Arguments, line?: number): Recorded[] | undefined {
    header ??= record
    if (asArguments(record.$patch).removeIds) {
      isInterrupted = false
      return [{ id: '', type: 'compaction' }]
    }
    if (!('id' in record && 'type' in record))
      return ['projectHash', '$set', '$patch', '$rewindTo'].some((key) => key in record) ? [] : undefined
    if (hasBegun) return stepsOf(record, line)
    hasBegun = true
    const { sessionId, kind, directories } = header
    cwd = stringOf([directories].flat()[0]) ?? FOLDER.exec(textIn(record.content))?.[1]
    const isSubagent = kind === 'subagent'
    return [
      { id: '', type: 'start', session: stringOf(sessionId), cwd, isSubagent },
      ...stepsOf(record, line),
    ]
  }
  return { read, end: endTurn }
}
