/** What `--changed` and `--staged` judge: each file that differs from git's version, as a change to that. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { contains } from '../../core/discovery/places.ts'
import { convertedAmong } from '../../core/git/conversions.ts'
import {
  type Difference,
  differencesIn,
  isStored,
  RAW_DIFFERENCES,
  sortedByPath,
} from '../../core/git/differences.ts'
import type { Repository } from '../../core/git/repository.ts'
import type { Changes } from '../../core/scan/changes.ts'
import { localFiles } from '../../node/files.ts'
import { fetchingGit } from '../../node/git.ts'
import { note } from '../output.ts'
import { repositoryFor } from '../repository.ts'
import { isPlainFile, refuseMissing } from './files.ts'
import type { Reader } from './reader.ts'

export interface Comparison {
  /** Default: `HEAD`. */
  ref?: string
  /** The index is judged, not the work tree. */
  staged: boolean
  gitignore: boolean
}

/** Where this branch parted from `ref`. Before the first commit, that is the empty tree. */
async function baseOf(repository: Repository, ref: string | undefined): Promise<string> {
  const head = await repository.commit('HEAD')
  if (ref === undefined) return head ?? repository.emptyTree()
  const commit = await repository.commit(ref)
  if (!commit)
    throw new Error(`--changed: git knows no commit "${ref}". Fetch it, or put paths before --changed`)
  const base = head ? (await repository.ask('merge-base', commit, head))?.trim() : commit
  if (base) return base
  throw new Error(
    `--changed: ${ref} and HEAD have no commit in common here, so there is no telling whose changes are whose. ` +
      'In a shallow clone, run `git fetch --unshallow`, or check out with fetch-depth: 0',
  )
}

async function differencesOf(
  repository: Repository,
  { ref, staged, gitignore }: Comparison,
  base?: string,
): Promise<Difference[]> {
  const flags = [...RAW_DIFFERENCES, ...(staged ? ['--cached'] : [])]
  const tracked = differencesIn(
    await repository.list('diff-index', ...flags, base ?? (await baseOf(repository, ref)), '--'),
  )
  const byPath = new Map(tracked.map((difference) => [difference.path, difference]))
  const others = staged
    ? []
    : await repository.list('ls-files', '-z', '--others', ...(gitignore ? ['--exclude-standard'] : []))
  for (const path of others.filter((other) => isPlainFile(join(repository.folder, other))))
    byPath.set(path, { ...byPath.get(path), path, after: '0' })
  const versions = [...byPath.values()].flatMap(({ path, before, after }): [string, string[]][] =>
    before && after && !isStored(after) ? [[path, [before]]] : [],
  )
  const files = localFiles(repository.folder, repository.folder)
  for (const [path, likeness] of await convertedAmong(repository, files, new Map(versions))) {
    byPath.delete(path)
    if (likeness === 'unsure' && !base)
      note(
        `${path}: was not judged, as only its git filter could tell whether it has changed. Stage it first`,
      )
  }
  return sortedByPath([...byPath.values()])
}

export async function changesOf(targets: string[], comparison: Comparison, reader: Reader): Promise<Changes> {
  const repository = await repositoryFor(
    comparison.staged ? '--staged' : '--changed',
    fetchingGit,
    reader.root,
  )
  const differences = await differencesOf(repository, comparison)
  // In the middle of a merge, what the other branch brings is not new.
  const other = await repository.commit('MERGE_HEAD')
  const fromOther =
    other && new Set((await differencesOf(repository, comparison, other)).map(({ path }) => path))
  const all = fromOther ? differences.filter(({ path }) => fromOther.has(path)) : differences
  // A file outside a sparse checkout's cone is only in git.
  const isOnDisk = ({ path, after }: Difference) => !isStored(after) || existsSync(join(reader.root, path))
  const onDisk = new Set(comparison.staged ? [] : all.filter(isOnDisk).map(({ path }) => path))
  refuseMissing(
    targets.filter((target) => !all.some(({ path }) => contains(target, join(reader.root, path)))),
  )
  return { repository, differences: all, reader, targets, onDisk, merging: other }
}
