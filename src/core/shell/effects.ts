/** What a command line plainly does to files, as acts. It looks at the file system for globs and folders. */
import { homedir } from 'node:os'
import { basename } from 'node:path'
import type { Workspace } from '../events/workspace.ts'
import { picomatch } from '../globs.ts'
import { type Act, BOTH_SCOPES, changing, reading } from '../tools/tool.ts'
import {
  type Command,
  type FileEffect,
  isRead,
  pathIn,
  pipedFrom,
  withWrappers,
  type Word,
} from './command.ts'
import { workFolderOf } from './state.ts'

/** Whether the command surely leaves the work tree as it is, redirects included. */
export const isReadOnly = (command: Command): boolean =>
  command.redirects.every(({ does }) => does === 'read') &&
  (command.isElsewhere || (command.program.isReadOnly?.(command) ?? false))

/** Programs that print their input, or a stretch of it, as it is. */
const PAGER =
  /^(?:cat|bat|less|more|head|tail|nl|sed|awk|tee|Get-Content|Select-Object|Out-String|Out-Host|Write-Output|Write-Host)$/

/** Whether the model gets the text of a file that the command reads. */
const showsInput = (command: Command): boolean =>
  [command, ...pipedFrom(command)].every(
    ({ name, redirects, inner, discardsOutput }) =>
      (PAGER.test(name) || (inner.length > 0 && name !== 'find')) &&
      !discardsOutput &&
      !redirects.some(({ takesOutput }) => takesOutput),
  )

/** A command's folder or path, with the call's `workdir` before it and the home folder filled in. */
export function spelledIn(workdir: string, folder: string | undefined, word: Word): string | undefined {
  const path = pathIn(folder, word)
  return path && pathIn(workdir, { value: path })?.replace(/^~(?=\/|$)/, homedir)
}

async function expand(
  folder: string,
  [name, ...deeper]: string[],
  workspace: Workspace,
  options: Word['globOptions'],
): Promise<string[]> {
  if (name === undefined) return [folder]
  if (!/(?<!\\)[*?[]/.test(name))
    return expand(`${folder}/${name.replace(/\\(.)/g, '$1')}`, deeper, workspace, options)
  const fits = picomatch()(name.replace(/\*+/g, '*'), { nonegate: true, windows: false, ...options })
  const found: string[] = []
  for (const entry of await workspace.list(folder || '/'))
    if (fits(entry.name)) found.push(...(await expand(`${folder}/${entry.name}`, deeper, workspace, options)))
  return found
}

async function pathsOf(
  word: Word,
  folder: string | undefined,
  workdir: string,
  workspace: Workspace,
): Promise<string[]> {
  const path = spelledIn(workdir, folder, word)
  if (path === undefined || path.startsWith('/dev/')) return []
  // With no files to look at, as for an example, a glob stands for a file of that name.
  if (word.pattern === undefined || !workspace.files?.list) return [path]
  const names = word.pattern.split('/')
  const globbed = names.slice(names.findIndex((name) => /(?<!\\)[*?[]/.test(name)))
  const start = path.split(/[/\\]/).slice(0, -globbed.length)
  const paths: string[] = []
  // A plain name after a glob, as in `*/.env`, counts only where it exists.
  for (const found of await expand(
    start.length > 0 ? start.join('/') : '.',
    globbed,
    workspace,
    word.globOptions,
  ))
    if (globbed.length === 1 || (await workspace.presenceOf(found))?.exists) paths.push(found)
  return paths
}

async function* actsOn(
  effect: FileEffect,
  path: string,
  target: string | undefined,
  workspace: Workspace,
): AsyncGenerator<Act> {
  if (effect.does === 'write' || effect.does === 'touch') workspace.files?.takeAsNew?.(path)
  const { exists, isLink, ...presence } = (await workspace.presenceOf(path)) ?? {
    exists: effect.does !== 'touch',
  }
  const isFolder = presence.isFolder && !(isLink && 'isRecursive' in effect && !path.endsWith('/'))
  if (effect.does === 'write' || effect.does === 'append' || (effect.does === 'touch' && !exists)) {
    const { text } = effect
    const apply = effect.does === 'append' && exists ? (before: string) => before + text : undefined
    if (!isFolder)
      yield text === undefined ? changing(path) : { type: 'change', scopes: BOTH_SCOPES, path, text, apply }
  } else if (effect.does === 'modify' && exists && !isFolder) yield changing(path)
  else if (effect.does === 'read' ? !isFolder : effect.does === 'search' && exists && !isFolder)
    yield reading(path, effect.does === 'search')
  else if ('isRecursive' in effect && exists && (effect.isRecursive || !isFolder)) {
    const goesInside =
      target !== undefined && (target.endsWith('/') || (await workspace.presenceOf(target))?.isFolder)
    const destination = goesInside ? `${target}/${basename(path)}` : target
    const folders = [path, ...(destination === undefined ? [] : [destination])]
    for (const below of isFolder ? await workspace.filesBelow(path, folders) : ['']) {
      const isSpared = 'target' in effect && effect.sparesTarget && destination !== undefined
      if (isSpared && (await workspace.presenceOf(destination + below))?.exists) continue
      if (effect.does === 'copy' && !isFolder) yield reading(path, true)
      if (destination !== undefined) {
        workspace.files?.takeAsNew?.(destination + below)
        yield changing(destination + below)
      }
      if (effect.does !== 'copy') yield { ...changing(path + below), deletes: true }
    }
  }
}

/**
 * Yields what the commands do to files. Apply each act to the workspace before asking for the next, since a command
 * can use what an earlier one made.
 */
export async function* actsOfCommands(
  commands: readonly Command[],
  workdir: string,
  workspace: Workspace,
): AsyncGenerator<Act> {
  for (const command of commands.filter(({ isElsewhere }) => !isElsewhere)) {
    const { program, redirects, folder } = command
    const redirected = redirects.map(({ does, file, takesOutput }): FileEffect =>
      does === 'read'
        ? { does, file }
        : { does, file, text: takesOutput ? program.prints?.(command) : undefined },
    )
    const [madeBy, isUnshown] = [withWrappers(command), !showsInput(command)]
    for (const effect of [...(program.effects?.(command) ?? []), ...redirected]) {
      const from = redirected.includes(effect) ? folder : workFolderOf(command)
      const target = 'target' in effect ? spelledIn(workdir, from, effect.target) : undefined
      // What a loop changes is found afterwards, but a read has to be foreseen.
      for (const file of (isRead(effect) && effect.file.rounds) || [effect.file])
        for (const path of await pathsOf(file, from, workdir, workspace))
          for await (const act of actsOn(effect, path, target, workspace))
            // `git rm -r .` leaves the repository itself alone.
            if (
              command.name !== 'git' ||
              redirected.includes(effect) ||
              !/\/\.git(?:\/|$)/.test(act.path ?? '')
            )
              yield { ...act, madeBy, isUnshown: act.isUnshown || isUnshown || file !== effect.file }
    }
  }
}
