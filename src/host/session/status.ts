/** How a session's rules stand. `/rules` and the web app's panel both show this. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Status } from '../../contract.ts'
import type { Recorded } from '../../core/history/recorded.ts'
import { statsOf } from '../../core/history/stats.ts'
import { changesBetween } from '../../core/report/changes.ts'
import { type Standing, statusOf } from '../../core/report/status.ts'
import { type SessionRules, sessionRules } from '../../core/session-rules.ts'
import { givenIn } from '../../core/session/given.ts'
import { startFolderOf } from '../compat/folders.ts'
import type { Shared } from '../shared.ts'
import { startGuard } from './guard.ts'
import { textOf } from './messages.ts'
import { readSnapshot } from './read-rules.ts'
import type { AgentState } from './sessions.ts'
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
  const waiting = outbox.waiting.map(textOf)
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
  return statusOf({
    ...(await standingOf(ctx, state, rules)),
    changes: changesBetween(rules.snapshot, onDisk),
    owed,
  })
}

/** For a session that is only being looked at, as after a restart. */
export async function storedStatus(
  ctx: Context,
  shared: Shared,
  id: string,
  signal: AbortSignal,
): Promise<Status> {
  const { session, events } = await readStored(ctx, id)
  const steps = stepsOf(events)
  const snapshot = await readSnapshot(ctx, shared, session.cwd ?? process.cwd(), signal)
  const names = ['main', ...(session.agentPreset ? [session.agentPreset] : [])]
  const rules = sessionRules(snapshot, shared.config, shared.platform, names)
  const notices = steps.flatMap((step) => (step.type === 'notice' ? step.text : []))
  return statusOf({
    rules,
    hasBegun: steps.length > 0,
    given: givenIn(notices.map((text) => ({ by: 'us', text, inThisTurn: false }))),
    fired: await firedIn(steps, rules),
  })
}
