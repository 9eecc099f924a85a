/** A command line together with the project's scripts that it runs, such as a recipe of a Makefile. */
import type { Command } from './command.ts'
import { parseLine } from './parse.ts'

/** By a command's `order`: the script that the command runs, as a command line. It is plain data, to be stored. */
export interface LineScripts {
  [order: number]: { text: string; goals?: string[]; scripts?: LineScripts }
}

export interface Line {
  commands: Command[]
  scripts: Map<Command, Line>
  /**
   * For a script: the other commands that it stands in for, such as `make lint` if `lint` is one of its
   * prerequisites.
   */
  goals?: string[]
}

export function lineOf(commands: Command[], scripts: LineScripts = {}): Line {
  const entries = commands.flatMap((command): [Command, Line][] => {
    const script = scripts[command.order]
    if (!script) return []
    return [
      [command, { ...lineOf(parseLine(script.text, 'bash', command), script.scripts), goals: script.goals }],
    ]
  })
  return { commands, scripts: new Map(entries) }
}

/** One command of the line, and then the commands of its script at every depth. */
export function withScript(line: Line, command: Command, picks = (_inner: Command) => true): Command[] {
  const script = line.scripts.get(command)
  const inner = script?.commands.filter(picks).flatMap((one) => withScript(script, one, picks)) ?? []
  return [command, ...inner]
}

/** The commands that count as passed if `command` passes. `command` may be in the line or in a script at any depth. */
export const goalsOf = (line: Line, command: Command): Command[] =>
  line.scripts.get(command)?.goals?.flatMap((goal) => parseLine(goal, 'bash', command)) ??
  [...line.scripts.values()].flatMap((script) => goalsOf(script, command))

export const allCommandsOf = (line: Line): Command[] =>
  line.commands.flatMap((command) => withScript(line, command))
