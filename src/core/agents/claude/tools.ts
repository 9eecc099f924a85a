/** Claude Code's tools, in dsh's terms. */
import { labelOf, listOf } from '../../history/recorded.ts'
import type { Call } from '../../session/world.ts'
import type { Arguments } from '../../tools/tool.ts'

/** A tool that is not listed has dsh's name once it is in lower case, and dsh's arguments. */
const TOOLS = new Map([
  ['Task', 'subagent'],
  ['Agent', 'subagent'],
  ['SendMessage', 'send_message'],
  ['TodoWrite', 'todo_write'],
  ['TaskCreate', 'todo_write'],
  ['TaskUpdate', 'todo_write'],
  ['TaskOutput', 'job_output'],
  ['TaskStop', 'job_kill'],
  ['TaskList', 'job_list'],
  ['TaskGet', 'job_list'],
  ['CronList', 'job_list'],
  ['CronDelete', 'job_kill'],
  ['CronCreate', 'create_goal'],
  ['ScheduleWakeup', 'create_goal'],
  ['ListAgents', 'list_agents'],
  ['ReportFindings', 'report'],
  ['ToolSearch', 'tool_search'],
  ['EnterPlanMode', 'todo_write'],
  ['ExitPlanMode', 'exit_plan_mode'],
  ['AskUserQuestion', 'ask_user_question'],
  ['WebFetch', 'web_fetch'],
  ['WebSearch', 'web_search'],
  ['PowerShell', 'pwsh'],
  ['Monitor', 'bash'],
])

const PLAN_FILE = /[/\\]\.claude[/\\]plans[/\\][^/\\]+\.md$/

export function callOf(name: string, input: Arguments): Pick<Call, 'tool' | 'args'> {
  const { file_path } = input
  // In plan mode, the plan is a file that the model writes.
  if (/^(?:Write|Edit)$/.test(name) && PLAN_FILE.test(labelOf(file_path)))
    return { tool: 'exit_plan_mode', args: { plan: input.content ?? input.new_string } }
  if (name === 'NotebookEdit') {
    const { notebook_path, ...rest } = input
    return { tool: 'notebookedit', args: { file_path: notebook_path, ...rest } }
  }
  if (name === 'MultiEdit') {
    const edits = listOf(input.edits).map((edit) => ({ oldText: edit.old_string, newText: edit.new_string }))
    return { tool: 'edit_file', args: { file_path, edits } }
  }
  // An edit that replaces nothing creates its file.
  if (name === 'Edit' && input.old_string === '')
    return { tool: 'write', args: { file_path, content: input.new_string } }
  return { tool: TOOLS.get(name) ?? name.toLowerCase(), args: input }
}

/** Such as `<task-notification><task-id>b1</task-id>…<status>failed</status>`. Older recordings also have `TaskOutput`'s form. */
const JOB_END =
  /^<(?:task-notification|retrieval_status)>[^]{0,99}?<task.id>(\w+)<[^]{0,2000}?<status>(completed|failed|killed|stopped)<\/status>\s*(.*)/

/** From the first `open` to the last `close`. A regex would search anew from each `open` if no `close` came. */
function between(text: string, open: string, close: string): string | undefined {
  const [start, end] = [text.indexOf(open), text.lastIndexOf(close)]
  return start >= 0 && end > start ? text.slice(start + open.length, end) : undefined
}

/** Reads the message by which the model learns that a background job has ended. */
export function jobEndIn(
  text: string,
): { job: string; hasPassed: boolean; output?: string; outputFile?: string } | undefined {
  const [, job, status, rest = ''] = JOB_END.exec(text) ?? []
  if (!job) return undefined
  return {
    job,
    hasPassed: status === 'completed' && !/exit.code\W+[1-9]/.test(rest),
    output: between(text, '<output>\n', '</output>'),
    outputFile: /<output-file>([^<\n]+)<\/output-file>/.exec(text)?.[1],
  }
}
