import { actsOfCommands } from '../shell/effects.ts'
import { commandsIn, type Syntax } from '../shell/parse.ts'
import { searchesIn } from '../shell/searches.ts'
import { type Act, type Arguments, stringOf, type Tool } from './tool.ts'

export const workdirOf = (args: Arguments): string => stringOf(args.workdir) || '.'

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
