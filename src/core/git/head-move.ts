import { type Difference, differencesIn } from './differences.ts'
import type { Repository } from './repository.ts'

const MAX_REFLOG = 200
const MAX_OWN_COMMITS = 20

/** How the files changed when `HEAD` moved from one commit to another. */
export interface HeadMove {
  differences: Map<string, Difference>
  /** The files of the commits that were made here on the way, each with the commit before the first of those. */
  committed: Map<string, string>
  /** The commits that were made here on the way, and the commit that `HEAD` came to after them. */
  made: Set<string>
}

async function differencesBetween(repository: Repository, from: string, to: string): Promise<Difference[]> {
  return differencesIn(
    await repository.list('diff-tree', '-r', '-z', '--raw', '--no-renames', '--relative', from, to, '--'),
  )
}

/** Each move of `HEAD` as a commit's id and a message, newest first. */
const reflogOf = (repository: Repository): Promise<string[]> =>
  repository.list('log', '-g', '-z', '--no-show-signature', `-${MAX_REFLOG}`, '--format=%H %gs', 'HEAD', '--')

/** The commit at which a new worktree began. Nothing if the worktree has no commit yet. */
export async function firstHead(repository: Repository): Promise<string | undefined> {
  const head = await repository.commit('HEAD')
  return head && ((await reflogOf(repository)).at(-1)?.split(' ', 1)[0] ?? head)
}

/**
 * The commits made between two heads, each after its parent in a pair. The reflog tells a `git commit` from a
 * checkout, a pull or a rebase. Without a reflog, only the command's words do.
 */
async function commitsMade(
  repository: Repository,
  from: string,
  to: string,
  saysCommit: boolean,
): Promise<[string, string][]> {
  const log = await reflogOf(repository)
  if (!log[0]?.startsWith(to)) return saysCommit ? [[from, to]] : []
  const start = log.findIndex((entry) => entry.startsWith(from))
  const entries = log.slice(0, start < 0 ? undefined : start)
  const idAt = (index: number) => entries[index]?.split(' ', 1)[0] ?? from
  return entries.flatMap((entry, index): [string, string][] =>
    /^\w+ commit(?::| \((?:amend|initial))/.test(entry) ? [[idAt(index + 1), idAt(index)]] : [],
  )
}

export async function headMove(
  repository: Repository,
  before: string | undefined,
  to: string | undefined,
  saysCommit: boolean,
): Promise<HeadMove> {
  const move: HeadMove = { differences: new Map(), committed: new Map(), made: new Set() }
  if (to === undefined || before === to) return move
  const from = before ?? (await repository.emptyTree())
  for (const difference of await differencesBetween(repository, from, to))
    move.differences.set(difference.path, difference)
  const commits = (await commitsMade(repository, from, to, saysCommit)).slice(0, MAX_OWN_COMMITS)
  // The newest comes first, so the oldest is the one that stays.
  for (const [parent, commit] of commits) {
    move.made.add(commit).add(to)
    for (const { path } of await differencesBetween(repository, parent, commit))
      move.committed.set(path, parent)
  }
  return move
}
