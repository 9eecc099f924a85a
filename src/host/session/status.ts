/** How a session's rules stand. `/rules` and the web app's panel both show this. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Status } from '../../contract.ts'
import type { Snapshot } from '../../core/discovery/load.ts'
import type { Recorded } from '../../core/history/recorded.ts'
import { statsOf } from '../../core/history/stats.ts'
import type { Problem } from '../../core/problem.ts'
import { type RuleFileChanges, ruleChangesBetween } from '../../core/report/changes.ts'
import { type Standing, statusOf } from '../../core/report/status.ts'
import type { SessionRules } from '../../core/session-rules.ts'
import { givenIn } from '../../core/session/given.ts'
import { startFolderOf } from '../compat/folders.ts'
import type { Shared } from '../shared.ts'
import { lookAtStored, startGuard } from './guard.ts'
import { textOfMessage } from './messages.ts'
import { readSnapshot } from './read-rules.ts'
import type { AgentState, Guard } from './sessions.ts'
import { readStored, stepsOf } from './stored.ts'
import { utterancesOf } from './tell.ts'

/** How often each rule has fired. `stats` counts in the same way, so the two always agree. */
async function firedIn(steps: Recorded[], { rules }: SessionRules): Promise<Standing['fired']> {
  const { rules: rows } = await statsOf(rules, [{ name: '', steps }])
  return new Map(rows.map(({ path, fired }) => [path, fired]))
}

/** A resumed session or a branch has begun, though it reads its rules again at its next step. */
export async function standingOf(ctx: Context, state: AgentState, rules: SessionRules): Promise<Standing> {
  const [{ agent, guard, outbox }, utterances] = [state, utterancesOf(state)]
  const asSteps = (texts: string[]) =>
    texts.map((text, at): Recorded => ({ type: 'notice', id: `${at}`, text }))
  const waiting = outbox.waiting.map(textOfMessage)
  // A profile that cannot read its log still has the conversation since the last compaction.
  const steps = await readStored(ctx, agent.id).then(
    ({ events }) => [...stepsOf(events), ...asSteps(waiting)],
    () => asSteps([...utterances.flatMap((one) => (one.by === 'us' ? one.text : [])), ...waiting]),
  )
  return {
    rules,
    hasBegun: guard !== undefined || agent.session.requestHeader() !== undefined,
    given: givenIn(utterances),
    fired: await firedIn(steps, rules),
    lateProblems: guard?.session.state.problems,
    questions: guard?.session.state.work.cost,
  }
}

/** Files that could not be looked at have not been deleted. */
export async function comparedWith(
  { frozen, names }: Guard,
  onDisk: Snapshot,
): Promise<{ changes?: RuleFileChanges; unreadable?: Problem[] }> {
  if (onDisk.failed) return frozen.snapshot.failed ? {} : { unreadable: onDisk.problems }
  return { changes: await ruleChangesBetween(frozen, await frozen.reread(onDisk), names) }
}

export async function liveStatus(
  ctx: Context,
  shared: Shared,
  agent: Agent,
  signal: AbortSignal,
): Promise<Status> {
  const state = shared.sessions.of(agent)
  const onDisk = await readSnapshot(ctx, shared, startFolderOf(agent), signal)
  // A session that has been resumed owes what it owed, though it has no guard until its next step.
  const { session, frozen, names } = state.guard ?? (await startGuard(ctx, shared, agent, onDisk)).guard
  const [owed, rules] = [await session.owed(), frozen.forAgent(names)]
  const { changes, unreadable = [] } = state.guard ? await comparedWith(state.guard, onDisk) : {}
  const { lateProblems = [], ...standing } = await standingOf(ctx, state, rules)
  return statusOf({ ...standing, lateProblems: [...unreadable, ...lateProblems], changes, owed })
}

/** For a session that is only being looked at, as after a restart. */
export async function storedStatus(
  ctx: Context,
  shared: Shared,
  id: string,
  signal: AbortSignal,
): Promise<Status> {
  const { session: header, events } = await readStored(ctx, id)
  const steps = stepsOf(events)
  const snapshot = await readSnapshot(ctx, shared, header.cwd ?? process.cwd(), signal)
  const { session, frozen, names } = await lookAtStored(ctx, shared, header, snapshot)
  const [owed, rules] = [await session.owed(), frozen.forAgent(names)]
  const notices = steps.flatMap((step) => (step.type === 'notice' ? step.text : []))
  return statusOf({
    rules,
    hasBegun: steps.length > 0,
    given: givenIn(notices.map((text) => ({ by: 'us', text, inThisTurn: false }))),
    fired: await firedIn(steps, rules),
    owed,
    questions: session.state.work.cost,
  })
}
