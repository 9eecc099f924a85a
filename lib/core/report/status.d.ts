import type { Status } from '../../contract.ts';
import { type Text } from '../../messages/index.ts';
import type { Violation } from '../judge/redact.ts';
import type { Problem } from '../problem.ts';
import { type Rule } from '../rules/rule.ts';
import type { State } from '../session/state.ts';
import { type SessionRules } from '../session-rules.ts';
/** What is known of one session. */
export interface Standing {
    rules: SessionRules;
    hasBegun: boolean;
    given: State['given'];
    /** By a rule's path: how often it has fired, as `stats` counts. */
    fired: ReadonlyMap<string, number>;
    lateProblems?: Problem[];
    owed?: Violation[];
    /** The rule files that have changed on disk. */
    changes?: string[];
    questions?: {
        requests: number;
        inputTokens: number;
        outputTokens: number;
    };
}
export declare const atMost: (lines: string[]) => string[];
/** What a rule has done in the session. */
export declare function stateOf(standing: Standing, rule: Rule): Text | undefined;
/** A page without our part shows only the text's first line until it is clicked, so that line sums up the rest. */
export declare function statusOf(standing: Standing): Status;
