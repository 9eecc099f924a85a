/**
 * Read-only questions to git, for `scan` and for sessions. Git is asked for names and blobs, never for a diff.
 * Each command runs with the settings turned off by which a repository's config could make git run a program.
 */
import { resolve } from 'node:path'
import type * as Consumers from 'node:stream/consumers'
import { message, type Text, WordedError } from '../../messages/index.ts'
import type { Files } from '../events/files.ts'
import { onDemand } from '../on-demand.ts'
import { clip } from '../text.ts'
import { type Blob, blobsIn, type SizeLimit } from './blobs.ts'
import { placeInStore, pointerIn, pointsTo } from './lfs.ts'

const consumers = onDemand<typeof Consumers>('node:stream/consumers')

interface GitProcess {
  stdout: AsyncIterable<Uint8Array>
  /** Resolves when git ends, and rejects if git cannot be started. If we had to stop git, `stderr` is our reason. */
  done: Promise<{ code: number | null; stderr: Text }>
}

export type StartGit = (args: string[], cwd: string, input?: string) => GitProcess

const READ_ONLY = [
  '--no-optional-locks',
  '--no-pager',
  '-c',
  'core.fsmonitor=',
  '-c',
  'core.hooksPath=/dev/null',
]

/**
 * Git's environment. We read its messages in English, and a partial clone must not fetch, since its config could make
 * a fetch run any command.
 */
