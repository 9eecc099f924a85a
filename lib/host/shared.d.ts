import type { Health } from '../api.ts';
import type { Config } from '../core/config.ts';
import type { RuleSource } from '../core/discovery/rule-source.ts';
import type { ConditionTest } from '../core/conditions/kind.ts';
import type { Platform } from '../core/platform.ts';
import type { Sessions } from './session/sessions.ts';
/** What outlasts a restart of any feature. */
export interface Common {
    config: Config;
    platform: Platform & {
        conditions: Map<string, ConditionTest>;
    };
    sessions: Sessions;
    sources: Map<string, RuleSource>;
    features: {
        health(): Record<string, Health>;
        restart(name: string): Promise<void>;
    };
}
/** What a feature is given. */
export interface Shared extends Common {
    /** The health of this feature's parts, such as single hooks. */
    parts: Map<string, Health>;
    /** Aborts when the feature stops. A request that is still out then would keep a headless run from exiting. */
    stopping: AbortSignal;
    /** Reports a fault of ours, and marks the feature degraded. */
    fault(task: string, error: unknown): undefined;
    /** Runs `action`, and reports a fault instead of letting it fail the user's turn. */
    contained<T>(task: string, action: () => T | Promise<T>): Promise<T | undefined>;
}
