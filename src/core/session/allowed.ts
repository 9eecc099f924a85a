/**
 * Records which rules have allowed a change, so that the change stays allowed on another branch or after later edits.
 */
import { kindOf } from '../conditions/index.ts'
import type { Event } from '../events/event.ts'
import { rulesAllowing } from '../judge/judge.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { FileChange } from '../work/file-change.ts'
import { hasOwnLines } from './records.ts'
import type { FileRecord } from './state.ts'

export async function noteAllowed(
  book: Rulebook,
  record: FileRecord,
  { after }: FileChange,
  event: Event,
): Promise<void> {
  const version = record.versions.at(-1)
  for (const { path, stream } of await rulesAllowing(book, event)) {
    const kinds = stream.conditions.map(kindOf)
    // A removal that is owed is counted from an earlier version, which has to stay the baseline.
    if (!kinds.some(({ isAboutRemovals }) => isAboutRemovals) || !hasOwnLines(record, path))
      record.accepted[path] = after
    if (version && kinds.some(({ comesFirst }) => comesFirst)) (version.sparesRules ??= []).push(path)
  }
}
