/** The commits on the first-parent line, and what each of them changed. */
import { type Difference, differencesIn, RAW_DIFFERENCES, sortedByPath } from './differences.ts'
import type { Repository } from './repository.ts'

/** Git takes no larger count. */
const MAX_COUNT = 2 ** 31 - 1

export interface Commit {
  id: string
  /** The id of the commit's first parent. */
  parent?: string
  time: number
  subject: string
}

/**
 * The latest commits, newest first. `isCutShort` says that the list ends early, because a shallow clone lacks the
 * parent of its oldest commit.
 */
export async function recentCommits(
  repository: Repository,
  count: number,
  since = -Infinity,
): Promise<{ commits: Commit[]; isCutShort: boolean }> {
  if (!(await repository.commit('HEAD'))) return { commits: [], isCutShort: false }
  const flags = ['--first-parent', `--max-count=${Math.min(count, MAX_COUNT)}`, '--encoding=UTF-8']
  const output = await repository.ask('rev-list', ...flags, '--format=%H %ct %P%x00%s', 'HEAD', '--')
  const commits = Array.from(
    output?.matchAll(/(\w+) (\d*) (\w*)[\w ]*\0([^\n]*)/g) ?? [],
    ([, id = '', seconds, parent, subject = '']): Commit => ({
      id,
      parent: parent || undefined,
      time: Number(seconds) * 1000,
      subject,
    }),
  ).filter(({ time }) => time >= since)
  const last = commits.at(-1)
  // Git lists the oldest commit of a shallow clone as a root, but the stored commit still names its parent.
  const stored = last && !last.parent ? await repository.ask('cat-file', 'commit', last.id) : undefined
  const isCutShort = /^tree \w+\nparent /.test(stored ?? '')
  return { commits: isCutShort ? commits.slice(0, -1) : commits, isCutShort }
}

export async function differencesOfCommit(repository: Repository, commit: Commit): Promise<Difference[]> {
  const base = commit.parent ?? (await repository.emptyTree())
  return sortedByPath(
    differencesIn(await repository.list('diff-tree', '-r', ...RAW_DIFFERENCES, base, commit.id, '--')),
  )
}
