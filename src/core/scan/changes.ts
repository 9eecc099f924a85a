/** Turns the files that differ between two states of a repository into events. */
import { join } from 'node:path'
import { WordedError } from '../../messages/index.ts'
import { contains } from '../discovery/places.ts'
import { changeEvent, type Event } from '../events/event.ts'
import { Renames } from '../events/renames.ts'
import type { Blob } from '../git/blobs.ts'
import { type Difference, isStored } from '../git/differences.ts'
import { pointerIn, pointsTo } from '../git/lfs.ts'
import { MISSING_OBJECT, type Repository } from '../git/repository.ts'
import { sourceIfText } from '../source-text.ts'

/** One file to judge. */
export interface Subject {
  path: string
  event: Event
}

/** Its paths are absolute. A text is absent for a file that is binary or too large. */
export interface FileReader {
  maxBytes: number
  isRuleFile(path: string): boolean
  textOf(path: string, bytes: Uint8Array | undefined): string | undefined
  textOnDisk?(path: string): string | undefined
  /** Is told of a file whose text is not judged, since there is no telling what is new in it. */
  lacksOldText?(path: string): void
}

export interface Changes {
  /** Opened at the project's root. */
  repository: Repository
  /** Those of the whole project, in tree order. */
  differences: Difference[]
  reader: FileReader
  /** The files and folders to judge. Default: the whole project. */
  targets?: string[]
  /** The files whose new version is the one in the work tree, and not git's blob. */
  onDisk?: ReadonlySet<string>
  /** The other side of a merge that is under way. */
  merging?: string
  /** Is told of each text that stays in memory until the last file has been read. It may throw. */
  onHeld?(text?: string): void
}

export const isTarget = ({ targets }: Changes, path: string): boolean =>
  targets?.some((target) => contains(target, path)) ?? true

/** For a file that is not read as text. */
async function isAsStored(
  repository: Repository,
  { path, before, after = '' }: Difference,
  mayBeFiltered: boolean,
): Promise<boolean> {
  if (before === undefined || (isStored(after) && !mayBeFiltered)) return before === after
  // The blob may have the file's line ends, or those that git would give it.
  for (const flags of [['--no-filters'], []])
    if ((await repository.ask('hash-object', ...flags, '--', path).catch(() => undefined))?.trim() === before)
      return true
  return false
}

async function nextBytes(blobs: AsyncGenerator<Blob, void>): Promise<Uint8Array | undefined> {
  const { value } = await blobs.next()
  if (value === 'missing') throw new WordedError(MISSING_OBJECT)
  return value instanceof Uint8Array ? value : undefined
}

const holdSame = (a?: Uint8Array, b?: Uint8Array): boolean =>
  pointsTo(pointerIn(a), b) || pointsTo(pointerIn(b), a) || (!!a && !!b && Buffer.compare(a, b) === 0)

const oldText = (bytes: Blob | Uint8Array | void): string | undefined =>
  bytes instanceof Uint8Array && !pointerIn(bytes) ? sourceIfText(bytes) : undefined

/** Reads one file at a time. Only deleted files are held, and only if a new file may be one of them. */
export async function* changedFiles(changes: Changes): AsyncGenerator<Subject> {
  const { repository, differences, reader, onDisk, merging } = changes
  const absolute = (path: string) => join(repository.folder, path)
  const isWanted = ({ path }: Difference) => isTarget(changes, absolute(path))
  // A file may have been renamed from outside the targets.
  const deleted = differences.filter(({ after }) => !after)
  const kept = differences.filter((difference) => difference.after && isWanted(difference))
  const renamable = kept.some(({ before }) => !before) ? deleted : []
  const idsOf = (some: Difference[], side: 'before' | 'after') => some.flatMap((one) => one[side] ?? [])
  let [text, bytes]: [string?, Uint8Array?] = []
  // The old text has no limit, or a file that has shrunk below it would be blamed for all that it had.
  const limitOfOld = () => (text !== undefined ? Infinity : bytes ? reader.maxBytes : 0)
  const blobs = {
    renamable: repository.contents(idsOf(renamable, 'before'), reader.maxBytes),
    old: repository.contents(idsOf(kept, 'before'), limitOfOld),
    new: repository.contents(
      idsOf(
        kept.filter(({ path }) => !onDisk?.has(path)),
        'after',
      ),
      reader.maxBytes,
    ),
    theirs: repository.contents(
      merging ? kept.map(({ path }) => `${merging}:./${path.replaceAll('\n', '')}`) : [],
      limitOfOld,
    ),
    deleted: repository.contents(idsOf(deleted.filter(isWanted), 'before'), reader.maxBytes),
  }
  try {
    const renames = new Renames()
    const targetsOfRenames = new Map<string, string[]>()
    for (const { path } of renamable) {
      const former = oldText(await nextBytes(blobs.renamable))
      changes.onHeld?.(former)
      if (former !== undefined) renames.add({ path, text: former })
    }
    for (const difference of kept) {
      const path = absolute(difference.path)
      const isOnDisk = !!onDisk?.has(difference.path)
      bytes = isOnDisk ? undefined : await nextBytes(blobs.new)
      text = isOnDisk ? reader.textOnDisk?.(path) : reader.textOf(path, bytes)
      const oldBytes = difference.before ? await nextBytes(blobs.old) : undefined
      const [old, theirs] = [oldText(oldBytes), oldText((await blobs.theirs.next()).value)]
      // Git also lists a file whose time stamp alone has changed, and one that has only moved into or out of LFS.
      if (
        text === undefined
          ? await isAsStored(repository, difference, isOnDisk && repository.filters.length > 0)
          : text === old
      )
        continue
      if (holdSame(bytes, oldBytes)) continue
      const effect = difference.before ? 'modify' : 'create'
      const isOldHidden =
        text !== undefined &&
        oldBytes &&
        old === undefined &&
        (pointerIn(oldBytes) ??
          (await repository.conversionsOf([difference.path])).get(difference.path) === 'filter')
      if (isOldHidden) reader.lacksOldText?.(path)
      if (text === undefined || isOldHidden || reader.isRuleFile(path)) {
        yield { path, event: changeEvent({ paths: [difference.path], effect }) }
        continue
      }
      const renamed = difference.before ? undefined : renames.claim(text)
      if (renamed) targetsOfRenames.set(renamed.path, [difference.path])
      const [before, formerPaths] = [renamed?.text ?? old, renamed && [renamed.path]]
      const event = changeEvent({ paths: [difference.path], text, before, effect, formerPaths })
      yield { path, event: { ...event, otherBefores: theirs === undefined ? [] : [theirs] } }
    }
    // Deletions come last, since only now is it known which of them are renames.
    for (const { path } of deleted.filter(isWanted)) {
      const before = oldText(await nextBytes(blobs.deleted))
      const event = changeEvent({ paths: [path], before, effect: 'delete' })
      yield { path: absolute(path), event: { ...event, laterPaths: targetsOfRenames.get(path) } }
    }
  } finally {
    // A git whose output is not read to the end would wait for ever.
    for (const unread of Object.values(blobs)) await unread.return()
  }
}

/** The changes outside the targets too, since any of them can excuse a match or settle an obligation. */
export const allChangedFiles = (changes: Changes): AsyncGenerator<Subject> =>
  changedFiles({ ...changes, targets: undefined })
