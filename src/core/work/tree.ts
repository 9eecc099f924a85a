/**
 * Finds what a call changed, by a picture of the work tree before it and a look after it. A picture holds only
 * the files that git cannot give back: those that are uncommitted, and those that the call names.
 */
import { posix } from 'node:path'
import pLimit from 'p-limit'
import {
  type Files,
  type FileState,
  isSameState,
  MAX_FILE_BYTES,
  NO_FILE,
  readState,
  stateOfBytes,
} from '../events/files.ts'
import { type HeadMove, headMove } from '../git/head-move.ts'
import type { Repository } from '../git/repository.ts'
import { isIgnored, type Status, statusOf } from '../git/status.ts'
import { reasonOf } from '../problem.ts'
import type { Note } from '../render/notices.ts'
import type { FileChange } from './file-change.ts'

const MAX_FILES = 2000
const MAX_BYTES = 64 * 1024 * 1024
export const MAX_COMPARISON_MS = 5000
const MAX_COMMITS_BROUGHT = 6
const CONCURRENT_READS = 16

/** Plain JSON, since the look after a call may be taken by another process. */
export interface Picture {
  /** Absent if git was not asked, or could not say. */
  status?: { head?: string; dirty: [string, string | null][]; ignored: string[] }
  files: [string, FileState][]
}

type States = Map<string, FileState>

/** What a call's words say of its dealings with git. */
export interface GitUse {
  commits: boolean
  /** Names of the commits that it brings files in from. Absent if it brings in nothing. */
  bringsIn?: string[]
}

export interface TreeSetting {
  /** Its paths are from the project root. */
  files: Files
  repository?: Repository
  /** Is told of files before `matters` is asked about them, as they may bring rules of their own. */
  prepare(paths: string[]): Promise<void>
  /** Whether anyone needs to know of a change to this file. */
  matters(path: string): boolean
  /** Says what was not compared, and why. */
  tell(note: Note): void
}

interface Opened {
  prefix: string
  configPath: string
  configVersion?: string
}

export class WorkTree {
  private readonly setting: TreeSetting
  private readonly cache = new Map<string, { version: string; state: FileState }>()
  private opened?: Opened
  private hasGitFailed = false

  constructor(setting: TreeSetting) {
    this.setting = setting
  }

  async picture(named: readonly string[], asksGit: boolean): Promise<Picture> {
    const status = asksGit ? await this.withGit((repository) => this.status(repository)) : undefined
    const files = [...(await this.statesOf([...named, ...(status?.dirty.keys() ?? [])]))]
    if (!status) return { files }
    const dirty = Array.from(status.dirty, ([path, blob]): [string, string | null] => [path, blob ?? null])
    return { files, status: { head: status.head, dirty, ignored: [...status.ignored] } }
  }

  /** A stash is gone once it has been popped, so its name is looked up before the call. */
  async pinStashes(commits: string[]): Promise<string[]> {
    const pin = async (name: string) =>
      name.startsWith('stash') ? ((await this.withGit((repository) => repository.commit(name))) ?? []) : name
    return (await Promise.all(commits.map(pin))).flat()
  }

  /** The files as they are on disk or, where git can say, as its index has them. */
  async read(paths: string[], source?: 'index'): Promise<FileState[]> {
    const names = paths.map((path) => `:./${path.replaceAll('\n', '')}`)
    const staged = source && (await this.withGit((repository) => storedStates(repository, names, NO_FILE)))
    const limit = pLimit(CONCURRENT_READS)
    return (
      staged ??
      Promise.all(paths.map((path) => limit(async () => (await this.stateOf(path)) ?? { exists: true })))
    )
  }

  /** `written` are files that the call plainly writes. A quick write may leave a file's time stamp as it was. */
  async changesSince({ status, files }: Picture, use: GitUse, written: string[]): Promise<FileChange[]> {
    for (const path of written) this.cache.delete(path)
    const pictured = new Map(files)
    const earlier = status && {
      head: status.head,
      dirty: new Map(status.dirty.map(([path, blob]) => [path, blob ?? undefined])),
      ignored: new Set(status.ignored),
    }
    const withGit =
      earlier &&
      (await this.withGit((repository) => this.changesInRepository(repository, pictured, earlier, use)))
    // Without git, what it brought in would look like the model's work.
    if (withGit || use.bringsIn) return withGit ?? []
    return changesBetween(pictured, await this.statesOf([...pictured.keys()]))
  }

  private async changesInRepository(
    repository: Repository,
    pictured: States,
    earlier: Status,
    use: GitUse,
  ): Promise<FileChange[]> {
    const now = await this.status(repository)
    const move = await headMove(repository, earlier.head, now.head, use.commits)
    const isAsCommitted = (path: string) =>
      !now.dirty.has(path) &&
      !move.committed.has(path) &&
      (move.differences.has(path) || earlier.dirty.get(path) !== undefined)
    // A file that was there but is not in the picture, as one that was ignored, has nothing to be compared with.
    const wasClean = (path: string) =>
      !pictured.has(path) && !earlier.dirty.has(path) && !isIgnored(earlier, path)
    // Commits that are only squashed leave their files as they were.
    const committed = [...move.committed.keys()].filter((path) => move.differences.has(path))
    const fresh = [...committed, ...now.dirty.keys()].filter(wasClean)
    const after = await this.statesOf([...fresh, ...pictured.keys()].filter((path) => !isAsCommitted(path)))

    const before = new Map(pictured)
    const blobOf = (path: string) =>
      move.differences.has(path) ? move.differences.get(path)?.before : now.dirty.get(path)
    const paths = fresh.filter((path) => after.has(path))
    for (const path of paths) before.set(path, NO_FILE)
    const stored = paths.filter(blobOf)
    const states = await storedStates(
      repository,
      stored.map((path) => blobOf(path) ?? ''),
      { exists: true },
    )
    for (const [at, path] of stored.entries()) before.set(path, states[at] ?? NO_FILE)

    const changes = changesBetween(before, after)
    return use.bringsIn || earlier.head !== now.head
      ? this.withoutBroughtIn(repository, changes, move, use)
      : changes
  }

