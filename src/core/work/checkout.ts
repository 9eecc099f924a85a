/** The files of one worktree, as they are on disk and as git has them. Paths are from the project's root there. */
import { posix } from 'node:path'
import { type Text, wordsOfError } from '../../messages/index.ts'
import {
  type Files,
  type FileState,
  MAX_FILE_BYTES,
  NO_FILE,
  readState,
  stateOfBytes,
} from '../events/files.ts'
import { convertedAmong } from '../git/conversions.ts'
import { NoRepository, type Repository } from '../git/repository.ts'
import { type GitStatus, readGitStatus } from '../git/status.ts'
import { mapLimited } from '../limit.ts'
import type { Note } from '../render/notices.ts'

export const MAX_CHANGED_FILES = 2000
const MAX_BYTES = 64 * 1024 * 1024
export const MAX_COMPARISON_MS = 5000
const CONCURRENT_READS = 16

export type States = Map<string, FileState>

interface CheckoutSetting {
  files: Files
  repository?: Repository
  /**
   * Called with the files' folders before `matters` is asked about the files, since a folder may have rules of its
   * own.
   */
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

export class Checkout {
  readonly matters: CheckoutSetting['matters']
  private readonly setting: CheckoutSetting
  private readonly cache = new Map<string, { version: string; state: FileState }>()
  private opened?: Opened
  /** Why git is no longer asked. */
  private gitFailure?: Text

  constructor(setting: CheckoutSetting) {
    this.setting = setting
    this.matters = setting.matters
  }

  /** The files as they are on disk. A file that cannot be looked at is there, with a text that is unknown. */
  read(paths: string[]): Promise<FileState[]> {
    return mapLimited(paths, CONCURRENT_READS, async (path) => (await this.stateOf(path)) ?? { exists: true })
  }

  /** The files as a commit has them or, for an empty name, as the index does. Nothing if git cannot say. */
  readFrom(commit: string, paths: string[]): Promise<FileState[] | undefined> {
    return this.withGit(async (repository) => {
      const states = await storedStates(
        repository,
        paths.map((path) => objectName(commit, path)),
      )
      return states.map((state) => state ?? NO_FILE)
    })
  }

  /** The files that matter among these, as far as the limits allow. The user is told of the rest. */
  async readWithinLimits(all: string[]): Promise<States> {
    if (all.length === 0) return new Map()
    const { matters, tell, prepare } = this.setting
    // Only a folder can bring new rules, so `prepare` gets the files' folders, up to a limit.
    await prepare([...new Set(all.map((path) => posix.dirname(path)))].slice(0, MAX_CHANGED_FILES))
    const paths = [...new Set(all)].filter(matters)
    const deadline = performance.now() + MAX_COMPARISON_MS
    // Files that are gone have a count of their own, so that a file that was moved counts once.
    let [present, gone, size] = [0, 0, 0]
    const look = async (path: string): Promise<[string, FileState][]> => {
      const isWithinLimits = present < MAX_CHANGED_FILES && size <= MAX_BYTES && performance.now() <= deadline
      const state = isWithinLimits ? await this.stateOf(path) : undefined
      size += state?.text?.length ?? 0
      return state && (state.exists ? ++present : ++gone) <= MAX_CHANGED_FILES ? [[path, state]] : []
    }
    const states = new Map((await mapLimited(paths, CONCURRENT_READS, look)).flat())
    if (states.size < paths.length)
      tell({
        outcome: 'note',
        topic: 'limit',
        count: paths.length - states.size,
        maxFiles: MAX_CHANGED_FILES,
      })
    return states
  }

  /** The file system's version of a file when it was last read. */
  stampOf(path: string): string | undefined {
    return this.cache.get(path)?.version
  }

  /** A quick write may leave a file's time stamp as it was, so a file that is known to be written is read again. */
  forget(path: string): void {
    this.cache.delete(path)
  }

  head(): Promise<string | undefined> {
    return this.withGit((repository) => repository.commit('HEAD'))
  }

  async status(repository: Repository): Promise<GitStatus> {
    const opened: Opened = (this.opened ??= {
      prefix: await repository.prefix(),
      configPath: (await repository.ask('rev-parse', '--git-path', 'config'))?.trim() ?? '',
    })
    const version = (await this.setting.files.inspect(opened.configPath))?.version
    if (version === undefined || version !== opened.configVersion) await repository.turnOffFilters()
    opened.configVersion = version
    return readGitStatus(repository, opened.prefix)
  }

  /**
   * The files that differ from one of their blobs only by git's conversion on checkout, or may. The user is told of
   * any doubt, unless git has just been writing files.
   */
  async asCheckedOut(
    repository: Repository,
    versions: Map<string, string[]>,
    hasGitActed: boolean,
  ): Promise<Set<string>> {
    const found = await convertedAmong(repository, this.setting.files, versions)
    const count = [...found.values()].filter((likeness) => likeness === 'unsure').length
    if (count > 0 && !hasGitActed) this.setting.tell({ outcome: 'note', topic: 'filter', count })
    return new Set(found.keys())
  }

  /**
   * Asks git, and gives nothing if that fails. After one failure git is not asked again, since each try could hold up
   * a call for as long. A failure with `isOptional` does not count.
   */
  async withGit<T>(
    ask: (repository: Repository) => Promise<T>,
    { isOptional = false } = {},
  ): Promise<T | undefined> {
    const { repository } = this.setting
    try {
      return this.gitFailure !== undefined || !repository ? undefined : await ask(repository)
    } catch (error) {
      this.opened = undefined
      if (!isOptional && !(error instanceof NoRepository)) this.gitFailure = wordsOfError(error)
      return undefined
    }
  }

  /** As `withGit`, for a comparison of the whole worktree. Only there is the user told that git has failed. */
  async compareWithGit<T>(ask: (repository: Repository) => Promise<T>): Promise<T | undefined> {
    const answer = await this.withGit(ask)
    if (this.gitFailure !== undefined)
      this.setting.tell({ outcome: 'note', topic: 'git', reason: this.gitFailure })
    return answer
  }

  /** Reads a file, or gives nothing if it cannot be looked at. A link or a folder counts as no file. */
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
}

/** Git's name for a file in a commit. Names are sent one to a line, so a path cannot keep a line break. */
export const objectName = (commit: string, path: string): string => `${commit}:./${path.replaceAll('\n', '')}`

/** The file that each name stands for, or nothing where git has no such object. */
export async function storedStates(
  repository: Repository,
  names: string[],
): Promise<(FileState | undefined)[]> {
  const states: (FileState | undefined)[] = []
  for await (const blob of repository.contents(names, MAX_FILE_BYTES))
    states.push(
      blob === 'missing'
        ? undefined
        : {
            ...(blob instanceof Uint8Array ? stateOfBytes(blob) : { exists: true, isTooLarge: true }),
            blob: blob.id,
          },
    )
  return states
}
