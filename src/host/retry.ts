import { randomUUID } from 'node:crypto'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { LlmFailure } from '@deepseek-ai/dsh-llm'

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
 */
export function recordRetry({ session }: Agent, { turn, step, provider, failure }: Attempt): void {
  // The host checks that retries under one policy are numbered in order, so each of ours has a policy to itself.
  const started = { retryId: randomUUID(), turn, step, retry: 1 }
  const policy = { mode: 'normal', policyKey: `agents-rules:${started.retryId}`, maxRetries: 1 } as const
  session.append('llm/retry', { ...started, ...policy, provider, failure, delayMs: 0 })
  session.append('llm/retry-started', started)
}
