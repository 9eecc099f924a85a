import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { LlmFailure } from '@deepseek-ai/dsh-llm'
import { wrap } from '../../core/render/frames.ts'
import { shownSummary } from '../session/messages.ts'
import type { Shared } from '../shared.ts'

const POLICY_PREFIX = 'agents-rules:'

/** The request that failed. */
interface Attempt {
  turn: number
  step: number
  provider: string
  failure: LlmFailure
}

interface RetryStarted {
  retryId: string
  turn: number
  step: number
  retry: number
}

// The host's own events, whose types are in a package that we otherwise have no use for.
declare module '@deepseek-ai/dsh-session/types' {
  interface SessionEventMap {
    'llm/retry': RetryStarted &
      Attempt & { mode: 'normal'; policyKey: string; maxRetries: number; delayMs: number }
    'llm/retry-started': RetryStarted
  }
}

/**
 * Records a retry as the host records its own. Only these events make the web page take a failed reply off
 * the screen: if a reply's text vanishes in any other way, the page throws and stops drawing.
 * Later pages keep our messages out of the chat, so this row is also where `summary` names the rule.
 */
export function recordRetry({ session }: Agent, attempt: Attempt, summary: string): void {
  const { turn, step, provider } = attempt
  const failure = { ...attempt.failure, message: shownSummary(summary) }
  // The host checks that retries under one policy are numbered in order, so each of ours has a policy to itself.
  const started = { retryId: randomUUID(), turn, step, retry: 1 }
  const policy = { mode: 'normal', policyKey: POLICY_PREFIX + started.retryId, maxRetries: 1 } as const
  session.append('llm/retry', { ...started, ...policy, provider, failure, delayMs: 0 })
  session.append('llm/retry-started', started)
}

/**
 * The first host's page hides the error of any turn that had a retry, so after one of ours a failed turn would
 * just fall silent. A message's summary shows it. Nothing tells a plugin which page a host serves.
 */
export function reportHiddenFailures(ctx: Context, { config, sessions }: Shared): void {
  const retried = new WeakSet<Agent['session']>()
  ctx.on('session/event', (session, event) => {
    if (event.type === 'llm/retry' && event.data.policyKey.startsWith(POLICY_PREFIX)) retried.add(session)
    if (event.type !== 'turn/end' || !retried.delete(session) || event.data.reason.kind !== 'error') return
    const agent = ctx.get('agents')?.get(session.id)
    if (!agent) return
    const { code, message } = event.data.reason.error
    sessions.of(agent).outbox.post({
      text: wrap(
        'system-reminder',
        'outcome="note" topic="error"',
        'That turn ended early, with an error.',
        config.maxBytes,
      ),
      // A provider may quote the key that it refused, so the page never shows that text either.
      summary: `This turn failed: ${code === 'AUTH' ? 'API key is invalid' : message}`,
    })
  })
}
