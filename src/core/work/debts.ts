/** A match that was found on disk is owed until it is gone. Whether it still stands is asked of the judge each time. */
import { isMatch } from '../conditions/kind.ts'
import { lineAround } from '../events/exceptions.ts'
import { type FileState, fingerprintOf, isSameState, NO_FILE } from '../events/files.ts'
import type { Finding } from '../judge/finding.ts'
import { judge } from '../judge/judge.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { StreamRule } from '../rules/rule.ts'
import { eventOfChange, type FileChange, type Maker } from './file-change.ts'

/** The line on which a match starts, less its white space. */
function lineOf(finding: Finding): string | undefined {
  const { text = '' } = finding.event
  const line = isMatch(finding) && finding.span && lineAround(text, finding.span.start)
  return line ? text.slice(line.start, line.end).replace(/\s+/g, '') : undefined
}

export class Debt {
  readonly rule: StreamRule
  /** A subagent has a book of its own. */
  readonly book: Rulebook
  /** The change that brought the match. Its `before` is what the file is compared with from then on. */
  readonly change: FileChange
  readonly call: Maker
  isFromThisTurn = true
  /** As last seen. */
  isPaid = false
  /** The versions of the file that the agent has left, and the lines in them that were owed. */
  readonly ownVersions = new Set<string>()
  private readonly ownLines = new Set<string | undefined>()

  constructor({ rule, book, change, call }: Pick<Debt, 'rule' | 'book' | 'change' | 'call'>) {
    this.rule = rule
    this.book = book
    this.change = change
    this.call = call
    this.ownVersions.add(fingerprintOf(change.after))
  }

  /** In a version that git or the user has left, only the agent's own lines count. */
  async findingsIn(after: FileState): Promise<Finding[]> {
    const { rule, book, change, call, ownLines } = this
    if ([change.before, ...change.excused].some((state) => isSameState(state, after))) return []
    const findings = await judge(book, eventOfChange({ ...change, after }, call), (judged) => judged === rule)
    if (!this.ownVersions.has(fingerprintOf(after)))
      return findings.filter((finding) => ownLines.has(lineOf(finding)))
    for (const line of findings.map(lineOf)) if (line !== undefined) ownLines.add(line)
    return findings
  }
}

export class Debts {
  private debts: Debt[] = []

  get all(): readonly Debt[] {
    return this.debts
  }

  add(debt: Debt): void {
    const known = this.find(debt.rule, debt.change.path)
    if (known) Object.assign(known, { isFromThisTurn: true, isPaid: false })
    else this.debts.push(debt)
  }

  owes(rule: StreamRule, path: string | undefined): boolean {
    return this.find(rule, path)?.isPaid === false
  }

  /** Takes note of a further change. Renaming a file pays nothing. */
  follow({ path, after, former }: FileChange): void {
    for (const debt of this.debts.filter(({ change }) => change.path === former?.path)) {
      const { rule, book, call, change } = debt
      const from =
        change.former ?? (change.before.exists ? { path: change.path, state: change.before } : undefined)
      this.add(
        new Debt({ rule, book, call, change: { ...change, path, before: NO_FILE, after, former: from } }),
      )
    }
    for (const debt of this.debts) if (debt.change.path === path) debt.ownVersions.add(fingerprintOf(after))
  }

  /** Drops the paid debts. They are kept to the turn's end so that a match that is stashed and popped stays the agent's. */
  closeTurn(): void {
    this.debts = this.debts.filter(({ isPaid }) => !isPaid)
    for (const debt of this.debts) debt.isFromThisTurn = false
  }

  private find(rule: StreamRule, path: string | undefined): Debt | undefined {
    return this.debts.find((debt) => debt.rule.path === rule.path && debt.change.path === path)
  }
}
