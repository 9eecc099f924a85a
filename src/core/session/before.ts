/** The ruling on a call that is about to run. */
import type { Event } from '../events/event.ts'
import type { Workspace } from '../events/workspace.ts'
import type { Decision } from '../judge/decide.ts'
import type { Finding } from '../judge/finding.ts'
import { judgeAll } from '../judge/judge.ts'
import { isStrictAction } from '../judge/policy.ts'
import { redact } from '../judge/redact.ts'
import { mayApply } from '../judge/scope.ts'
import { reasonOf } from '../problem.ts'
import type { Notice } from '../render/notices.ts'
import type { StreamRule } from '../rules/rule.ts'
import type { Command } from '../shell/command.ts'
import { eventAsWritten, eventsOfCall } from '../tools/call-events.ts'
import { actsOf } from '../tools/index.ts'
import { type Footprint, footprintOf, publishes, runsHere, stages } from '../work/footprint.ts'
import type { Context } from './context.ts'
import { decideOn, deny, reportUnjudged } from './enforce.ts'
import { owedMatches } from './owed.ts'
import { pastOf } from './past.ts'
import { givePathRules } from './paths.ts'
import { withAnswers } from './questions.ts'
import { sift } from './sift.ts'
import { catchUp } from './watch.ts'
import type { Call, Ruling } from './world.ts'

/** What is known of a call before it runs. */
export interface ReadCall {
  call: Call
  events: readonly Event[]
  footprint: Footprint
}

/** The driver hands this back to `begin` or `refuse`. */
export interface CallRuling extends Ruling, ReadCall {
  findings: Finding[]
  decision: Decision
}

async function readCall(context: Context, call: Call): Promise<ReadCall & { workspace: Workspace }> {
  const [{ book }, workspace] = [context, context.workspaceIn(call.cwd)]
  const events = await eventsOfCall(call.tool, call.args, workspace)
  const footprint = footprintOf(call.tool, call.args, events, workspace)
  const folders = footprint.commands.flatMap((command) => events[0]?.folderOf?.(command) ?? [])
  await context.enter([...workspace.pathsSeen, ...folders, ...footprint.named])
  // With a package's rules, more of a folder that the call removes may matter.
  return context.book === book ? { call, events, footprint, workspace } : readCall(context, call)
}

/** The cause to deny a commit or a push, while a match of a rule that blocks is owed. */
async function holdBack(context: Context, { call, events }: ReadCall): Promise<Notice | undefined> {
  await catchUp(context, { goesOn: true })
  const blocks = (rule: StreamRule) => context.actionOf(rule) === 'block'
  const owed = await owedMatches(context, blocks)
  if (owed.length > 0) return deny(context, call, 'hold', owed)
  // The file may have been mended after the match was staged.
  const staged = stages(events) ? [] : await owedMatches(context, blocks, { source: 'index' })
  return staged.length > 0 ? deny(context, call, 'hold-staged', staged) : undefined
}

/** After a fault of ours, each rule that blocks or asks, and could apply to the call, counts as not judged. */
function failuresAfter(error: unknown, context: Context, { tool, args }: Call): Finding[] {
  const events = actsOf(tool, args).map((act) => eventAsWritten(tool, act, []))
  return context.book.rules.flatMap((rule) => {
    const [event, condition] = [events.find((one) => mayApply(rule, one)), rule.stream.conditions[0]]
    return isStrictAction(context.actionOf(rule)) && event && condition
      ? [{ rule, condition, event, failure: reasonOf(error) }]
      : []
  })
}

async function examine(
  context: Context,
  call: Call,
): Promise<ReadCall & { findings: Finding[]; cause?: Notice }> {
  try {
    const { workspace, ...read } = await readCall(context, call)
    const { events } = read
    const cause =
      (await givePathRules(context, events)) ??
      (publishes(events, call.args, workspace) ? await holdBack(context, read) : undefined)
    if (cause) return { ...read, findings: [], cause }
    const isHere = (command: Command) => runsHere(command, call.args, workspace)
    const past = async () => ({ ...(await pastOf(context, 'session', events)), isHere })
    const judged = events.map((event) => (event.type === 'command' ? { ...event, past } : event))
    const found = await sift(context, await judgeAll(context.book, judged, () => context.wants), events)
    return { ...read, findings: await withAnswers(context, found, judged, 'before-call') }
  } catch (error) {
    context.fault(`check a ${call.tool} call`, error)
    const footprint = footprintOf(call.tool, {}, [], context.workspaceIn())
    return { call, events: [], footprint, findings: failuresAfter(error, context, call) }
  }
}

export async function ruleOnCall(context: Context, call: Call): Promise<CallRuling> {
  const { cause, ...examined } = await examine(context, call)
  const violations = await redact(context.book, examined.findings, examined.events)
  const decision = decideOn(context, violations, 'before-call')
  reportUnjudged(context, decision.unjudged)
  const denial = cause ?? (decision.deny.length > 0 ? deny(context, call, 'deny', decision.deny) : undefined)
  const ruling = denial
    ? context.ruling('deny', denial)
    : decision.ask.length > 0
      ? context.ruling('ask', { outcome: 'ask', violations: decision.ask })
      : context.ruling('allow')
  return { ...ruling, ...examined, violations, decision }
}
