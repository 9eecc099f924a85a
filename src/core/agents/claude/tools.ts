/** Claude Code's tools, in dsh's terms. */
import { listOf } from '../../history/recorded.ts'
import type { Call } from '../../session/world.ts'
import type { Arguments } from '../../tools/tool.ts'

/** The others are the same but for their case, and so are their arguments. */
const TOOLS = new Map([
  ['Task', 'subagent'],
  ['Agent', 'subagent'],
  ['SendMessage', 'send_message'],
  ['TodoWrite', 'todo_write'],
  ['TaskCreate', 'todo_write'],
  ['TaskUpdate', 'todo_write'],
  ['TaskOutput', 'job_output'],
  ['TaskStop', 'job_kill'],
  ['ExitPlanMode', 'exit_plan_mode'],
  ['AskUserQuestion', 'ask_user_question'],
  ['WebFetch', 'web_fetch'],
  ['WebSearch', 'web_search'],
  ['PowerShell', 'pwsh'],
  ['Monitor', 'bash'],
])

export function callOf(name: string, input: Arguments): Pick<Call, 'tool' | 'args'> {
  const { file_path } = input
  if (name === 'MultiEdit') {
    const edits = listOf(input.edits).map((edit) => ({ oldText: edit.old_string, newText: edit.new_string }))
    return { tool: 'edit_file', args: { file_path, edits } }
  }
  // An edit that replaces nothing creates its file.
  if (name === 'Edit' && input.old_string === '')
    return { tool: 'write', args: { file_path, content: input.new_string } }
  return { tool: TOOLS.get(name) ?? name.toLowerCase(), args: input }
}

const JOB_END =
  /^<(?:task-notification|retrieval_status)>[^]{0,99}?<task.id>(\w+)<[^]{0,2000}?<status>(completed|failed|killed|stopped)<\/status>\s*(.*)/

/** Reads the message by which the model learns that a background job has ended. */
export function jobEndIn(
  text: string,
): { job: string; hasPassed: boolean; output?: string; outputFile?: string } | undefined {
  const [, job, status, rest = ''] = JOB_END.exec(text) ?? []
  if (!job) return undefined
  return {
    job,
    hasPassed: status === 'completed' && !/exit.code\W+[1-9]/.test(rest),
    output: /<output>\n([^]*)<\/output>/.exec(text)?.[1],
    outputFile: /<output-file>(.+)<\/output-file>/.exec(text)?.[1],
  }
}
