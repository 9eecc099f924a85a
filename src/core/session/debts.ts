/**
 * Finds out what has become of each debt that the user was told of, so that its card can say so. A debt counts as
 * put right only if it went while nothing else happened that could have released it.
 */
import type { Settlement } from '../../contract.ts'
import { finishEvent } from '../events/event.ts'
import { deedAt } from '../events/past.ts'
import { pathFromRoot } from '../git/worktrees.ts'
import { causesOf } from '../judge/causes.ts'
import type { Finding } from '../judge/finding.ts'
import { judge } from '../judge/judge.ts'
import { answer, isOpenQuestion } from '../judge/questions.ts'
import type { StreamRule } from '../rules/rule.ts'
import type { Command } from '../shell/command.ts'
import { isRunOf } from '../shell/entries.ts'
import { isGit } from '../work/footprint.ts'
import type { CallRuling } from './before.ts'
import { branchFinder } from './branches.ts'
import { noticeAllCommits } from './commits.ts'
import type { Context } from './context.ts'
import { booksFor, findingsByFile } from './owed.ts'
import { pastOf } from './past.ts'
import { modelOf } from './questions.ts'
import { termsOf } from './reported.ts'
import type { Debt } from './state.ts'

/** A subagent may have rules of its own, and its parent answers for what it has left. */
const ruleAt = (context: Context, path: string): StreamRule | undefined =>
  [context.book, ...Object.values(context.work.files).flatMap((record) => [...booksFor(context, record)])]
    .map(({ rules }) => rules.find((rule) => rule.path === path))
    .find(Boolean)

async function isDueAt(context: Context, rule: StreamRule, debt: Debt, { events, footprint }: CallRuling) {
  const dues = rule.stream.conditions.flatMap(({ due }) => due ?? [])
  if (dues.some((due) => footprint.commands.some((one) => isRunOf(due.beforeCommands, one)))) return true
  if (!dues.some(({ atOnce }) => atOnce)) return false
  const deeds = events
    .filter(
      ({ paths: [path = ''], tree }) =>
        debt.files.length === 0 || debt.files.includes(pathFromRoot({ path, tree })),
    )
    .map((event) => deedAt(event))
  return (await causesOf(context.book, rule, { deeds, now: context.work.clock })).causes.length > 0
}

/** Whether a command may take the work off the disk as it is, into a stash or by leaving its branch. */
const putsAway = (command: Command, { files }: Debt): boolean =>
  isGit(command, 'stash', 'switch') ||
  (isGit(command, 'checkout') &&
    !command.rest.some(({ value }) => value === '.' || files.some((file) => file.includes(value))))

/** Notes what a call that is about to run shows of the debts. */
export async function noteCall(context: Context, ruling: CallRuling): Promise<void> {
  for (const [path, debt] of Object.entries(context.state.debts ?? {})) {
    if (ruling.footprint.commands.some((command) => putsAway(command, debt))) debt.terms = ''
    // A call that was denied has left nothing owed. The rule is known to be met once such a call passes.
    const rule = debt.awaitsRetry && ruleAt(context, path)
    if (!rule || ruling.findings.some((finding) => finding.rule.path === path)) continue
    if (await isDueAt(context, rule, debt, ruling)) debt.awaitsRetry = false
  }
}

/** The files that break the rule, or that it cannot judge. Before the finish no model is asked a question. */
async function filesLeft(context: Context, path: string, debt: Debt, isFinish: boolean): Promise<string[]> {
  const left: string[] = []
  for (const source of [undefined, ...debt.sources])
    for (const { book, change, findings } of await findingsByFile(context, {
      source,
      countsRule: (rule) => rule.path === path,
    })) {
      const [file, open] = [pathFromRoot(change), isFinish ? findings.filter(isOpenQuestion) : []]
      const answered = open.length > 0 ? await answer(book, open, [], modelOf(context)) : []
      const isUnread = change.after.isTooLarge && debt.files.includes(file)
      if (findings.length > open.length || answered.length > 0 || isUnread) left.push(file)
    }
  return left
}

/** What the rule's obligations ask for, at whatever time it is due, of the session and of this turn alone. */
function unmetUnder(context: Context, path: string): Promise<Finding[]> {
  const { book, worktrees, blocks, world } = context
  const pasts = () =>
    Promise.all(
      worktrees.all.flatMap((tree) => [pastOf(context, tree, 'session'), pastOf(context, tree, 'turn')]),
    )
  const event = { ...finishEvent(pasts), blocks, branchesOf: branchFinder(world) }
  return judge(book, event, (rule) => rule.path === path)
}

async function settleDebt(context: Context, path: string, debt: Debt, isFinish: boolean): Promise<void> {
  const forget = (files: string[]) => (debt.files = debt.files.filter((file) => !files.includes(file)))
  function tell(how: Settlement, files?: string[]): void {
    if (files) forget(files)
    else delete context.state.debts?.[path]
    context.tell({ outcome: 'note', topic: 'settled', rule: debt.name, path, how, files })
  }
  const rule = ruleAt(context, path)
  if (!rule) return tell('rule-off')
  const [left, unmet] = [await filesLeft(context, path, debt, isFinish), await unmetUnder(context, path)]
  const terms = termsOf(context, rule)
  const how = terms === debt.terms ? 'put-right' : 'released'
  debt.terms = terms
  if (unmet.length > 0) debt.awaitsRetry = false
  if (unmet.length > 0 || debt.awaitsRetry) return
  if (left.length === 0) return tell(how)
  const gone = debt.files.filter((file) => !left.includes(file))
  // A match may have moved to a file that nobody has been told of, so its card waits until the whole rule is met.
  if (left.some((file) => !debt.files.includes(file))) forget(gone)
  // One note for each file would be noise while the model is at work.
  else if (gone.length > 0 && (isFinish || how === 'released')) tell(how, gone)
}

export async function settle(context: Context, isFinish: boolean): Promise<void> {
  const debts = Object.entries(context.state.debts ?? {})
  if (debts.length === 0) return
  // After a restart, a package's rules are not read until something comes to that package.
  await context.enter(debts.map(([path]) => path))
  await noticeAllCommits(context)
  for (const [path, debt] of debts) await settleDebt(context, path, debt, isFinish)
}
