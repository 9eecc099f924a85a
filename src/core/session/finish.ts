/** The ruling on a model that wants to end its turn. */
import { finishEvent } from '../events/event.ts'
import type { Period } from '../events/past.ts'
import { decideEnding, type Ending } from '../judge/decide.ts'
import { byRule } from '../judge/finding.ts'
import { judge } from '../judge/judge.ts'
import { redact, type Violation } from '../judge/redact.ts'
import { branchFinder } from './branches.ts'
import { noticeAllCommits } from './commits.ts'
import type { Context } from './context.ts'
import { reportUnjudged } from './enforce.ts'
import { owedMatches } from './owed.ts'
import { pastOf } from './past.ts'
import { recordOf } from './records.ts'
import type { Awaited, Ruling } from './world.ts'

/** What a turn that ends with `lastReply` leaves undone. Without a reply, it gives all that is owed, whenever due. */
export async function owedFor(context: Context, lastReply?: string): Promise<Violation[]> {
  await noticeAllCommits(context)
  const isWhole = lastReply === undefined
  const matches = await owedMatches(context, {
    lastReply,
    countsFile: ({ record }) => isWhole || !!record.atTurnStart,
  })
  const { book, wants, worktrees, blocks } = context
  const pasts = (period: Period) => Promise.all(worktrees.all.map((tree) => pastOf(context, tree, period)))
  const unmet = await judge(
    book,
    { ...finishEvent(pasts, lastReply), blocks, branchesOf: branchFinder(context.world) },
    wants,
  )
  return [...matches, ...(await redact(book, unmet))]
}

export async function ruleOnFinish(context: Context, lastReply: string, awaited?: Awaited): Promise<Ruling> {
  const { state, work, defaults, worktrees } = context
  const violations = await owedFor(context, lastReply)
  reportUnjudged(
    context,
    violations.filter(({ failure }) => failure !== undefined),
  )
  const endings: Record<Ending, Violation[]> = { 'send-back': [], 'left-undone': [], fail: [] }
  const unmet = violations.filter(({ failure }) => failure === undefined)
  const due = unmet.filter(({ owing }) => !(awaited === 'subagents' || (awaited && owing?.isPending)))
  for (const [rule, own] of byRule(due)) {
    const changedAt = own.reduce(
      (latest, { file = '', owing }) =>
        Math.max(latest, owing?.time ?? recordOf(work, worktrees.locate(file))?.versions.at(-1)?.time ?? 0),
      0,
    )
    const { times, changedAt: then } = state.turn.sentBack[rule.path] ?? { times: 0, changedAt }
    const ending = decideEnding(rule, { times, hasChangedSince: changedAt > then }, defaults)
    if (ending === 'send-back') state.turn.sentBack[rule.path] = { times: times + 1, changedAt }
    endings[ending].push(...own)
  }
  if (endings['send-back'].length === 0 && due.length < unmet.length)
    return context.ruling('wait', undefined, { violations: unmet })
  if (endings['send-back'].length === 0)
    for (const outcome of ['left-undone', 'fail'] as const)
      for (const own of byRule(endings[outcome]).values()) context.tell({ outcome, violations: own })
  const outcome = (['send-back', 'fail'] as const).find((ending) => endings[ending].length > 0)
  return context.ruling(outcome ?? 'allow', outcome && { outcome, violations: endings[outcome] }, {
    violations,
  })
}
