/** Leaves out the matches that git's changes have only moved. They may come from anywhere in the project. */
import { join } from 'node:path'
import { ALL_EXCEPTIONS } from '../events/exceptions.ts'
import type { Finding, Hit, Sift } from '../judge/finding.ts'
import { judge, type Wants } from '../judge/judge.ts'
import { matchesLost, mayHaveMoved, Moves } from '../judge/moves.ts'
import { matchesGained } from '../judge/removals.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { allChangedFiles, type Changes, isTarget } from './changes.ts'

async function* matchesRemoved(book: Rulebook, changes: Changes): AsyncGenerator<Hit[]> {
  const lostFrom = async (path: string, old: string | undefined, others: string[]) =>
    changes.reader.isRuleFile(join(book.root, path)) ? [] : matchesLost(book, [path], old, others)
  for await (const { event } of allChangedFiles(changes)) {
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
export function withoutMoved(book: Rulebook, changes: Changes, wants?: Wants): Sift {
  const moves = new Moves(() => matchesRemoved(book, changes))
  const away = Moves.away(async function* () {
    for await (const { event } of allChangedFiles(changes)) yield matchesGained(book, event)
  })
  const leaveOut = async (findings: Finding[]) => away.leaveOut(await moves.leaveOut(findings))

  /** Otherwise one removed line would excuse a copy in each part of the project that is scanned by itself. */
  async function serveOtherFilesFirst(): Promise<void> {
    if (isTarget(changes, book.root)) return
    for await (const { path, event } of allChangedFiles(changes))
      if (!isTarget(changes, path))
        await leaveOut(await judge(book, { ...event, exceptions: ALL_EXCEPTIONS }, wants))
  }

  let served: Promise<void> | undefined
  return async (findings) => {
    if (findings.some((one) => one.gone ?? mayHaveMoved(one))) await (served ??= serveOtherFilesFirst())
    return leaveOut(findings)
  }
}