  /** A call can both bring files in and change them, so git's version of each is a second text before. */
  private async withoutBroughtIn(
    repository: Repository,
    changes: FileChange[],
    { committed, made }: HeadMove,
    { bringsIn = [] }: GitUse,
  ): Promise<FileChange[]> {
    if (changes.length === 0) return changes
    const names = [...new Set(bringsIn)].filter((name) => name !== 'HEAD').slice(0, MAX_COMMITS_BROUGHT)
    const brought = (await Promise.all(names.map((name) => repository.commit(name)))).flatMap(
      (id) => id ?? [],
    )
    const versions = changes
      .filter(({ path }) => !path.includes('\n'))
      .flatMap((change) => {
        // A commit that the call has made holds the model's own text.
        const commits = [committed.get(change.path) ?? 'HEAD', ...brought.filter((id) => !made.has(id))]
        return commits.map((commit) => ({ change, name: `${commit}:./${change.path}` }))
      })
    const states = await storedStates(
      repository,
      versions.map(({ name }) => name),
      NO_FILE,
    )
    for (const [at, { change }] of versions.entries()) change.excused.push(states[at] ?? NO_FILE)
    return changes.filter(({ after, excused }) => !excused.some((state) => isSameState(state, after)))
  }

  /** Nothing if the file cannot be looked at. A link or a folder counts as no file. */
  private async stateOf(path: string): Promise<FileState | undefined> {
    const { files } = this.setting
    const info = await files.inspect(path).catch(() => 'unreadable' as const)
    if (info === 'unreadable') return undefined
    if (info?.type !== 'file' || info.isLink) return NO_FILE
    const known = this.cache.get(path)
    const state = known?.version === info.version ? known.state : await readState(files, path, info)
    this.cache.set(path, { version: info.version, state })
    return state
  }

  private async statesOf(all: string[]): Promise<States> {
    if (all.length === 0) return new Map()
    const { matters, tell, prepare } = this.setting
    // Only their folders are worth a look, and not without limit.
    await prepare([...new Set(all.map((path) => posix.dirname(path)))].slice(0, MAX_FILES))
    const paths = [...new Set(all)].filter(matters)
    const deadline = performance.now() + MAX_COMPARISON_MS
    let [count, size] = [0, 0]
    const look = async (path: string): Promise<[string, FileState][]> => {
      const isWithinLimits = ++count <= MAX_FILES && size <= MAX_BYTES && performance.now() <= deadline
      const state = isWithinLimits ? await this.stateOf(path) : undefined
      size += state?.text?.length ?? 0
      return state ? [[path, state]] : []
    }
    const limit = pLimit(CONCURRENT_READS)
    const states = new Map((await Promise.all(paths.map((path) => limit(look, path)))).flat())
    if (states.size < paths.length)
      tell({ outcome: 'note', topic: 'limit', count: paths.length - states.size, maxFiles: MAX_FILES })
    return states
  }

  private async status(repository: Repository): Promise<Status> {
    const opened: Opened = (this.opened ??= {
      prefix: await repository.prefix(),
      configPath: (await repository.ask('rev-parse', '--git-path', 'config'))?.trim() ?? '',
    })
    const version = (await this.setting.files.inspect(opened.configPath))?.version
    if (version === undefined || version !== opened.configVersion) await repository.turnOffFilters()
    opened.configVersion = version
    return statusOf(repository, opened.prefix)
  }

  /** After one failure git is left alone, since each further try could hold up a call for as long. */
  private async withGit<T>(ask: (repository: Repository) => Promise<T>): Promise<T | undefined> {
    const { repository, tell } = this.setting
    try {
      return this.hasGitFailed || !repository ? undefined : await ask(repository)
    } catch (error) {
      this.opened = undefined
      if (/not a git repository/i.test(reasonOf(error))) return undefined
      this.hasGitFailed = true
      tell({ outcome: 'note', topic: 'git', reason: reasonOf(error) })
      return undefined
    }
  }
}

async function storedStates(
  repository: Repository,
  names: string[],
  ifMissing: FileState,
): Promise<FileState[]> {
  const states: FileState[] = []
  for await (const blob of repository.blobs(names, MAX_FILE_BYTES))
    states.push(
      blob === 'missing'
        ? ifMissing
        : blob === 'too large'
          ? { exists: true, isTooLarge: true }
          : stateOfBytes(blob),
    )
  return states
}

function changesBetween(before: States, after: States): FileChange[] {
  return [...after].flatMap(([path, state]) => {
    const old = before.get(path)
    return old && !isSameState(old, state) ? [{ path, before: old, after: state, excused: [] }] : []
  })
}
