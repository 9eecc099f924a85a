/** The ruling on a call that is about to run. */
import { message } from '../../messages/index.ts'
import type { Event } from '../events/event.ts'
import type { Past, Period } from '../events/past.ts'
import { distinctTrees } from '../git/worktrees.ts'
import type { Decision } from '../judge/decide.ts'
import type { Finding } from '../judge/finding.ts'
import { judgeAll } from '../judge/judge.ts'
import { isStrictAction } from '../judge/policy.ts'
import { redact } from '../judge/redact.ts'
import { mayApply } from '../judge/scope.ts'
import { failureFrom } from '../problem.ts'
import type { Notice } from '../render/notices.ts'
import type { Command } from '../shell/command.ts'
import { goalsOf, lineOf, type LineScripts, withScript } from '../shell/line.ts'
import { eventAsWritten, eventsOfCall } from '../tools/call-events.ts'
import { actsOf } from '../tools/index.ts'
import { type Footprint, footprintOf, runsIn } from '../work/footprint.ts'
import { branchFinder } from './branches.ts'
import { noticeCommits } from './commits.ts'
import type { Context } from './context.ts'
import { decideOn, deny, reportUnjudged } from './enforce.ts'
import { holdBack } from './hold.ts'
import { pastOf } from './past.ts'
import { givePathRules } from './paths.ts'
import { scriptsOf } from './project-files.ts'
import { withAnswers } from './questions.ts'
import { sifter } from './sift.ts'
import type { Call, Ruling } from './world.ts'

/** What is known of a call before it runs. */
export interface ReadCall {
  call: Call
  events: readonly Event[]
  footprint: Footprint
  scripts?: LineScripts
}

/** The driver hands this ruling back to `Session.begin` or `Session.refuse`. */
export interface CallRuling extends Ruling, ReadCall {
  findings: Finding[]
  decision: Decision
}

async function readCall(context: Context, call: Call): Promise<ReadCall> {
  const [{ book }, workspace] = [context, context.workspaceIn(call.cwd)]
  await workspace.findWorktrees()
  const events = await eventsOfCall(call.tool, call.args, workspace)
  const footprint = footprintOf(call.tool, call.args, events, workspace)
  if (call.mayStray) footprint.isOpaque = true
  const folders = footprint.places.flatMap(({ folder }) => folder ?? [])
  const named = footprint.named.map((path) => context.worktrees.locate(path).path)
  await context.enter([...workspace.pathsSeen, ...folders, ...named])
  // A package's rules have just been added, and may cover more files in a folder that the call removes.
  if (context.book !== book) return readCall(context, call)
  const needsScripts = context.books.some(({ fileRules }) => fileRules.length > 0)
  return { call, events, footprint, scripts: needsScripts ? await scriptsOf(context, footprint) : undefined }
}

/** The past by which obligations judge a command line: one for each worktree in which the line runs. */
function pastsBefore(context: Context, { events, footprint, scripts }: ReadCall): Promise<Past[]> {
  const line = lineOf(footprint.commands, scripts)
  // The judge may have parsed the line anew, so a command is found by its position.
  const provenBy = (command: Command) =>
    withScript(line, line.commands[command.order] ?? command, ({ isDecisive }) => isDecisive).flatMap(
      (one) => [one, ...goalsOf(line, one)],
    )
  const folderOf = (command: Command) => footprint.places[line.commands.indexOf(command)]?.folder
  return Promise.all(
    distinctTrees(footprint.places.map(({ tree }) => tree)).map(async (tree) => {
      await noticeCommits(context, tree)
      const isHere = (command: Command) => runsIn(tree, command, footprint)
      return { ...(await pastOf(context, tree, 'session', events)), isHere, provenBy, folderOf }
    }),
  )
}

/** Gives a function that adds to a call's event what only the session knows, such as the branch and the past. */
function inSession(context: Context, read: ReadCall): (event: Event) => Event {
  const { blocks, worktrees, world } = context
  const branchesOf = branchFinder(world, read.footprint)
  return (event) => {
    const pasts = async (period: Period) =>
      period === 'call'
        ? [await pastOf(context, event.tree ?? worktrees.own, period)]
        : pastsBefore(context, read)
    return { ...event, branchesOf, pasts, blocks }
  }
}

/** After a fault of ours, each rule that blocks or asks, and could apply to the call, counts as not judged. */
function failuresAfter(error: unknown, context: Context, { tool, args }: Call): Finding[] {
  const events = actsOf(tool, args).map((act) => eventAsWritten(tool, act, []))
  return context.book.rules.flatMap((rule) => {
    const [event, condition] = [events.find((one) => mayApply(rule, one)), rule.stream.conditions[0]]
    return isStrictAction(context.actionOf(rule)) && event && condition
      ? [{ rule, condition, event, failure: failureFrom(error) }]
      : []
  })
}

async function examine(
  context: Context,
  call: Call,
): Promise<ReadCall & { findings: Finding[]; cause?: Notice }> {
  try {
    const read = await readCall(context, call)
    const { events } = read
    const cause = (await givePathRules(context, events)) ?? (await holdBack(context, read))
    if (cause) return { ...read, findings: [], cause }
    const judged = events.map(inSession(context, read))
    const found = await judgeAll(context.book, judged, () => context.wants, sifter(context, events))
    return { ...read, findings: await withAnswers(context, found, judged, 'before-call') }
  } catch (error) {
    context.fault(message('checkCallOf', call.tool), error)
    const footprint = footprintOf(call.tool, {}, [], context.workspaceIn())
    return { call, events: [], footprint, findings: failuresAfter(error, context, call) }
  }
}

export async function ruleOnCall(context: Context, call: Call): Promise<CallRuling> {
  const { cause, ...examined } = await examine(context, call)
  const violations = await redact(context.book, examined.findings, examined.events)
  const decision = decideOn(context, violations, 'before-call')
  reportUnjudged(context, decision.unjudged)
  const denial = cause ?? (decision.deny.length > 0 ? deny(context, 'deny', decision.deny) : undefined)
  const ruling = denial
    ? context.ruling('deny', denial)
    : decision.ask.length > 0
      ? context.ruling('ask', { outcome: 'ask', violations: decision.ask })
      : context.ruling('allow')
  return { ...ruling, ...examined, violations, decision }
}
