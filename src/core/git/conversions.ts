/**
 * Git may convert a file as it checks it out, so a file that nobody has touched can differ from its blob. Git can
 * undo its own conversions. A filter is a program, which we never run.
 */
import { type Files, MAX_FILE_BYTES } from '../events/files.ts'
import type { Blob } from './blobs.ts'
import { MAX_POINTER_BYTES, pointerIn, pointsTo } from './lfs.ts'
import type { Converter, Repository } from './repository.ts'

/** Windows limits the length of a command line. */
const PATHS_PER_COMMAND = 100
const MAX_HASHED_BYTES = 256 * 1024 * 1024

/** How a file compares with a blob. It is `unsure` if only running the filter could tell. */
type Likeness = 'same' | 'unsure'

/** The index's blob for a file, and the file as it was when git last wrote or stored it. */
interface Noted {
  id: string
  size: number
  modifiedAt: number
}

/** A file in the work tree, and one blob that it may be. */
interface Pair {
  path: string
  size: number
  id: string
  /** The index has this blob for the file, and has noted no size that differs from the file's. */
  mayBeNoted: boolean
  isInLfs: boolean
}

const inBatches = (paths: string[]): string[][] =>
  Array.from({ length: Math.ceil(paths.length / PATHS_PER_COMMAND) }, (_, at) =>
    paths.slice(at * PATHS_PER_COMMAND, (at + 1) * PATHS_PER_COMMAND),
  )

const NOTED = /\d+ (\w+) 0\t([^\0]+)\0.*\n +mtime: (\d+):(\d+)\n.*\n.*\n +size: (\d+)/g

async function notedInIndex(repository: Repository, paths: string[]): Promise<Map<string, Noted>> {
  const noted = new Map<string, Noted>()
  for (const batch of inBatches(paths.map((path) => `:(literal)${path}`))) {
    const output = (await repository.ask('ls-files', '-z', '--stage', '--debug', '--', ...batch)) ?? ''
    for (const [, id = '', path = '', seconds, nanoseconds, size] of output.matchAll(NOTED))
      noted.set(path, {
        id,
        size: Number(size),
        modifiedAt: Number(seconds) * 1e3 + Number(nanoseconds) / 1e6,
      })
  }
  return noted
}

async function likenessTo(
  blob: Blob,
  files: Files,
  { path, size, mayBeNoted, isInLfs }: Pair,
): Promise<Likeness | undefined> {
  const pointer = pointerIn(blob)
  if (!pointer) {
    // A filter such as nbstripout leaves many files as they are, and Git LFS leaves every blob that is no pointer.
    const isPlain = blob instanceof Uint8Array && blob.length === size && (isInLfs || !blob.includes(0))
    return mayBeNoted && !isPlain ? 'unsure' : undefined
  }
  if (size !== pointer.size && size > MAX_POINTER_BYTES) return undefined
  const entry = size > MAX_HASHED_BYTES ? undefined : await files.follow?.(path).catch(() => undefined)
  const bytes = await entry?.read(MAX_HASHED_BYTES).catch(() => undefined)
  // Where LFS has not fetched a file, the pointer is checked out.
  if (pointsTo(pointer, bytes) || pointerIn(bytes)?.sha256 === pointer.sha256) return 'same'
  return mayBeNoted && !bytes ? 'unsure' : undefined
}

/**
 * Takes files in the work tree, each with the ids of some blobs, and gives those that are a converted checkout of
 * one of their blobs. Line ends are left to whoever compares the texts. The repository's filters must be off.
 */
export async function convertedAmong(
  repository: Repository,
  files: Files,
  versions: Map<string, string[]>,
): Promise<Map<string, Likeness>> {
  const found = new Map<string, Likeness>()
  const conversions = await repository.conversionsOf([...versions.keys()])
  const under = (...kinds: Converter[]) =>
    [...conversions].flatMap(([path, own]) => (kinds.includes(own) ? path : []))
  for (const batch of inBatches(under('git'))) {
    const ids = (await repository.ask('hash-object', '--', ...batch).catch(() => undefined))?.split('\n')
    for (const [at, path] of batch.entries())
      if (versions.get(path)?.includes(ids?.[at] ?? '')) found.set(path, 'same')
  }
  const filtered = under('lfs', 'filter')
  const noted = await notedInIndex(repository, filtered)
  const pairs: Pair[] = []
  for (const path of filtered) {
    const [info, own] = [await files.inspect(path).catch(() => undefined), noted.get(path)]
    if (info?.type !== 'file') continue
    const { size, modifiedAt = Infinity } = info
    // The index has 32 bits for a size, and has 0 for a file that git has not looked at.
    const mayBeNoted = (id: string) => own?.id === id && [0, size % 2 ** 32].includes(own.size)
    const [ids, isInLfs] = [versions.get(path) ?? [], conversions.get(path) === 'lfs']
    // Git itself distrusts a file that was written in the same second as the index, as in a fresh clone.
    if (own?.size && ids.some(mayBeNoted) && Math.abs(modifiedAt - own.modifiedAt) < 0.001)
      found.set(path, 'same')
    else
      pairs.push(...[...new Set(ids)].map((id) => ({ path, id, size, isInLfs, mayBeNoted: mayBeNoted(id) })))
  }
  let at = 0
  for await (const blob of repository.blobs(
    pairs.map(({ id }) => id),
    MAX_FILE_BYTES,
  )) {
    const pair = pairs[at++] as Pair
    const likeness = found.get(pair.path) === 'same' ? undefined : await likenessTo(blob, files, pair)
    if (likeness) found.set(pair.path, likeness)
  }
  return found
}
