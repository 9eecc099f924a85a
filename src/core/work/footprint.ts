/** What a call could do to the work tree, by its words. It decides how closely we look around the call. */
import { type Event, fileOf } from '../events/event.ts'
import type { Workspace } from '../events/workspace.ts'
import { keyOfFile, pathFromRoot, type Worktree } from '../git/worktrees.ts'
import { lazily } from '../on-demand.ts'
import type { Command } from '../shell/command.ts'
import { isReadOnly, spelledIn } from '../shell/effects.ts'
import { isRunOf } from '../shell/entries.ts'
import { workFolderOf } from '../shell/state.ts'
import { toolNamed } from '../tools/index.ts'
import { spelledFolderOf, workdirOf } from '../tools/shell.ts'
import { asArguments } from '../tools/tool.ts'
import type { GitUse } from './picture.ts'

const MAX_NAMED = 200
const MAX_FOLDERS = 4
const likeAPath = lazily(() => /[\p{L}\p{N}_@.~+/\\-]+/gu)

interface Place {
  tree: Worktree
  /** The folder, as a path of the project. Absent if only running the line would show it. */
  folder?: string
}

export interface Footprint extends GitUse {
  commands: Command[]
  /** Where each command runs, by its `order`. */
  places: Place[]
  /** The call may change files that its events do not show. */
  isOpaque: boolean
  /** The first command that is not read-only. */
  firstWriter?: Command
  /** Commands such as `python -c`, by the `keyOfFile` of each file that their scripts name. */
  scripts: Map<string, Command>
  /** The call may go on after its result. */
  lingers: boolean
  /** The files that the call changes, or whose names are among its words, from the session's own root. */
  named: string[]
  /** The folders in which the call may change files, from the session's own root. */
  workFolders: string[]
}

export const commandsOf = (events: readonly Event[]): Command[] =>
  events.flatMap(({ commandsIn, text = '' }) => commandsIn?.(text) ?? [])

export const isGit = (command: Command, ...subcommands: string[]): boolean =>
  !command.isElsewhere && isRunOf([{ run: subcommands.map((word) => ['git', word]) }], command)

/** Whether a place is in this worktree of the project or above it, as far as we can tell. */
export const isIn = (tree: Worktree, treeName: string | undefined, folder = ''): boolean =>
  treeName === tree.name && !/^(?:\.\.\/)+(?!\.\.(?:\/|$))./.test(folder)

export function runsIn(tree: Worktree, { order }: Command, { places }: Footprint): boolean {
  const { tree: own, folder } = places[order] ?? {}
  return isIn(tree, own?.name, folder)
}

function wordsLikePaths(texts: string[]): string[] {
  const words = texts
    .flatMap((text) => text.match(likeAPath()) ?? [])
    .filter((word) => word.length < 256 && /[./]\w/.test(word))
  return [...new Set(words)].slice(0, MAX_NAMED)
}

const scriptsOf = (command: Command): string[] =>
  /^(?:python[\d.]*|node|ruby|perl|php|bun|deno)$/.test(command.name)
    ? [
        ...command.args.map(({ value }) => value).filter((word) => /[('"]/.test(word)),
        command.input?.value ?? '',
      ]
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
    ? others.flatMap(({ args: words, input }) => [...words, input].map((word) => word?.value ?? ''))
    : events.map(({ text = '' }) => text)
  const pathsIn = (some: string[]) =>
    wordsLikePaths(some)
      .flatMap((value) => folders.flatMap((folder) => spelledIn(workdir, folder, { value }) ?? []))
      .map((spelled) => workspace.fromRoot(spelled))
  const mentioned = isOpaque ? pathsIn(texts) : []
  const scripts = new Map(
    others.flatMap((command) =>
      pathsIn(scriptsOf(command)).map(
        (path) => [keyOfFile(workspace.worktrees.locate(path)), command] as const,
      ),
    ),
  )
  // A command whose folder is unknown is taken to stay in the worktree where the call began.
  const folderOf = (command: Command) => workspace.fromRoot(spelledFolderOf(command, args) ?? workdir)
  const places = commands.map((command): Place => {
    const { tree, path } = workspace.worktrees.locate(folderOf(command))
    return { tree, folder: spelledFolderOf(command, args) === undefined ? undefined : path }
  })
  return {
    commands,
    places,
    isOpaque,
    firstWriter: others[0],
    scripts,
    lingers: isOpaque && (tool === 'terminal_send' || others.some(({ isBackground }) => isBackground)),
    named: [
      ...changes
        .map(fileOf)
        .filter(({ path }) => path)
        .map(pathFromRoot),
      ...mentioned,
    ],
    workFolders: runsCommands ? [...new Set(writers.map(folderOf))] : [workspace.fromRoot('.')],
    commits: writers.some((command) => isGit(command, 'commit')),
    bringsIn:
      bringers.length > 0
        ? bringers.flatMap((command) => command.program.bringsIn?.(command) ?? [])
        : undefined,
  }
}
