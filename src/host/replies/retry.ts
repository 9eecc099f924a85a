import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { LlmFailure } from '@deepseek-ai/dsh-llm'
import { wrap } from '../../core/render/frames.ts'
import { inEnglish, message } from '../../messages/index.ts'
import { ENDED_EARLY, FAILED_BY_RULE, RETRY_POLICY, shownError } from '../../turn-errors.ts'
import { shownSummary } from '../session/messages.ts'
import type { Shared } from '../shared.ts'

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
  const policy = { mode: 'normal', policyKey: RETRY_POLICY + started.retryId, maxRetries: 1 } as const
  session.append('llm/retry', { ...started, ...policy, provider, failure, delayMs: 0 })
  session.append('llm/retry-started', started)
}

/**
 * The first host's page hides the error of any turn that had a retry, so after one of ours a failed turn would
 * just fall silent. Our part of the page draws the whole error, and without that part this message's summary shows
 * its start. Nothing tells a plugin which page a host serves.
 */
export function reportHiddenFailures({ config, sessions, onLogged }: Shared): void {
  const retried = new WeakSet<Agent>()
  onLogged(
    'llm/retry',
    (agent, { data }) => void (data.policyKey.startsWith(RETRY_POLICY) && retried.add(agent)),
  )
  onLogged('turn/end', (agent, { data: { reason } }) => {
    if (!retried.delete(agent) || reason.kind !== 'error') return
    const { error } = reason
    // A rule that fails a turn has a message of its own.
    if (error.message.startsWith(FAILED_BY_RULE)) return
    sessions.of(agent).outbox.post({
      text: wrap('system-reminder', 'outcome="note" topic="error"', ENDED_EARLY, config.maxBytes),
      summary: [message('providerFailed'), shownError(error)].map(inEnglish).join(': '),
    })
  })
}
