/** Lets a command entry name a tool's call, as in `requireFirst: tool:skill testing`. */
import { type Event, NO_TEXT } from '../events/event.ts'
import type { Workspace } from '../events/workspace.ts'
import { singleQuoted, TOOL_PREFIX } from '../shell/command.ts'
import { fits } from '../shell/given.ts'
import { commandsIn } from '../shell/parse.ts'
import { clip } from '../text.ts'
import { stringsIn } from './any-tool.ts'
import { folderOfCommand } from './shell.ts'

/** The line is stored with the session's state, so it holds only this much of a call. */
const MAX_STRINGS = 20
const MAX_STRING_LENGTH = 10_000

/** The call as a command whose operands are the call's strings. Nothing unless some rule's entry names its tool. */
export function callAsCommand(toolName: string, args: unknown, workspace: Workspace): Event[] {
  const tool = toolName.toLowerCase()
  const isNamed = workspace.commandEntries.some(({ run }) =>
    run.some(([program = '']) => program.startsWith(TOOL_PREFIX) && fits(program, TOOL_PREFIX + tool)),
  )
  if (!isNamed) return []
  const words = stringsIn(args)
    .slice(0, MAX_STRINGS)
    .map((text) => singleQuoted(clip(text, MAX_STRING_LENGTH)))
  const text = [singleQuoted(TOOL_PREFIX + tool), '--', ...words].join(' ')
  const folderOf: Event['folderOf'] = (command) => folderOfCommand(command, {}, workspace)
  return [{ type: 'command', source: 'tool', tool, ...NO_TEXT, paths: [], text, commandsIn, folderOf }]
}
