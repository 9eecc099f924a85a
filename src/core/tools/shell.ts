import type { Workspace } from '../events/workspace.ts'
import type { Command } from '../shell/command.ts'
import { actsOfCommands, spelledIn } from '../shell/effects.ts'
import { commandsIn, type Syntax } from '../shell/parse.ts'
import { searchesIn } from '../shell/searches.ts'
import { workFolderOf } from '../shell/state.ts'
import { type Act, type Arguments, asArguments, stringOf, type Tool } from './tool.ts'

export const workdirOf = (args: Arguments): string => stringOf(args.workdir) || '.'

/** Where a command runs, as a call would spell that, if it is known. */
export const spelledFolderOf = (command: Command, args: unknown): string | undefined =>
  spelledIn(workdirOf(asArguments(args)), workFolderOf(command), { value: '.' })

/** As a path of the project. */
export const folderOfCommand = (command: Command, args: unknown, workspace: Workspace): string | undefined =>
  workspace.pathsAsSpelled(spelledFolderOf(command, args))[0]

/** `key` is the argument that holds the command line. */
function shellTool(name: RegExp, key: string, syntax: Syntax): Tool {
  const line: Act = {
    type: 'command',
    scopes: ['bash'],
    commandsIn: (text) => commandsIn(text, syntax),
    sparedIn: (text, isUnfinished) => searchesIn(text, syntax, isUnfinished),
  }
  return {
    name,
    runsCommands: true,
    acts: (args) => [{ ...line, text: stringOf(args[key]) }],
    effects: (args, workspace) =>
      actsOfCommands(commandsIn(stringOf(args[key]) ?? '', syntax), workdirOf(args), workspace),
    sample: (text) => ({ [key]: text }),
  }
}

export const bash = shellTool(/^bash$/, 'command', 'bash')
export const pwsh = shellTool(/^pwsh$/, 'command', 'plain')
export const terminalSend = shellTool(/^terminal_send$/, 'text', 'bash')
