import { randomUUID } from 'node:crypto';
/**
 * Records a retry as the host records its own. Only these events make the web page take a failed reply off
 * the screen: if a reply's text vanishes in any other way, the page throws and stops drawing.
 */
export function recordRetry({ session }, { turn, step, provider, failure }) {
    // The host checks that retries under one policy are numbered in order, so each of ours has a policy to itself.
    const started = { retryId: randomUUID(), turn, step, retry: 1 };
    const policy = { mode: 'normal', policyKey: `agents-rules:${started.retryId}`, maxRetries: 1 };
    session.append('llm/retry', { ...started, ...policy, provider, failure, delayMs: 0 });
    session.append('llm/retry-started', started);
}
