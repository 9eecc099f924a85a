import type { Agent } from '@deepseek-ai/dsh-agent';
import type { LlmFailure } from '@deepseek-ai/dsh-llm';
/** The request that failed. */
interface Attempt {
    turn: number;
    step: number;
    provider: string;
    failure: LlmFailure;
}
interface RetryStarted {
    retryId: string;
    turn: number;
    step: number;
    retry: number;
}
declare module '@deepseek-ai/dsh-session/types' {
    interface SessionEventMap {
        'llm/retry': RetryStarted & Attempt & {
            mode: 'normal';
            policyKey: string;
            maxRetries: number;
            delayMs: number;
        };
        'llm/retry-started': RetryStarted;
    }
}
/**
 * Records a retry as the host records its own. Only these events make the web page take a failed reply off
 * the screen: if a reply's text vanishes in any other way, the page throws and stops drawing.
 */
export declare function recordRetry({ session }: Agent, { turn, step, provider, failure }: Attempt): void;
export {};
