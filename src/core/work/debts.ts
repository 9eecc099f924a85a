/** A match that was found on disk is owed until it is gone. Whether it still stands is asked of the judge each time. */
import type { Event } from '../events/event.ts'
import { type FileState, isSameState } from '../events/files.ts'
import type { Finding } from '../judge/finding.ts'
import { judge } from '../judge/judge.ts'
import { redact, type Violation } from '../judge/redact.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { StreamRule } from '../rules/rule.ts'
import { eventOfChange, type FileChange } from './file-change.ts'

export interface Debt {
  rule: StreamRule
  /** A subagent has a book of its own. */
  book: Rulebook
  /** The change that brought the match. Its `before` is what the file is compared with from then on. */
  change: FileChange
  call: Pick<Event, 'tool' | 'madeBy'>
  isFromThisTurn: boolean
  /** As last seen. */
  isPaid: boolean
}

export class Debts {
  private debts: Debt[] = []

  get isEmpty(): boolean {
    return this.debts.length === 0
  }

  add(debt: Omit<Debt, 'isFromThisTurn' | 'isPaid'>): void {
    const known = this.find(debt.rule, debt.change.path)
    if (known) Object.assign(known, { isFromThisTurn: true, isPaid: false })
    else this.debts.push({ ...debt, isFromThisTurn: true, isPaid: false })
  }

  owes(rule: StreamRule, path: string | undefined): boolean {
    return this.find(rule, path)?.isPaid === false
  }

  /** Renaming a file pays nothing, and neither does a change that leaves the match. */
  follow({ path, former }: FileChange): void {
    for (const debt of this.debts.filter(({ change }) => change.path === former?.path)) {
      const { before, former: first } = debt.change
      const from = first ?? (before.exists ? { path: debt.change.path, state: before } : undefined)
      this.add({ ...debt, change: { ...debt.change, path, before: { exists: false }, former: from } })
    }
  }

  /** What stands now, of the debts that `counts` picks. `answered` has a model answer a rule's question. */
  async standing(
    stateOf: (path: string) => Promise<FileState>,
    counts: (debt: Debt) => boolean,
    answered: (book: Rulebook, findings: Finding[]) => Promise<Finding[]>,
  ): Promise<Violation[]> {
    const violations: Violation[] = []
    for (const debt of this.debts.filter(counts)) {
      const { rule, book, change, call } = debt
      const after = await stateOf(change.path)
      const event = eventOfChange({ ...change, after }, call)
      const isUndone = [change.before, ...change.excused].some((state) => isSameState(state, after))
      const findings = isUndone
        ? []
        : await answered(book, await judge(book, event, (judged) => judged === rule))
      debt.isPaid = findings.length === 0
      violations.push(...(await redact(book, findings)))
    }
    return violations
  }

  /** Until now a paid debt was kept, or a stash and a pop would make its match git's doing. */
  closeTurn(): void {
    this.debts = this.debts
      .filter(({ isPaid }) => !isPaid)
      .map((debt) => ({ ...debt, isFromThisTurn: false }))
  }

  private find(rule: StreamRule, path: string | undefined): Debt | undefined {
    return this.debts.find((debt) => debt.rule.path === rule.path && debt.change.path === path)
  }
}
