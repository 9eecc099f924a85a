/**
 * What each of the agent's tools does. A tool's name and a call's arguments go in, and acts come out, which
 * `call-events.ts` turns into events. To teach the plugin another tool, describe it in a file of its own and
 * add it to `TOOLS`.
 */
import { anyTool, readOnlyTool } from './any-tool.ts'
import { applyPatch } from './apply-patch.ts'
import { anyFileTool, editTool, grep, readTool, strReplaceEditor, writeTool } from './file-tools.ts'
import { mcpEdit, mcpMove, mcpRead, mcpWrite } from './mcp-files.ts'
import { notebookEdit } from './notebook.ts'
import { bash, pwsh, terminalSend } from './shell.ts'
import { skill } from './skill.ts'
import { type Act, asArguments, type Tool } from './tool.ts'

const TOOLS: Tool[] = [
  writeTool,
  editTool,
  anyFileTool,
  strReplaceEditor,
  readTool,
  applyPatch,
  notebookEdit,
  mcpWrite,
  mcpEdit,
  mcpMove,
  mcpRead,
  bash,
  pwsh,
  terminalSend,
  grep,
  skill,
  // The calls that a `run_code` program makes are judged one by one.
  anyTool(/^run_code$/, 'always'),
  readOnlyTool(/^(?:glob|todo_write|tool_search)$/, 'always'),
  // Plans, goals and the tasks of other agents have to name what is to be removed.
  readOnlyTool(
    /^(?:exit_plan_mode|(?:create|update)_goal|subagent(?:_fork)?|send_message|report|ralph|workflow)$/,
    'unless-secret',
  ),
  // These subagents run outside the host, where we do not see their calls.
  anyTool(/^subagent_\w+$/, 'unless-secret'),
  readOnlyTool(
    /^(?:rule|get_goal|job_\w+|web_\w+|list_agents|interrupt_agent|ask_user_question|working_directory|terminal_(?:read|list))$/,
  ),
]
const UNKNOWN = anyTool(/^/)

export const toolNamed = (name: string): Tool =>
  TOOLS.find((tool) => tool.name.test(name.toLowerCase())) ?? UNKNOWN

export const isKnownTool = (name: string): boolean => toolNamed(name) !== UNKNOWN

/** The acts of a finished call. If its tool does not know the arguments' shape, each string is an act of its own. */
export const actsOf = (tool: string, args: unknown): Act[] =>
  toolNamed(tool).acts(asArguments(args)) ?? UNKNOWN.acts(asArguments(args)) ?? []
