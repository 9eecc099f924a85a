/** How a session's rules stand. `/rules` and the web app's panel both show this. */
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Status } from '../../contract.ts'
import { Ledger } from '../../core/judge/ledger.ts'
import { changesBetween } from '../../core/report/changes.ts'
import { type Standing, statusOf } from '../../core/report/status.ts'
import { type SessionRules, sessionRules } from '../../core/session-rules.ts'
import { startFolderOf } from '../compat/folders.ts'
import { owedFor } from '../features/audit/owed.ts'
import { Enforcer } from '../features/stream/enforcer.ts'
import type { Shared } from '../shared.ts'
import { shownLedger } from './conversation.ts'
import { readSnapshot, rulesFor } from './read-rules.ts'
import type { SessionState } from './sessions.ts'
import { readStored, stepsOf } from './stored.ts'

/** A resumed session or a branch has begun, though it reads its rules again at its next step. */
export const standingOf = (state: SessionState, rules: SessionRules): Standing => ({
  rules,
  hasBegun: state.rules !== undefined || state.agent.session.requestHeader() !== undefined,
  ledger: shownLedger(state, false),
  fired: state.fired,
  lateProblems: state.lateProblems,
  questions: state.judging.cost,
})

export async function liveStatus(
  ctx: Context,
  shared: Shared,
  agent: Agent,
  signal: AbortSignal,
): Promise<Status> {
  const state = shared.sessions.of(agent)
  const onDisk = await readSnapshot(ctx, shared, startFolderOf(agent), signal)
  const { rules } = state
  if (!rules) return statusOf(standingOf(state, rulesFor(ctx, shared, agent, onDisk)))
  return statusOf({
    ...standingOf(state, rules),
    changes: changesBetween(rules.snapshot, onDisk),
    owed: await owedFor(new Enforcer(ctx, shared, agent, rules), 'session'),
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
  return statusOf({
    rules: sessionRules(snapshot, shared.config, shared.platform, names),
    hasBegun: steps.length > 0,
    ledger: new Ledger(
      steps.flatMap((step) =>
        step.type === 'notice' ? { by: 'us' as const, text: step.text, inThisTurn: false } : [],
      ),
    ),
  })
}
