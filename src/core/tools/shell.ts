import { unixText } from '../events/files.ts'
import type { Workspace } from '../events/workspace.ts'
import { baseName, type Command, type Word } from '../shell/command.ts'
import { actsOfCommands, spelledIn } from '../shell/effects.ts'
import { isOneOf } from '../shell/entries.ts'
import { textsFor } from '../shell/option-text.ts'
import { commandsIn, parseLine, type ShellSyntax } from '../shell/parse.ts'
import { searchesIn } from '../shell/searches.ts'
import { workFolderOf } from '../shell/state.ts'
import { type Act, type Arguments, asArguments, stringOf, type Tool } from './tool.ts'

export const workdirOf = (args: Arguments): string => stringOf(args.workdir) || '.'

/** Where a command runs, as a call would spell that, if it is known. */
export const spelledFolderOf = (command: Command, args: unknown): string | undefined =>
  spelledIn(workdirOf(asArguments(args)), workFolderOf(command), { value: '.' })

/** The folder that a command runs in, as a path of the project. */
export const folderOfCommand = (command: Command, args: unknown, workspace: Workspace): string | undefined =>
  workspace.pathsAsSpelled(spelledFolderOf(command, args))[0]

/** The files from which a command takes a text that some rule asks about. */
function filesWanted(command: Command, workspace: Workspace): Word[] {
  const files: Word[] = []
  for (const entry of command.isElsewhere ? [] : workspace.commandEntries)
    for (const item of [entry.with ?? [], entry.without ?? []].flat())
      if (typeof item !== 'string' && isOneOf([{ run: entry.run }], command))
        textsFor(command, item.option, (file) => void files.push(file))
  return files
}

/** Whether the command names the file, and may leave a text there that the workspace cannot foresee. */
function mayRewrite(command: Command, name: string): boolean {
  const { program, args, redirects, input } = command
  const isForeseen =
    !input?.isOpen && (program.effects || command.inner.length > 0 || program.isReadOnly?.(command))
  const words = [...args, ...redirects.map(({ file }) => file), input]
  return !isForeseen && !program.message && words.some((word) => word?.value.includes(name))
}

async function readFileTexts(command: Command, workdir: string, workspace: Workspace): Promise<void> {
  for (const file of filesWanted(command, workspace)) {
    // The shell opens the file of `$(cat file)`, so `git -C` does not move that file.
    const isOwn = command.options.some(({ value }) => value === file)
    const path = spelledIn(workdir, isOwn ? workFolderOf(command) : command.folder, file)
    if (!path || workspace.commandsSoFar.some((one) => mayRewrite(one, baseName(path)))) continue
    const state = await workspace.stateOf(path)
    command.fileTexts = new Map(command.fileTexts).set(file, state && unixText(state))
  }
  workspace.commandsSoFar.push(command)
}

/** Describes a tool that runs a command line. `key` is the argument that holds the line. */
function shellTool(name: RegExp, key: string, syntax: ShellSyntax): Tool {
  const line: Act = {
    type: 'command',
    scopes: syntax === 'bash' ? ['bash', 'posix-shell'] : ['bash'],
    commandsIn: (text) => commandsIn(text, syntax),
    sparedIn: (text, isUnfinished) => searchesIn(text, syntax, isUnfinished),
  }
  return {
    name,
    runsCommands: true,
    acts: (args) => [{ ...line, text: stringOf(args[key]) }],
    async *effects(args, workspace, event) {
      const text = stringOf(args[key]) ?? ''
      // A parsed line is shared between calls, and the files' texts belong to this call alone.
      const readsFiles = commandsIn(text, syntax).some((one) => filesWanted(one, workspace).length > 0)
      const commands = readsFiles ? parseLine(text, syntax) : commandsIn(text, syntax)
      if (event && readsFiles)
        event.commandsIn = (asked) => (asked === text ? commands : commandsIn(asked, syntax))
      for (const command of commands) {
        await readFileTexts(command, workdirOf(args), workspace)
        yield* actsOfCommands([command], workdirOf(args), workspace)
      }
    },
    sample: (text) => ({ [key]: text }),
  }
}

export const bash = shellTool(/^bash$/, 'command', 'bash')
export const pwsh = shellTool(/^pwsh$/, 'command', 'powershell')
export const terminalSend = shellTool(/^terminal_send$/, 'text', 'bash')
