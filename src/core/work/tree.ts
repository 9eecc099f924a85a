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
import type { FileChange } from './file-change.ts'

const MAX_FILES = 2000
const MAX_BYTES = 64 * 1024 * 1024
export const MAX_COMPARISON_MS = 5000
const MAX_COMMITS_BROUGHT = 6
const CONCURRENT_READS = 16

export interface Picture {
  /** Absent if git was not asked, or could not say. */
  status?: Status
  files: Map<string, FileState>
}

/** What a call's words say of its dealings with git. */
export interface GitUse {
  commits: boolean
  /** Names of the commits that it brings files in from. Absent if it brings in nothing. */
  bringsIn?: string[]
}

export interface TreeSetting {
  /** Its paths are from the project root. */
  files: Files
  repository: Repository
  /** Is told of files before `matters` is asked about them, as they may bring rules of their own. */
  prepare(paths: string[]): Promise<void>
  /** Whether anyone needs to know of a change to this file. */
  matters(path: string): boolean
  /** Says what was not compared, and why. */
  tell(topic: string, message: string): void
}

export class WorkTree {
  private readonly setting: TreeSetting
  private readonly cache = new Map<string, { version: string; state: FileState }>()
  private opened?: { prefix: string; configPath: string; configVersion?: string }
  private hasGitFailed = false

  constructor(setting: TreeSetting) {
    this.setting = setting
  }

  async picture(named: readonly string[], asksGit: boolean): Promise<Picture> {
    const status = asksGit ? await this.withGit(() => this.status()) : undefined
    return { status, files: await this.statesOf([...named, ...(status?.dirty.keys() ?? [])]) }
  }

  /** A stash is gone once it has been popped, so its name is looked up before the call. */
  async pinStashes(use: GitUse): Promise<GitUse> {
    const pin = async (name: string) =>
      name.startsWith('stash')
        ? ((await this.withGit(() => this.setting.repository.commit(name))) ?? [])
        : name
    return { ...use, bringsIn: use.bringsIn && (await Promise.all(use.bringsIn.map(pin))).flat() }
  }

  /** Nothing if git cannot say, or is not in use here. */
  async stagedStateOf(path: string): Promise<FileState | undefined> {
    return this.opened && (await this.withGit(() => this.storedStates([`:./${path}`], NO_FILE)))?.[0]
  }

  async changesSince(picture: Picture, use: GitUse): Promise<FileChange[]> {
    const { status } = picture
    const withGit = status && (await this.withGit(() => this.changesInRepository(picture.files, status, use)))
    // Without git, what it brought in would look like the model's work.
    if (withGit || use.bringsIn) return withGit ?? []
    return changesBetween(picture.files, await this.statesOf([...picture.files.keys()]))
  }

  private async changesInRepository(
    pictured: Picture['files'],
    earlier: Status,
    use: GitUse,
  ): Promise<FileChange[]> {
    const now = await this.status()
    if (!now) return []
    const move = await headMove(this.setting.repository, earlier.head, now.head, use.commits)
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
    const states = await this.storedStates(
      stored.map((path) => blobOf(path) ?? ''),
      { exists: true },
    )
    for (const [at, path] of stored.entries()) before.set(path, states[at] ?? NO_FILE)

    const changes = changesBetween(before, after)
    return use.bringsIn || earlier.head !== now.head ? this.withoutBroughtIn(changes, move, use) : changes
  }

  /** A call can both bring files in and change them, so git's version of each is a second text before. */
  private async withoutBroughtIn(
    changes: FileChange[],
    { committed, made }: HeadMove,
    { bringsIn = [] }: GitUse,
  ): Promise<FileChange[]> {
    if (changes.length === 0) return changes
    const names = [...new Set(bringsIn)].filter((name) => name !== 'HEAD').slice(0, MAX_COMMITS_BROUGHT)
    const brought = (await Promise.all(names.map((name) => this.setting.repository.commit(name)))).flatMap(
      (id) => id ?? [],
    )
    const versions = changes
      .filter(({ path }) => !path.includes('\n'))
      .flatMap((change) => {
        // A commit that the call has made holds the model's own text.
        const commits = [committed.get(change.path) ?? 'HEAD', ...brought.filter((id) => !made.has(id))]
        return commits.map((commit) => ({ change, name: `${commit}:./${change.path}` }))
      })
    const states = await this.storedStates(
      versions.map(({ name }) => name),
      NO_FILE,
    )
    for (const [at, { change }] of versions.entries()) change.excused.push(states[at] ?? NO_FILE)
    return changes.filter(({ after, excused }) => !excused.some((state) => isSameState(state, after)))
  }

