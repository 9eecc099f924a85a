/** Gemini CLI's tools and their results, in dsh's terms. */
import { textIn } from '../../history/recorded.ts'
import type { Call } from '../../session/world.ts'
import { type Arguments, stringOf } from '../../tools/tool.ts'
import type { CallEnd } from '../hooked.ts'
import { shellToolIn } from '../shell.ts'

const TOOLS = new Map([
  ['write_file', 'write'],
  ['read_file', 'read'],
  ['grep_search', 'grep'],
  ['list_directory', 'glob'],
  ['invoke_agent', 'subagent'],
  ['complete_task', 'report'],
  ['google_web_search', 'web_search'],
  ['ask_user', 'ask_user_question'],
  ['activate_skill', 'skill'],
  ['list_background_processes', 'job_list'],
  ['read_background_output', 'job_output'],
])
/** In these the model only notes what it means to do. */
const NOTES = /^(?:write_todos|update_topic|enter_plan_mode|tracker_\w+)$/

export interface CallSurroundings {
  cwd?: string
  /** The server and its own name for the tool, if the tool is an MCP server's. */
  mcp?: (string | undefined)[]
  /** Takes a path as the call spells it. */
  exists(path: string): boolean
}

/** Gemini CLI drops the `@` that users put before a path, unless a file or folder really has that name. */
const withoutAt = (path: string, { exists }: CallSurroundings): string =>
  path.startsWith('@') && !exists(path.replace(/[/\\].*/, '')) ? path.replace(/^@[/\\]*/, '') : path

export function callOf(
  name: string,
  input: Arguments,
  around: CallSurroundings,
): Pick<Call, 'tool' | 'args' | 'mayStray'> {
  const [server, serverTool] = around.mcp ?? []
  if (server && serverTool) return { tool: `mcp__${server}__${serverTool}`, args: input }
  const { dir_path: folder, ...rest } = input
  if (name === 'run_shell_command')
    return { tool: shellToolIn(around.cwd), args: { ...rest, workdir: folder } }
  if (name === 'read_many_files') return { tool: 'read_multiple_files', args: { paths: input.include } }
  const spelled = stringOf(input.file_path)
  const file_path = spelled && withoutAt(spelled, around)
  if (name !== 'replace')
    return {
      // Without more to go by, the server's name is taken to end at its first underscore.
      tool: NOTES.test(name) ? 'todo_write' : (TOOLS.get(name) ?? name.replace(/^mcp_([^_]+)_/, 'mcp__$1__')),
      args: { ...rest, ...(file_path && { file_path }), ...(folder !== undefined && { path: folder }) },
    }
  const { old_string, new_string, allow_multiple: replace_all } = input
  if (old_string === '') return { tool: 'write', args: { file_path, content: new_string } }
  // In place of a file that is not there, Gemini CLI edits one whose path ends in the same way.
  const mayStray = file_path !== undefined && !around.exists(file_path)
  return { tool: 'edit', args: { file_path, old_string, new_string, replace_all }, mayStray }
}

type Result = Omit<CallEnd, 'moment' | 'id'>

const WRAPPED = /^<untrusted_context[^>\n]*>\n([^]*?)\n<\/untrusted_context>/
const NOT_RUN = /^Command (?:injection detected|was cancelled by user before it could start)/
const JOB_START = /^Command (?:moved to background \(|is running in background\. )PID: (\d+)/
const STATUS_LINE = /^(?:Exit Code: -?\d+|Signal: \w+)$/

function statusLinesAtEnd(text: string): string[] {
  const lines = text.split('\n').flatMap((line) => line.trim() || [])
  return lines.slice(lines.findLastIndex((line) => !STATUS_LINE.test(line)) + 1)
}

/**
 * Gemini CLI adds a status only to the output of a command that failed, and a command can print the same words.
 * `display` has the output alone: a text or, from a terminal, lines of pieces.
 */
function commandResult(text: string, display: unknown): Result {
  // Only the first tag is tried, or a text of many tags that never close would be searched once for each.
  const said = WRAPPED.exec(text.slice(text.indexOf('<untrusted_context')))?.[1] ?? text
  const job = JOB_START.exec(said)?.[1]
  if (job) return { outcome: 'running', job }
  // What is left was cancelled, timed out, or summed up by a model.
  if (!said.startsWith('Output: ')) return { outcome: NOT_RUN.test(said) ? 'refused' : 'ended', output: said }
  const body = said
    .slice('Output: '.length)
    .replace(/(?:\nBackground PIDs: .*)?(?:\nProcess Group PGID: \d+)?$/, '')
  const printed = Array.isArray(display) ? display.map((line) => textIn(line)).join('\n') : textIn(display)
  const status = statusLinesAtEnd(body).slice(statusLinesAtEnd(printed).length)
  const output = body
    .split('\n')
    .slice(0, -status.length || undefined)
    .join('\n')
  const outcome = status.length === 0 ? 'passed' : status[0]?.startsWith('Exit') ? 'failed' : 'ended'
  return { outcome, output: output === '(empty)' ? '' : output }
}

/** Only this list tells the model how a background job has ended. */
function jobsEndedIn(list: string): Result['endedJobs'] {
  return list.split(/\n(?=- \[PID )/).flatMap((entry) => {
    const [, job, code] = /^- \[PID (\d+)\] EXITED: `[^]*` \(Exit Code: (-?\d+)\)$/.exec(entry) ?? []
    return job ? { job, outcome: code === '0' ? 'passed' : 'failed' } : []
  })
}

/** For a call that gave no error. `text` is what the model is told, and `display` is what the user is shown. */
export function resultOf(name: string, text: string, display: unknown): Result {
  if (name === 'run_shell_command') return commandResult(text, display)
  return {
    outcome: 'passed',
    endedJobs: name === 'list_background_processes' ? jobsEndedIn(textIn(display)) : [],
  }
}
