import { blobOfFile } from './differences.ts'
import type { Repository } from './repository.ts'

/** What `git status` says. Paths are from the repository's `folder`. */
export interface GitStatus {
  /** The commit that `HEAD` is at. Absent before the first commit. */
  head?: string
  /** The files that differ from `head`, tracked ones first, each with the id of its blob there. */
  dirty: Map<string, string | undefined>
  /**
   * The ignored files, and the ignored folders with a `/` at the end. An untracked folder of installed packages
   * counts too.
   */
  ignored: Set<string>
}

const FLAGS =
  '--porcelain=v2 -z --branch --no-ahead-behind --no-renames --untracked-files=all --ignored=matching --ignore-submodules=all'

/** How many fields come before the path, for each type of record. */
const FIELDS: Record<string, number> = { '1': 8, u: 10, '?': 1, '!': 1 }

/** Captures the folder that a file shows to be a package manager's. A Python environment has a `pyvenv.cfg`. */
const INSTALLED = /^((?:.*?\/)??(?:node_modules|site-packages)\/|.+\/(?=pyvenv\.cfg$))/s

export async function readGitStatus(repository: Repository, prefix: string): Promise<GitStatus> {
  const status: GitStatus = { dirty: new Map(), ignored: new Set() }
  const untracked: string[] = []
  for (const record of await repository.list('status', ...FLAGS.split(' '), ...(prefix ? ['--', '.'] : []))) {
    const fields = record.split(' ')
    const [type = ''] = fields
    const path = fields.slice(FIELDS[type]).join(' ').slice(prefix.length)
    if (type === '#') status.head ??= /^# branch\.oid ([\da-f]+)$/.exec(record)?.[1]
    else if (type === '!') status.ignored.add(path)
    // In a conflict, the second stage is ours.
    else if (type === 'u') status.dirty.set(path, blobOfFile(fields[4], fields[8]))
    else if (type === '1') status.dirty.set(path, blobOfFile(fields[3], fields[6]))
    else untracked.push(path)
  }
  for (const folder of untracked.flatMap((path) => INSTALLED.exec(path)?.[1] ?? []))
    status.ignored.add(folder)
  for (const path of untracked)
    if (!status.dirty.has(path) && !isIgnored(status, path)) status.dirty.set(path, undefined)
  return status
}

export function isIgnored({ ignored }: GitStatus, path: string): boolean {
  return (
    ignored.has(path) || [...path.matchAll(/\//g)].some(({ index }) => ignored.has(path.slice(0, index + 1)))
  )
}
