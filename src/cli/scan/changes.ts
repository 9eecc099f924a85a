/** What `--changed` and `--staged` judge: each file that differs from git's version, as a change to that. */
import { join } from 'node:path'
import { contains } from '../../core/discovery/places.ts'
import { changeEvent } from '../../core/events/event.ts'
import { Renames } from '../../core/events/renames.ts'
import type { Blob } from '../../core/git/blobs.ts'
import { type Difference, differencesIn } from '../../core/git/differences.ts'
import { Repository } from '../../core/git/repository.ts'
import { reasonOf } from '../../core/problem.ts'
import { startGit } from '../../node/git.ts'
import { sourceIfText } from '../read-file.ts'
import { inTreeOrder } from '../listing.ts'
import { isPlainFile, refuseMissing } from './files.ts'
import type { Reader, Subject } from './reader.ts'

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
  await repository.prefix().catch((error: unknown) => {
    throw new Error(
      `${staged ? '--staged' : '--changed'} needs a git repository, and ${repository.folder} is in none (${reasonOf(error)})`,
    )
  })
  await repository.turnOffFilters()
  const flags = [
    '-z',
    '--raw',
    '--no-renames',
    '--relative',
    '--ignore-submodules',
    ...(staged ? ['--cached'] : []),
  ]
  const tracked = differencesIn(
    await repository.list('diff-index', ...flags, base ?? (await baseOf(repository, ref)), '--'),
  )
  const byPath = new Map(tracked.map((difference) => [difference.path, difference]))
  const others = staged
    ? []
    : await repository.list('ls-files', '-z', '--others', ...(gitignore ? ['--exclude-standard'] : []))
  for (const path of others.filter((other) => isPlainFile(join(repository.folder, other))))
    byPath.set(path, { ...byPath.get(path), path, after: '0' })
  return inTreeOrder(byPath.keys()).flatMap((path) => byPath.get(path) ?? [])
}

/** For a file that is not read as text. */
async function isAsStored(
  repository: Repository,
  { path, before, after = '' }: Difference,
): Promise<boolean> {
  if (before === undefined || /[^0]/.test(after)) return before === after
  return (
    (await repository.ask('hash-object', '--no-filters', '--', path).catch(() => undefined))?.trim() ===
    before
  )
}

async function nextBytes(blobs: AsyncGenerator<Blob, void>): Promise<Uint8Array | undefined> {
  const { value } = await blobs.next()
  if (value === 'missing')
    throw new Error('git lacks a version of a changed file. In a partial clone, fetch its blobs')
  return value instanceof Uint8Array ? value : undefined
}

const oldText = (bytes: Blob | Uint8Array | void): string | undefined =>
  bytes instanceof Uint8Array ? sourceIfText(bytes) : undefined

/** It asks git for the list at once, so that a wrong ref is refused before anything is printed. */
export async function changedFiles(
  targets: string[],
  comparison: Comparison,
  reader: Reader,
): Promise<AsyncIterable<Subject>> {
  const repository = new Repository(startGit, reader.root)
  const differences = await differencesOf(repository, comparison)
  // In the middle of a merge, what the other branch brings is not new.
  const other = await repository.commit('MERGE_HEAD')
  const fromOther =
    other && new Set((await differencesOf(repository, comparison, other)).map(({ path }) => path))
  const all = fromOther ? differences.filter(({ path }) => fromOther.has(path)) : differences
  const isWanted = ({ path }: Difference) =>
    targets.some((target) => contains(target, join(reader.root, path)))
  // A file may have been renamed from outside the targets.
  const deleted = all.filter(({ after }) => !after)
  refuseMissing(
    targets.filter((target) => !deleted.some(({ path }) => contains(target, join(reader.root, path)))),
  )
  const kept = all.filter((difference) => difference.after && isWanted(difference))
  const blobsOf = (differences: Difference[], side: 'before' | 'after', maxBytes = reader.maxBytes) =>
    repository.blobs(
      differences.flatMap((difference) => difference[side] ?? []),
      maxBytes,
    )

  async function* subjects(): AsyncGenerator<Subject> {
    const renames = new Renames()
    const texts = new Map<string, string | undefined>()
    const targetsOfRenames = new Map<string, string[]>()
    const former = blobsOf(deleted, 'before')
    for (const difference of deleted) {
      const text = oldText(await nextBytes(former))
      if (text !== undefined) renames.add({ path: difference.path, text })
      texts.set(difference.path, text)
    }
    // The old text has no limit, or a file that has shrunk below it would be blamed for all that it had.
    const [olds, stageds] = [
      blobsOf(kept, 'before', Infinity),
      blobsOf(comparison.staged ? kept : [], 'after'),
    ]
    const merged = repository.blobs(
      other ? kept.map(({ path }) => `${other}:./${path.replaceAll('\n', '')}`) : [],
      Infinity,
    )
    for (const difference of kept) {
      const path = join(reader.root, difference.path)
      const old = difference.before ? oldText(await nextBytes(olds)) : undefined
      const bytes = await nextBytes(stageds)
      const theirs = oldText((await merged.next()).value)
      const text = comparison.staged ? reader.textOf(path, bytes) : reader.textOnDisk(path)
      // Git also lists a file whose time stamp alone has changed.
      if (text === undefined ? await isAsStored(repository, difference) : text === old) continue
      const effect = difference.before ? 'modify' : 'create'
      if (text === undefined || reader.isRuleFile(path)) {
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
      const event = changeEvent({ paths: [path], before: texts.get(path), effect: 'delete' })
      yield { path: join(reader.root, path), event: { ...event, laterPaths: targetsOfRenames.get(path) } }
    }
  }
  return subjects()
}
