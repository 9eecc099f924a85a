/** Leaves out the removals that lose nothing: the match has moved, or the session itself had added it. */
import { posix } from 'node:path'
import { type Event, fileOf } from '../events/event.ts'
import type { Worktree } from '../git/worktrees.ts'
import type { Finding, Hit, Sift } from '../judge/finding.ts'
import { Moves, type Removed } from '../judge/moves.ts'
import { covers, matchesGained } from '../judge/removals.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { eventOfChange } from '../work/file-change.ts'
import type { RecordedChange } from './changes.ts'
import type { Context } from './context.ts'
import { isAgentsVersion, keyOfMatch } from './records.ts'
import type { FileRecord } from './state.ts'

/**
 * The key in a record's `ownLines` for the lines on which the agent added a match of a rule about removals. These
 * lines are never owed.
 */
const addedUnder = ({ rule }: Hit): string => `added ${rule.path}`

/**
 * Records the lines on which the agent has added a match. Only digests of the agent's versions are kept, so without
 * this record a line would stop being the agent's once the user edits the file.
 */
export async function noteAddedMatches(
  book: Rulebook,
  { ownLines }: FileRecord,
  event: Event,
): Promise<void> {
  for (const hit of await matchesGained(book, event))
    (ownLines[addedUnder(hit)] ??= {})[keyOfMatch(hit)] = false
}

/** The matches that a file has gained during the session, both before and since its present baseline. */
async function gainedIn(book: Rulebook, change: RecordedChange): Promise<Removed[]> {
  const { path, before, excused, record } = change
  const earlier = new Map<string, Hit>()
  for (const older of [...record.earlier, ...excused]) {
    const event = eventOfChange({ path, before: older, after: before, excused: [] }, {})
    for (const hit of await matchesGained(book, event))
      earlier.set(`${hit.rule.path} ${hit.span?.start}`, hit)
  }
  // A line that git or the user has added can excuse a removal only in another file, as a move.
  const ifAgents = (hit: Hit): Removed =>
    keyOfMatch(hit) in (record.ownLines[addedUnder(hit)] ?? {}) ? hit : { ...hit, barredFile: path }
  const since = await matchesGained(book, eventOfChange(change, {}))
  return [
    ...Array.from(earlier.values(), ifAgents),
    ...(isAgentsVersion(record, change.after) ? since : since.map(ifAgents)),
  ]
}

/**
 * Whether the match may be in a file whose new text is unknown, as that of `mv`'s target is before the call. The
 * call is judged again when it has run. A text stays unknown only in a recording, or if it cannot be read.
 */
function mayBeIn(book: Rulebook, { rule, event }: Finding, other: Event): boolean {
  if (!covers(book, rule, other)) return false
  const typeOf = (one: Event) => posix.extname(fileOf(one).path)
  return !other.isOnDisk || (other.effect === 'create' && typeOf(other) === typeOf(event))
}

/**
 * Gives a function that leaves out the harmless removals. `recorded` gives the session's earlier changes in the
 * worktree, and `output` has the changes that are being judged. Nothing is read until there is a removal.
 */
export function removalSifter(
  context: Context,
  book: Rulebook,
  tree: Worktree,
  recorded: () => Promise<RecordedChange[]>,
  output: readonly Event[] = [],
  foundEarlier?: () => Promise<Finding[]>,
): Sift {
  async function prepare(): Promise<Sift> {
    const changes = await recorded()
    const events = [...changes.map((change) => eventOfChange(change, {})), ...output]
    // What git ignores is no part of the project, such as the compiled tests in a build folder.
    const paths = events.map((event) => fileOf(event).path).filter((path) => path && !path.startsWith('../'))
    const ignored = new Set(
      await context.checkoutOf(tree)?.withGit((git) => git.ignoredAmong(paths), { isOptional: true }),
    )
    const counts = (event: Event) => !ignored.has(fileOf(event).path)
    const moves = Moves.away(async function* () {
      for (const change of changes) if (!ignored.has(change.path)) yield gainedIn(book, change)
      for (const event of [...(context.world.fragments ?? []), ...output].filter(counts))
        yield matchesGained(book, event)
    }, foundEarlier)
    const unknown = events.filter(
      (event) => counts(event) && event.text === undefined && event.effect !== 'delete',
    )
    const mayBeLost = (finding: Finding) =>
      counts(finding.event) && !unknown.some((other) => mayBeIn(book, finding, other))
    return (findings) => moves.leaveOut(findings.filter((finding) => !finding.gone || mayBeLost(finding)))
  }
  let sift: Promise<Sift> | undefined
  return async (findings) =>
    findings.some(({ gone }) => gone) ? (await (sift ??= prepare()))(findings) : findings
}
