/** Leaves out the matches that git's changes have only moved. They may come from anywhere in the project. */
import { join } from 'node:path'
import { contains } from '../../core/discovery/places.ts'
import { ALL_EXCEPTIONS } from '../../core/events/exceptions.ts'
import type { Finding, Hit, Sift } from '../../core/judge/finding.ts'
import { judge, type Wants } from '../../core/judge/judge.ts'
import { matchesLost, mayHaveMoved, Moves } from '../../core/judge/moves.ts'
import { matchesGained } from '../../core/judge/removals.ts'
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
  for await (const { event } of await changedFiles([book.root], comparison, reader)) {
    const { text, before = '', otherBefores: [theirs] = [], effect, laterPaths } = event
    const [path = ''] = event.paths
    // The matches of a file that was renamed are not gone. The new file answers for them.
    if (effect === 'delete' && !laterPaths) yield lostFrom(path, before, [])
    if (text === undefined) continue
    yield lostFrom(event.formerPaths?.[0] ?? path, before, [text])
    yield lostFrom(path, theirs, [text, before])
  }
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
): Sift {
  const moves = new Moves(() => matchesRemoved(book, comparison, reader))
  const away = Moves.away(async function* () {
    for await (const { event } of await changedFiles([book.root], comparison, reader))
      yield matchesGained(book, event)
  })
  const leaveOut = async (findings: Finding[]) => away.leaveOut(await moves.leaveOut(findings))
  const isTarget = (path: string) => targets.some((target) => contains(target, path))

  /** Otherwise one removed line would excuse a copy in each part of the project that is scanned by itself. */
  async function serveOtherFilesFirst(): Promise<void> {
    if (isTarget(book.root)) return
    for await (const { path, event } of await changedFiles([book.root], comparison, reader))
      if (!isTarget(path)) await leaveOut(await judge(book, { ...event, exceptions: ALL_EXCEPTIONS }, wants))
  }

  let served: Promise<void> | undefined
  return async (findings) => {
    if (findings.some((one) => one.gone ?? mayHaveMoved(one))) await (served ??= serveOtherFilesFirst())
    return leaveOut(findings)
  }
}