export const OFFLINE = { LC_ALL: 'C', GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' }

/** A filter does nothing once all of these keys are empty. */
const FILTER_KEYS = ['clean', 'smudge', 'process', 'required']

export const MISSING_OBJECT = message('gitLacksObject')

/** What converts a file on checkout: git itself, Git LFS, or another filter. */
export type Converter = 'git' | 'lfs' | 'filter'

const MAX_REASON = 600

/** Git has run, and has given a reason other than that the folder is in no repository. */
export class GitRefusal extends WordedError {}
export class NoRepository extends WordedError {}

/** Git's warnings come before its reason, and the remedy comes after. */
function failureOf(command: string, stderr: Text): Error {
  if (typeof stderr !== 'string') return new GitRefusal(message('gitCommandFailed', command, stderr))
  if (/promisor remote|lazy fetching/.test(stderr)) return new WordedError(MISSING_OBJECT)
  const reason = stderr.slice(Math.max(0, stderr.search(/^(?:fatal|error):/m)))
  const Failure = /not a git repository \(or any/i.test(reason) ? NoRepository : GitRefusal
  return new Failure(
    message('gitCommandFailed', command, clip(reason.trim().replace(/\s*\n\s*/g, ' '), MAX_REASON)),
  )
}

export class Repository {
  /** Commands run here, and their paths are taken from here unless git documents otherwise. */
  readonly folder: string
  private readonly start: StartGit
  private readonly files?: Files
  private options = READ_ONLY
  private commonFolder?: string
  /** The filters that git's config defines, once they have been turned off. */
  filters: string[] = []

  /** With `files`, what Git LFS has stored can be read. */
  constructor(start: StartGit, folder: string, files?: Files) {
    this.start = start
    this.folder = folder
    this.files = files
  }

  /** Git's output, or nothing if it exits with 1, which is how it says no. It throws on any other failure. */
  ask(...args: string[]): Promise<string | undefined> {
    return this.run(args)
  }

  /** The fields of a command that was given `-z`. */
  async list(...args: string[]): Promise<string[]> {
    return ((await this.ask(...args)) ?? '').split('\0').slice(0, -1)
  }

  /** The way from the work tree's top to `folder`: empty, or ending in `/`. Throws outside a work tree. */
  async prefix(): Promise<string> {
    const [isInside, prefix = ''] = (
      (await this.ask('rev-parse', '--is-inside-work-tree', '--show-prefix')) ?? ''
    ).split('\n')
    if (isInside !== 'true') throw new WordedError(message('gitHasNoWorkTree'))
    return prefix
  }

  /**
   * Call this before git compares files in the work tree, or git would run the repository's filter programs on them.
   */
  async turnOffFilters(): Promise<void> {
    const keys = await this.list('config', '-z', '--name-only', '--get-regexp', String.raw`^filter\.`)
    const filters = [...new Set(keys.map((key) => key.slice(0, key.lastIndexOf('.'))))]
    if (filters.some((filter) => filter.includes('='))) throw new WordedError(message('gitFilterStaysOn'))
    this.filters = filters.map((filter) => filter.slice('filter.'.length))
    this.options = [
      ...READ_ONLY,
      ...filters.flatMap((filter) => FILTER_KEYS.flatMap((key) => ['-c', `${filter}.${key}=`])),
    ]
  }

  /** The commit that a name stands for, if any. */
  commit(name: string): Promise<string | undefined> {
    return this.idOf(`${name}^{commit}`)
  }

  /** The tree that a name stands for, if any. */
  tree(name: string): Promise<string | undefined> {
    return this.idOf(`${name}^{tree}`)
  }

  /** The files in the work tree that hold a text. The text may be a secret, so it is not among the arguments. */
  async filesHolding(text: string, pathspec: string): Promise<string[]> {
    const flags = '-l -z -I -F --untracked --no-color --no-full-name --no-recurse-submodules -f -'.split(' ')
    return (await this.run(['grep', ...flags, '--', pathspec], text))?.split('\0').slice(0, -1) ?? []
  }

  /** Those of the files that git ignores and does not track. They need not exist. */
  async ignoredAmong(paths: string[]): Promise<string[]> {
    // Without the dot, a name that starts with a colon would be read as a pattern.
    const output = await this.run(
      ['check-ignore', '-z', '--stdin'],
      paths.map((path) => `./${path}\0`).join(''),
    )
    return (
      output
        ?.split('\0')
        .slice(0, -1)
        .map((path) => path.slice('./'.length)) ?? []
    )
  }

  /** Those of the files that a checkout converts in more than their line ends. */
  async conversionsOf(paths: string[]): Promise<Map<string, Converter>> {
    const conversions = new Map<string, Converter>()
    if (paths.length === 0) return conversions
    const args = ['check-attr', '-z', '--stdin', 'ident', 'working-tree-encoding', 'filter']
    const output = (await this.run(args, paths.map((path) => `${path}\0`).join(''))) ?? ''
    for (const [, path = '', name, value = ''] of output.matchAll(/([^\0]*)\0([^\0]*)\0([^\0]*)\0/g))
      // A container often has the files that Git LFS checked out, and no Git LFS.
      if (name === 'filter' && value === 'lfs') conversions.set(path, 'lfs')
      else if (name === 'filter' ? this.filters.includes(value) : !/^un(?:specified|set)$/.test(value))
        conversions.set(path, name === 'filter' ? 'filter' : 'git')
    return conversions
  }

  /** The id of the empty tree, which stands in for the parent of the first commit. */
  async emptyTree(): Promise<string> {
    return (await this.ask('hash-object', '-t', 'tree', '--stdin'))?.trim() ?? ''
  }

  /** The bytes of each object, in order. Only one is held at a time. */
  async *blobs(ids: readonly string[], maxBytes: SizeLimit): AsyncGenerator<Blob, void> {
    if (ids.length === 0) return
    const { stdout, done } = this.start(
      [...this.options, 'cat-file', '--batch'],
      this.folder,
      `${ids.join('\n')}\n`,
    )
    // A failure is thrown below, unless the caller has stopped reading by then.
    done.catch(() => undefined)
    yield* blobsIn(stdout, maxBytes)
    const { code, stderr } = await done
    if (code !== 0) throw failureOf('cat-file', stderr)
  }

  /** As `blobs`, with the file itself in place of each pointer whose file Git LFS has here. */
  async *contents(ids: readonly string[], maxBytes: SizeLimit): AsyncGenerator<Blob, void> {
    for await (const blob of this.blobs(ids, maxBytes)) {
      const [pointer, limit] = [pointerIn(blob), typeof maxBytes === 'number' ? maxBytes : maxBytes()]
      if (blob === 'missing' || !pointer || !this.files) yield blob
      else if (pointer.size > limit) yield { id: blob.id }
      else {
        this.commonFolder ??= (await this.ask('rev-parse', '--git-common-dir'))?.trim() ?? ''
        const place = resolve(this.folder, this.commonFolder, placeInStore(pointer))
        const info = await this.files.inspect(place).catch(() => undefined)
        const isThere = info?.type === 'file' && info.size === pointer.size
        const bytes = isThere ? await this.files.readBytes(place).catch(() => undefined) : undefined
        yield bytes && pointsTo(pointer, bytes) ? Object.assign(bytes, { id: blob.id }) : blob
      }
    }
  }

  private async idOf(name: string): Promise<string | undefined> {
    return (await this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', name))?.trim()
  }

  private async run(args: string[], input?: string): Promise<string | undefined> {
    const { stdout, done } = this.start([...this.options, ...args], this.folder, input)
    const [output, { code, stderr }] = await Promise.all([consumers().buffer(stdout), done])
    if (code !== 0 && code !== 1) throw failureOf(args[0] ?? '', stderr)
    return code === 0 ? output.toString() : undefined
  }
}
