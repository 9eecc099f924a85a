/**
 * Finds out what has become of each debt that the user was told of, so that its card can say so. A debt counts as
 * put right only if it went while nothing else happened that could have released it.
 */
import type { Settlement } from '../../contract.ts'
import { kindOf } from '../conditions/index.ts'
import { finishEvent } from '../events/event.ts'
import { deedAt } from '../events/past.ts'
import { pathFromRoot } from '../git/worktrees.ts'
import { causesOf } from '../judge/causes.ts'
import type { Finding } from '../judge/finding.ts'
import { judge } from '../judge/judge.ts'
import { answer, isOpenQuestion, type Model } from '../judge/questions.ts'
import type { Rulebook } from '../judge/rulebook.ts'
import type { EnforcedRule } from '../rules/rule.ts'
import type { Command } from '../shell/command.ts'
import { isRunOf } from '../shell/entries.ts'
import { isGit } from '../work/footprint.ts'
import type { CallRuling } from './before.ts'
import { branchFinder } from './branches.ts'
import { noticeAllCommits } from './commits.ts'
import type { Context } from './context.ts'
import { booksFor, findingsByFile, stands } from './owed.ts'
import { pastOf } from './past.ts'
import { termsOf } from './reported.ts'
import type { Debt } from './state.ts'

/** Git keeps a stash's untracked files in a third parent. */
const LATEST_STASH = ['stash', 'stash^3']

/** A subagent may have rules of its own, and its parent answers for what it has left. */
function ruleAt(context: Context, path: string): EnforcedRule | undefined {
  const ruleIn = ({ rules }: Rulebook) => rules.find((rule) => rule.path === path)
  return (
    ruleIn(context.book) ??
    Object.values(context.work.files)
      .flatMap((record) => [...booksFor(context, record)])
      .map(ruleIn)
      .find(Boolean)
  )
}

async function isDueAt(context: Context, rule: EnforcedRule, debt: Debt, { events, footprint }: CallRuling) {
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

const mayWrite = ({ footprint, events }: CallRuling): boolean =>
  footprint.isOpaque || !!footprint.firstWriter || events.some(({ type }) => type === 'change')

/** Updates the debts for a call that is about to run, since the call may stash the work, mend it or meet a rule. */
export async function updateDebtsBefore(context: Context, ruling: CallRuling): Promise<void> {
  for (const [path, debt] of Object.entries(context.state.debts ?? {})) {
    if (ruling.footprint.commands.some((command) => putsAway(command, debt))) debt.terms = ''
    const rule = ruleAt(context, path)
    if (!rule) continue
    // Even a read can meet an obligation.
    if (mayWrite(ruling) || rule.stream.conditions.some((one) => kindOf(one).role === 'obliges'))
      debt.isUpToDate = false
    // A call that was denied has left nothing owed. The rule is known to be met once such a call passes.
    if (!debt.awaitsRetry || ruling.findings.some((finding) => finding.rule.path === path)) continue
    if (await isDueAt(context, rule, debt, ruling)) debt.awaitsRetry = false
  }
}

/** A model that gives only the answers already known, since marking a card is not worth a new request. */
const answersSoFar = ({ work }: Context): Model => ({
  known: work.answers,
  ask: () => Promise.reject(new Error('not asked')),
})

/** The files that still break the rule, or that the rule cannot judge. */
async function filesLeft(context: Context, path: string, debt: Debt): Promise<string[]> {
  const left: string[] = []
  for (const source of [undefined, ...debt.sources])
    for (const { book, change, findings } of await findingsByFile(context, {
      source,
      countsRule: (rule) => rule.path === path,
    })) {
      const [file, open] = [pathFromRoot(change), findings.filter(isOpenQuestion)]
      const answered = open.length > 0 ? await answer(book, open, [], answersSoFar(context)) : []
      const isUnread = change.after.isTooLarge && debt.files.includes(file)
      if (findings.length > open.length || answered.length > 0 || isUnread) left.push(file)
    }
  return left
}

/** The user or a script can stash the work too, and no call's words show that. */
async function isStashed(context: Context, path: string, files: string[]): Promise<boolean> {
  for (const source of files.length > 0 ? LATEST_STASH : []) {
    const judged = await findingsByFile(context, {
      source,
      countsRule: (rule) => rule.path === path,
      countsFile: (change) => change.after.exists && files.includes(pathFromRoot(change)),
    })
    if (judged.some(({ findings }) => findings.some(stands))) return true
  }
  return false
}

/** The rule's unmet obligations, whenever they are due, judged both over the whole session and over this turn alone. */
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
  const [left, unmet] = [await filesLeft(context, path, debt), await unmetUnder(context, path)]
  const [terms, gone] = [termsOf(context, rule), debt.files.filter((file) => !left.includes(file))]
  const how = terms === debt.terms && !(await isStashed(context, path, gone)) ? 'put-right' : 'released'
  Object.assign(debt, { terms, isUpToDate: true })
  if (unmet.length > 0) debt.awaitsRetry = false
  if (unmet.length > 0 || debt.awaitsRetry) return
  if (left.length === 0) return tell(how)
  // A match may have moved to a file that nobody was told of, so no note is sent until the whole rule is met.
  if (left.some((file) => !debt.files.includes(file))) forget(gone)
  // One note for each file would be noise while the model is at work.
  else if (gone.length > 0 && (isFinish || how === 'released')) tell(how, gone)
}

export async function settle(context: Context, isFinish: boolean): Promise<void> {
  const debts = Object.entries(context.state.debts ?? {}).filter(([path, { isUpToDate, terms }]) => {
    const rule = ruleAt(context, path)
    return isFinish || !isUpToDate || !rule || terms !== termsOf(context, rule)
  })
  if (debts.length === 0) return
  // After a restart, a package's rules are not read until something comes to that package.
  await context.enter(debts.map(([path]) => path))
  await noticeAllCommits(context)
  for (const [path, debt] of debts) await settleDebt(context, path, debt, isFinish)
}
