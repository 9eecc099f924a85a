import type { Agent } from '@deepseek-ai/dsh-agent';
import type { LlmFailure } from '@deepseek-ai/dsh-llm';
import type { Shared } from '../shared.ts';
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
 * Later pages keep our messages out of the chat, so this row is also where `summary` names the rule.
 */
export declare function recordRetry({ session }: Agent, attempt: Attempt, summary: string): void;
/**
 * The first host's page hides the error of any turn that had a retry, so after one of ours a failed turn would
 * just fall silent. Our part of the page draws the whole error, and without that part this message's summary shows
 * its start. Nothing tells a plugin which page a host serves.
 */
export declare function reportHiddenFailures({ config, sessions, onLogged }: Shared): void;
export {};
