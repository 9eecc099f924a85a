/** Codex's tools, in dsh's terms. */
import { posix, win32 } from 'node:path'
import { labelOf, type RecordedCall } from '../../history/recorded.ts'
import type { Call } from '../../session/world.ts'
import { singleQuoted } from '../../shell/command.ts'
import { type Arguments, asArguments, stringOf } from '../../tools/tool.ts'
import type { CallEnd } from '../hooked.ts'
import { shellToolIn } from '../shell.ts'

type ToolCall = Pick<Call, 'tool' | 'args'>

/** A hook gets a tool's name with its namespace in front, and nothing between the two. */
const NAMESPACE = /^(?:collaboration|multi_agent_v1|clock|message_user)_*/

const TOOLS = new Map([
  ['exec', 'run_code'],
  ['update_plan', 'todo_write'],
  ['spawn_agent', 'subagent'],
  ['send_input', 'send_message'],
  ['followup_task', 'send_message'],
  ['send_message_to_user_async', 'send_message'],
  ['close_agent', 'interrupt_agent'],
  ['request_user_input', 'ask_user_question'],
  ['request_user_input_async', 'ask_user_question'],
  ['webrun', 'web_search'],
  // These only wait, so what changes meanwhile is not their doing.
  ['wait_agent', 'job_output'],
  ['sleep', 'job_output'],
])

/** In code mode the model writes a script, and the script makes the calls. */
export const isInScript = (id: string): boolean => id.startsWith('exec-')

/** A command is a line, or a list of words that hands one to a shell. */
function lineOf(command: unknown): string {
  if (!Array.isArray(command)) return stringOf(command) ?? ''
  const words = command.map(labelOf)
  return /^(?:-l?c|-Command)$/.test(words.at(-2) ?? '') && words.length <= 4
    ? (words.at(-1) ?? '')
    : words.map(singleQuoted).join(' ')
}

const SHELL_PATCH =
  /^((?:cd ([\w./-]+|'[^']*'|"[^"$`]*") && )?apply_patch) ?<< ?(['"]?)(\w+)\3\n([^]*?)\n\4(?![^\n])/

/** Codex makes a call of its own out of a line that only hands over a patch, and the patch is judged there. */
function patchIn(line: string): { start: string; folder: string; patch: string } | undefined {
  const [whole, start = '', folder = '', quote, , patch = ''] = SHELL_PATCH.exec(line.trim()) ?? []
  return whole === line.trim() && (quote || !/\$\(|`/.test(patch))
    ? { start, folder: folder.replace(/^['"]|['"]$/g, ''), patch }
    : undefined
}

const SHELL = /^(?:Bash|exec_command|shell|shell_command)$/

/** `folder` is any folder of the session. On Windows the shell is PowerShell, though hooks are told `Bash`. */
export function callOf(name: string, args: Arguments, folder: string): ToolCall {
  if (SHELL.test(name)) {
    const line = lineOf(args.cmd ?? args.command)
    return {
      tool: shellToolIn(folder),
      args: { command: patchIn(line)?.start ?? line, workdir: args.workdir },
    }
  }
  if (name === 'apply_patch') return { tool: name, args: { input: args.input ?? args.command } }
  if (name === 'view_image') return { tool: 'read_image', args: { file_path: args.path } }
  const bare = name.replace(NAMESPACE, '')
  return { tool: TOOLS.get(bare) ?? bare, args }
}

export type AskedCall = Pick<RecordedCall, 'tool' | 'args' | 'cwd'>

/** A recording has no second call for a patch in a shell line, so the line stands for the patch. */
export function recordedCallOf(name: string, args: Arguments, folder: string): AskedCall {
  const handed = SHELL.test(name) ? patchIn(lineOf(args.cmd ?? args.command)) : undefined
  if (!handed) return callOf(name, args, folder)
  const { resolve } = shellToolIn(folder) === 'pwsh' ? win32 : posix
  const cwd = resolve(folder, stringOf(args.workdir) ?? '', handed.folder)
  return { tool: 'apply_patch', args: { input: handed.patch }, cwd }
}

/** Reads a `CommandExecution` item. A command that Codex could not start, or has killed, has the code -1. */
export function endOfCommand(item: Arguments): Pick<CallEnd, 'outcome' | 'output'> {
  const { status, exit_code: code, process_id: process } = item
  if (status === 'declined' || (code === -1 && process === undefined)) return { outcome: 'refused' }
  const outcome = typeof code !== 'number' || code === -1 ? 'ended' : code === 0 ? 'passed' : 'failed'
  return { outcome, output: stringOf(item.aggregated_output) }
}

/** The patch that would make the changes of a `FileChange` item. */
export function patchOf(changes: unknown): ToolCall {
  const parts = Object.entries(asArguments(changes)).map(([path, change]) => {
    const { type, content, unified_diff: diff, move_path: target } = asArguments(change)
    if (type === 'delete') return `*** Delete File: ${path}\n`
    if (type === 'add')
      return `*** Add File: ${path}\n${labelOf(content).replace(/([^\n]*)\n|([^\n]+)/g, '+$1$2\n')}`
    const hunks = labelOf(diff)
      .replace(/^@@.*/gm, '@@')
      .replace(/^\\ .*\n?|\n\nMoved to: .*$/gm, '')
    return `*** Update File: ${path}\n${target ? `*** Move to: ${labelOf(target)}\n` : ''}${hunks}`
  })
  return { tool: 'apply_patch', args: { input: `*** Begin Patch\n${parts.join('')}*** End Patch\n` } }
}
