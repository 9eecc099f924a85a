/** What a plain `scan` judges: each file, as if it had just been written. */
import { existsSync, lstatSync, readdir, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Options } from 'globby'
import { contains } from '../../core/discovery/places.ts'
import { changeEvent } from '../../core/events/event.ts'
import { Repository } from '../../core/git/repository.ts'
import { startGit } from '../../node/git.ts'
import { UsageError } from '../output.ts'
import type { Reader, Subject } from './reader.ts'

/** Nothing if git has no say here: outside a repository, or in an ignored folder, which the user has named. */
async function listedByGit(folder: string): Promise<string[] | undefined> {
  const repository = new Repository(startGit, folder)
  try {
    const prefix = await repository.prefix()
    if (prefix !== '' && (await repository.ask('check-ignore', '--no-index', '--quiet', '.')) !== undefined)
      return undefined
  } catch {
    return undefined
  }
  return repository.list('ls-files', '-z', '--cached', '--others', '--exclude-standard')
}

async function listedByGlob(folder: string, gitignore: boolean, reader: Reader): Promise<string[]> {
  const { globby } = await import('globby')
  const readFolder = (
    path: string,
    options: { withFileTypes: true },
    done: (error: null, entries: unknown[]) => void,
  ) =>
    readdir(path, options, (error, entries = []) => {
      if (error) reader.skipUnreadable(path, error)
      done(null, entries)
    })
  return globby('**', {
    cwd: folder,
    dot: true,
    followSymbolicLinks: false,
    ignore: ['**/.git', '**/.git/**'],
    ignoreFiles: gitignore ? '**/.gitignore' : undefined,
    fs: { readdir: readFolder } as Options['fs'],
  })
}

/** Folder by folder, as people read a tree. */
export const inTreeOrder = (a: string, b: string): number =>
  a.replaceAll('/', '\0') < b.replaceAll('/', '\0') ? -1 : 1

/** Git also lists links, submodules and files that have been deleted. */
export function isPlainFile(path: string): boolean {
  try {
    return lstatSync(path).isFile()
  } catch (error) {
    // Reading it will say what else is wrong.
    return !['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')
  }
}

async function filesBelow(folder: string, gitignore: boolean, reader: Reader): Promise<string[]> {
  const names =
    (gitignore ? await listedByGit(folder) : undefined) ?? (await listedByGlob(folder, gitignore, reader))
  return [...new Set(names)]
    .sort(inTreeOrder)
    .map((name) => join(folder, name))
    .filter(isPlainFile)
}

async function* subjectsIn(targets: string[], gitignore: boolean, reader: Reader): AsyncGenerator<Subject> {
  const folders = targets.filter((target) => statSync(target).isDirectory())
  for (const target of new Set(targets)) {
    if (folders.some((folder) => folder !== target && contains(folder, target))) continue
    const paths = folders.includes(target)
      ? await filesBelow(target, gitignore, reader)
      : statSync(target).isFile()
        ? [target]
        : []
    for (const path of paths) {
      const text = reader.isRuleFile(path) ? undefined : reader.textOnDisk(path)
      if (text !== undefined) yield { path, event: changeEvent({ paths: reader.pathsOf(path), text }) }
    }
  }
}

export function refuseMissing(targets: string[]): void {
  const missing = targets.find((target) => !existsSync(target))
  if (missing) throw new UsageError(`cannot scan ${missing}: no such file or directory`)
}

export function wholeFiles(targets: string[], gitignore: boolean, reader: Reader): AsyncIterable<Subject> {
  refuseMissing(targets)
  return subjectsIn(targets, gitignore, reader)
}
