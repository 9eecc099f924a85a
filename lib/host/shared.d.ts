import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SessionEventType } from '@deepseek-ai/dsh-session/types';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import type { Health } from '../api.ts';
import type { Config } from '../core/config.ts';
import type { RuleSource } from '../core/discovery/rule-source.ts';
import type { ConditionTest } from '../core/conditions/kind.ts';
import type { Platform } from '../core/platform.ts';
import type { CallRuling } from '../core/session/before.ts';
import type { Session } from '../core/session/session.ts';
import { type Message, type Text } from '../messages/index.ts';
import type { LogEvents, LogListener } from './session/log-events.ts';
import type { Sessions } from './session/sessions.ts';
import type { Task } from '../core/problem.ts';
/** `words` is `detail` as data, and is not public. */
export type WordedHealth = Health & ({
    detail?: undefined;
    words?: undefined;
} | {
    words: Message;
});
export declare const ailing: (words: Message, status?: Health['status']) => WordedHealth;
export declare const wordsOfHealth: ({ words }: WordedHealth) => Text | undefined;
/** What outlasts a restart of any feature. */
export interface Common {
    /** The plugin's own context. */
    root: Context;
    /** What the features that drive sessions share. */
    enforcing: {
        /** The `stream` feature, whose health shows a session's faults. */
        feature?: Shared;
        /** The rulings on the calls that may run. */
        rulings: WeakMap<ToolExecution, CallRuling>;
        /** The background jobs that have yet to end. */
        jobs: Set<{
            agent: Agent;
            session: Session;
            id: string;
            callId: string;
        }>;
    };
    config: Config;
    platform: Platform & {
        conditions: Map<string, ConditionTest>;
    };
    sessions: Sessions;
    logEvents: LogEvents;
    sources: Map<string, RuleSource>;
    features: {
        health(): Record<string, WordedHealth>;
        restart(name: string): Promise<void>;
    };
}
/** What a feature is given. */
export interface Shared extends Common {
    /** The health of this feature's parts, such as single hooks. */
    parts: Map<string, WordedHealth>;
    /** Aborts when the feature stops. A request that is still out then would keep a headless run from exiting. */
    stopping: AbortSignal;
    /** Listens, while the feature runs, for one type of event in the agents' session logs. */
    onLogged<Type extends SessionEventType>(type: Type, listener: LogListener<Type>): void;
    /** Reports a fault of ours, and marks the feature degraded. */
    fault(task: Task, error: unknown): undefined;
    /** Runs `action`, and reports a fault instead of letting it fail the user's turn. */
    contained<T>(task: Task, action: () => T | Promise<T>): Promise<T | undefined>;
}
