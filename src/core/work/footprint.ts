/** What a call could do to the work tree, by its words. It decides how closely we look around the call. */
import type { Event } from '../events/event.ts'
import type { Workspace } from '../events/workspace.ts'
import { type Command, has } from '../shell/command.ts'
import { isReadOnly, spelledIn } from '../shell/effects.ts'
import { isOneOf } from '../shell/entries.ts'
import { workFolderOf } from '../shell/state.ts'
import { toolNamed } from '../tools/index.ts'
import { folderOfCommand, workdirOf } from '../tools/shell.ts'
import { asArguments } from '../tools/tool.ts'
import type { GitUse } from './tree.ts'

const MAX_NAMED = 200
const MAX_FOLDERS = 4
const LIKE_A_PATH = /[\p{L}\p{N}_@.~+/\\-]+/gu

export interface Footprint extends GitUse {
  commands: Command[]
  /** It may change files that its events do not show. */
  isOpaque: boolean
  /** Its first command that is not read-only. */
  firstWriter?: Command
  /** Commands such as `python -c`, by the files that their scripts name. */
  scripts: Map<string, Command>
  /** It may go on after its result. */
  lingers: boolean
  /** The files that it changes, or whose names are among its words, from the project root. */
  named: string[]
}

export const commandsOf = (events: readonly Event[]): Command[] =>
  events.flatMap(({ commandsIn, text = '' }) => commandsIn?.(text) ?? [])

const isGit = (command: Command, ...subcommands: string[]): boolean =>
  !command.isElsewhere && isOneOf([{ run: subcommands.map((word) => ['git', word]) }], command)

/** Whether a command runs in this project or above it, as far as we can tell. */
export function runsHere(command: Command, args: unknown, workspace: Workspace): boolean {
  const folder = folderOfCommand(command, args, workspace) ?? ''
  return !/^(?:\.\.\/)+(?!\.\.(?:\/|$))./.test(folder)
}

export const publishes = (events: readonly Event[], args: unknown, workspace: Workspace): boolean =>
  commandsOf(events).some((command) => isGit(command, 'commit', 'push') && runsHere(command, args, workspace))

/** Whether the line puts the work tree's version of files into the index. */
export const stages = (events: readonly Event[]): boolean =>
  commandsOf(events).some(
    (command) => isGit(command, 'add') || (isGit(command, 'commit') && has(command, '-a --all')),
  )

function wordsLikePaths(texts: string[]): string[] {
  const words = texts
    .flatMap((text) => text.match(LIKE_A_PATH) ?? [])
    .filter((word) => word.length < 256 && /[./]\w/.test(word))
  return [...new Set(words)].slice(0, MAX_NAMED)
}

const scriptsOf = (command: Command): string[] =>
  /^(?:python[\d.]*|node|ruby|perl|php|bun|deno)$/.test(command.name)
    ? [...command.args.map(({ value }) => value).filter((word) => /[('"]/.test(word)), command.input ?? '']
    : []

export function footprintOf(
  tool: string,
  args: unknown,
  events: readonly Event[],
  workspace: Workspace,
): Footprint {
  const { isReadOnly: onlyReads, changesFiles, runsCommands } = toolNamed(tool)
  const commands = commandsOf(events)
  const writers = commands.filter((command) => !isReadOnly(command))
  const bringers = writers.filter(({ program }) => program.bringsIn)
  const others = writers.filter(({ program, redirects }) => !program.bringsIn || redirects.length > 0)
  const changes = events.filter(({ type }) => type === 'change')
  const isOpaque = runsCommands ? others.length > 0 : !onlyReads && !(changesFiles && changes.length > 0)

  const workdir = runsCommands ? workdirOf(asArguments(args)) : '.'
  const folders = runsCommands ? [...new Set(others.map(workFolderOf))].slice(0, MAX_FOLDERS) : ['.']
  const texts = runsCommands
    ? others.flatMap(({ args: words, input = '' }) => [...words.map(({ value }) => value), input])
    : events.map(({ text = '' }) => text)
  const pathsIn = (some: string[]) =>
    wordsLikePaths(some).flatMap((value) =>
      folders.flatMap((folder) => workspace.pathsAsSpelled(spelledIn(workdir, folder, { value }))),
    )
  const mentioned = isOpaque ? pathsIn(texts) : []
  const scripts = new Map(
    others.flatMap((command) => pathsIn(scriptsOf(command)).map((path) => [path, command] as const)),
  )
  return {
    commands,
    isOpaque,
    firstWriter: others[0],
    scripts,
    lingers: isOpaque && (tool === 'terminal_send' || others.some(({ isBackground }) => isBackground)),
    named: [...changes.flatMap(({ paths }) => paths.at(-1) ?? []), ...mentioned],
    commits: writers.some((command) => isGit(command, 'commit')),
    bringsIn:
      bringers.length > 0
        ? bringers.flatMap((command) => command.program.bringsIn?.(command) ?? [])
        : undefined,
  }
}