  private async storedStates(names: string[], ifMissing: FileState): Promise<FileState[]> {
    const states: FileState[] = []
    for await (const blob of this.setting.repository.blobs(names, MAX_FILE_BYTES))
      states.push(
        blob === 'missing'
          ? ifMissing
          : blob === 'too large'
            ? { exists: true, isTooLarge: true }
            : stateOfBytes(blob),
      )
    return states
  }

  private async statesOf(all: string[]): Promise<Map<string, FileState>> {
    const { files, matters, tell } = this.setting
    const { cache } = this
    // Only their folders are worth a look, and not without limit.
    await this.setting.prepare([...new Set(all.map((path) => posix.dirname(path)))].slice(0, MAX_FILES))
    const paths = [...new Set(all)].filter(matters)
    const states = new Map<string, FileState>()
    const deadline = performance.now() + MAX_COMPARISON_MS
    let [bytes, skipped] = [0, Math.max(0, paths.length - MAX_FILES)]
    async function look(path: string): Promise<void> {
      if (bytes > MAX_BYTES || performance.now() > deadline) return void skipped++
      const info = await files.inspect(path).catch(() => 'unreadable' as const)
      if (info === 'unreadable') return void skipped++
      if (info?.type !== 'file' || info.isLink) return void states.set(path, NO_FILE)
      bytes += info.size > MAX_FILE_BYTES ? 0 : info.size
      const known = cache.get(path)
      const state = known?.version === info.version ? known.state : await readState(files, path, info)
      cache.set(path, { version: info.version, state })
      states.set(path, state)
    }
    const limit = pLimit(CONCURRENT_READS)
    await Promise.all(paths.slice(0, MAX_FILES).map((path) => limit(look, path)))
    if (skipped > 0)
      tell(
        'limit',
        `${skipped} uncommitted files were not compared: the limits are ${MAX_FILES} readable files, 64 MiB and 5 s`,
      )
    return new Map(
      paths.flatMap((path) => (states.has(path) ? [[path, states.get(path) ?? NO_FILE] as const] : [])),
    )
  }

  /** Nothing outside a repository. */
  private async status(): Promise<Status | undefined> {
    const { repository, files } = this.setting
    try {
      this.opened ??= {
        prefix: await repository.prefix(),
        configPath: (await repository.ask('rev-parse', '--git-path', 'config'))?.trim() ?? '',
      }
      const version = (await files.inspect(this.opened.configPath))?.version
      if (version === undefined || version !== this.opened.configVersion) await repository.turnOffFilters()
      this.opened.configVersion = version
      return await statusOf(repository, this.opened.prefix)
    } catch (error) {
      this.opened = undefined
      if (/not a git repository/i.test(reasonOf(error))) return undefined
      throw error
    }
  }

  /** After one failure git is left alone, since each further try could hold up a call for as long. */
  private async withGit<T>(ask: () => Promise<T>): Promise<T | undefined> {
    try {
      return this.hasGitFailed ? undefined : await ask()
    } catch (error) {
      this.hasGitFailed = true
      this.setting.tell(
        'git',
        `Only files that a command names are compared, as git cannot be used: ${reasonOf(error)}`,
      )
      return undefined
    }
  }
}

function changesBetween(before: Picture['files'], after: Picture['files']): FileChange[] {
  return [...after].flatMap(([path, state]) => {
    const old = before.get(path)
    return old && !isSameState(old, state) ? [{ path, before: old, after: state, excused: [] }] : []
  })
}
