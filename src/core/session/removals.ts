/** Leaves out the removals that lose nothing: the match has moved, or the session itself had added it. */
import { posix } from 'node:path'
import { type Event, fileOf } from '../events/event.ts'
import type { Worktree } from '../git/worktrees.ts'
import type { Finding, Sift } from '../judge/finding.ts'
import { Moves, type Removed } from '../judge/moves.ts'
import { covers, matchesGained } from '../judge/removals.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import { eventOfChange } from '../work/file-change.ts'
import type { RecordedChange } from './changes.ts'
import type { Context } from './context.ts'
import { isAgentsVersion } from './records.ts'

/** The lines that a file has gained during the session. */
async function gainedIn(book: Rulebook, change: RecordedChange): Promise<Removed[]> {
  const { path, excused, record } = change
  const gained = new Map<string, Removed>()
  // A line in a version that git or the user left may be the user's, so it accounts only for another file's loss.
  const isAgents = (version: RecordedChange) => version === change && isAgentsVersion(record, change.after)
  const older = [...record.earlier, ...excused].map((before) => ({ ...change, before, former: undefined }))
  for (const version of [...older, change])
    for (const hit of await matchesGained(book, eventOfChange(version, {})))
      gained.set(
        `${hit.rule.path} ${hit.span?.start}`,
        isAgents(version) ? hit : { ...hit, barredFile: path },
      )
  return [...gained.values()]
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
 * `recorded` gives the session's earlier changes in the worktree, and `output` has those that are being judged.
 * Nothing is read before there is a removal.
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
