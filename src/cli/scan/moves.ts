/** Leaves out the matches that git's changes have only moved. They may come from anywhere in the project. */
import { join } from 'node:path'
import { contains } from '../../core/discovery/places.ts'
import { ALL_EXCEPTIONS } from '../../core/events/exceptions.ts'
import type { Finding, Hit } from '../../core/judge/finding.ts'
import { judge, type Wants } from '../../core/judge/judge.ts'
import { matchesLost, mayHaveMoved, Moves } from '../../core/judge/moves.ts'
import type { Rulebook } from '../../core/judge/rulebook.ts'
import { changedFiles, type Comparison } from './changes.ts'
import type { Reader } from './reader.ts'

async function* matchesRemoved(
  book: Rulebook,
  comparison: Comparison,
  reader: Reader,
): AsyncGenerator<Hit[]> {
  const lostFrom = async (path: string, old: string | undefined, others: string[]) =>
    reader.isRuleFile(join(book.root, path)) ? [] : matchesLost(book, [path], old, others)
  const deleted = new Map<string, string>()
  for await (const { event, deletedText } of await changedFiles([book.root], comparison, reader)) {
    const { text, before = '', otherBefores: [theirs] = [] } = event
    const [path = ''] = event.paths
    const oldPath = event.formerPaths?.[0] ?? path
    if (deletedText !== undefined) deleted.set(path, deletedText)
    if (text === undefined) continue
    // The matches of a file that was renamed are not gone. The new file answers for them.
    deleted.delete(oldPath)
    yield lostFrom(oldPath, before, [text])
    yield lostFrom(path, theirs, [text, before])
  }
  for (const [path, text] of deleted) yield lostFrom(path, text, [])
}

/**
 * Gives a function for each file's findings in turn. The project's changes are read again, one file at a time,
 * and only once there is a match that may have moved.
 */
export function withoutMoved(
  book: Rulebook,
  targets: string[],
  comparison: Comparison,
  reader: Reader,
  wants?: Wants,
): (findings: Finding[]) => Promise<Finding[]> {
  const moves = new Moves(() => matchesRemoved(book, comparison, reader))
  const isTarget = (path: string) => targets.some((target) => contains(target, path))

  /** Otherwise one removed line would excuse a copy in each part of the project that is scanned by itself. */
  async function serveOtherFilesFirst(): Promise<void> {
    if (isTarget(book.root)) return
    for await (const { path, event } of await changedFiles([book.root], comparison, reader))
      if (!isTarget(path))
        await moves.leaveOut(await judge(book, { ...event, exceptions: ALL_EXCEPTIONS }, wants))
  }

  let served: Promise<void> | undefined
  return async (findings) => {
    if (findings.some(mayHaveMoved)) await (served ??= serveOtherFilesFirst())
    return moves.leaveOut(findings)
  }
}
