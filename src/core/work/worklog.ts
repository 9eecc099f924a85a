/**
 * What an agent and its subagents have done since the session was opened, and what they owe for it. The other
 * files here find out what a call changed: `footprint.ts` from its words, `watch.ts` and `tree.ts` from the disk.
 */
import { Debts } from './debts.ts'
import type { FileChange } from './file-change.ts'

export class Worklog {
  readonly debts = new Debts()
  /** The kinds of gap in the log that the user has been told of. */
  readonly notices = new Set<string>()
  /** Goes up with each change. */
  private clock = 0
  private readonly changedAt = new Map<string | undefined, number>()

  recordChange(change: FileChange): void {
    this.changedAt.set(change.path, ++this.clock)
    this.debts.follow(change)
  }

  lastChangeTo(paths: readonly (string | undefined)[]): number {
    return paths.reduce((latest, path) => Math.max(latest, this.changedAt.get(path) ?? 0), 0)
  }

  /** What a subagent does between its parent's turns belongs to the next one. */
  closeTurn(): void {
    this.debts.closeTurn()
  }
}
