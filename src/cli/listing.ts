/** The files in a folder: those that git knows or would add or, where git has no say, all that are not ignored. */
import { existsSync, readdir } from 'node:fs'
import { join } from 'node:path'
import type { Options } from 'globby'
import { inTreeOrder } from '../core/git/differences.ts'
import { GitRefusal, MISSING_OBJECT, Repository } from '../core/git/repository.ts'
import { wordsOfError } from '../messages/index.ts'
import { startGit } from '../node/git.ts'
import { note } from './output.ts'

export interface Listing {
  gitignore?: boolean
  /** Only the paths that match this. */
  glob?: string
  onUnreadable?(path: string, error: unknown): void
}

/** Gives nothing outside a repository, or in an ignored folder that the user has named. Git has no say there. */
async function listedByGit(folder: string, { glob }: Listing): Promise<string[] | undefined> {
  const repository = new Repository(startGit, folder)
  const pathspec = glob ? ['--', `:(glob)${glob}`] : []
  const listing = repository.list('ls-files', '-z', '--cached', '--others', '--exclude-standard', ...pathspec)
  const names = listing.catch(() => undefined)
  // Starting git is most of what a question takes, so a repository's top is asked nothing else.
  if (existsSync(join(folder, '.git', 'HEAD')) && (await names)) return names
  try {
    const prefix = await repository.prefix()
    if (prefix !== '' && (await repository.ask('check-ignore', '--no-index', '--quiet', '.')) !== undefined)
      return undefined
  } catch (error) {
    // Every command searches for packages by a glob, and most have no other need of git.
    if (error instanceof GitRefusal && !glob)
      note(`The files are taken from the disk, less what .gitignore names, as ${error.message}`)
    return undefined
  }
  // A sparse, partial clone may lack a .gitignore, which git is not allowed to fetch.
  return listing.catch((error: unknown) =>
    wordsOfError(error) === MISSING_OBJECT ? undefined : Promise.reject(error),
  )
}

async function listedByGlob(
  folder: string,
  { gitignore = true, glob, onUnreadable }: Listing,
): Promise<string[]> {
  const { globby } = await import('globby')
  const readFolder = (
    path: string,
    options: { withFileTypes: true },
    done: (error: null, entries: unknown[]) => void,
  ) =>
    readdir(path, options, (error, entries = []) => {
      if (error) onUnreadable?.(path, error)
      done(null, entries)
    })
  return globby(glob ?? '**', {
    cwd: folder,
    dot: true,
    followSymbolicLinks: false,
    ignore: ['**/.git', '**/.git/**', ...(glob ? ['**/node_modules/**'] : [])],
    onlyFiles: !glob,
    ignoreFiles: gitignore ? '**/.gitignore' : undefined,
    fs: { readdir: readFolder } as Options['fs'],
  })
}

/** Paths from the folder, with `/`. Git also lists links, submodules and files that have been deleted. */
export async function listFiles(folder: string, listing: Listing = {}): Promise<string[]> {
  const names =
    (listing.gitignore === false ? undefined : await listedByGit(folder, listing)) ??
    (await listedByGlob(folder, listing))
  return inTreeOrder(new Set(names))
}
